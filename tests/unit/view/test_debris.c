#include "unit/unit.h"
#include "view/effects/debris.h"

static Debris debris;
static const Rect stage = {0, 0, 550, 400};
static const Particle centre = {.at = {FIXED(275), FIXED(200)}};

typedef struct {
    int low, high;
} Span;

static void widen(Span *span, int value)
{
    *span = (Span){int_min(span->low, value), int_max(span->high, value)};
}

#define EMPTY_SPAN ((Span){INT32_MAX, INT32_MIN})
#define assert_span(span, low_, high_)                                                             \
    do {                                                                                           \
        assert_int_equal((span).low, low_);                                                        \
        assert_int_equal((span).high, high_);                                                      \
    } while (0)

TEST(fragments_cover_the_reference_ranges_and_end_at_the_edge)
{
    Random random = random_seeded(1);
    Span count = EMPTY_SPAN, size = EMPTY_SPAN, opacity = EMPTY_SPAN, speed = EMPTY_SPAN;
    debris_init(&debris);
    for (int blast = 0; blast < 300; blast++) {
        debris_add_fragments(&debris, &random, centre, FIXED_ONE);
        widen(&count, debris.pool.count);
        FOR_EACH_SLOT (slot, &debris.pool) {
            const Particle *particle = &debris.particles[slot];
            widen(&size, particle->size);
            widen(&opacity, particle->opacity);
            widen(&speed, int_abs(particle->velocity.x));
            widen(&speed, int_abs(particle->velocity.y));
        }
        for (int step = 0; step < 201; step++)
            debris_step(&debris, stage);
        assert_int_equal(debris.pool.count, 0);
    }
    assert_span(count, 10, 50);
    assert_span(size, 4, 10);
    assert_span(opacity, 10, 100);
    assert_span(speed, FIXED(1), FIXED(25));
}

TEST(particles_cover_the_reference_ranges_and_fill_every_slot)
{
    Random random = random_seeded(2);
    debris_init(&debris);
    for (int blast = 0; blast < 13; blast++)
        debris_add_particles(&debris, &random, centre, FIXED_ONE, PARTICLES_PER_BLAST);
    assert_int_equal(debris.pool.count, 500);
    assert_int_equal(debris.pool.dropped, 13 * 40 - 500);

    Span life = EMPTY_SPAN, frame = EMPTY_SPAN;
    uint64_t directions = 0;
    FOR_EACH_SLOT (slot, &debris.pool) {
        const Particle *particle = &debris.particles[slot];
        widen(&life, particle->life);
        widen(&frame, particle->frame);
        assert_between(vec_length(particle->velocity), FIXED(1) - 8, FIXED(3) + 8);
        double tens = vec_angle(particle->velocity) * 36.0 / ANGLE_TURN;
        assert_near(tens, (int)(tens + 0.5), 0.01);
        directions |= 1ULL << (int)(tens + 0.5) % 36;
    }
    assert_span(life, 10, 59);
    assert_span(frame, 0, 9);
    assert_true(directions == (1ULL << 36) - 1);

    for (int step = 0; step < 58; step++)
        debris_step(&debris, stage);
    assert_true(debris.pool.count > 0);
    debris_step(&debris, stage);
    assert_int_equal(debris.pool.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fragments_cover_the_reference_ranges_and_end_at_the_edge),
        cmocka_unit_test(particles_cover_the_reference_ranges_and_fill_every_slot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
