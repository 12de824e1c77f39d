// The cost of the rules: mask tests, and how a tick grows with a crowd.
#include "bench/bench.h"
#include "bench/report.h"
#include "game/modes/evade/evade.h"
#include "game/modes/rocks/rocks.h"
#include "unit/gfx/reference.h"
#include "view/effects/debris.h"

enum {
    PAIRS = 1000, // to a sample, so its microseconds are nanoseconds a test
    MASK_TURNS = 100,
    LARGE_PIXELS = 30,
    CROWD_TURNS = 10,
    CROWD_TICKS = 120,
    FEW_MISSILES = 30, // and as many targets; ten times these nearly fill the pools
    FEW_SEEKERS = 50,
    FEW_PARTICLES = DEBRIS_CAPACITY / 10,
};

typedef struct {
    const Mask *a, *b;
    Point a_at;
} Pair;

static const Mask *any_mask(Random *random)
{
    const Sheet *sheet;
    do
        sheet = &sheets[random_between(random, 0, SPRITE_COUNT - 1)];
    while (!sheet->masks);
    return &sheet->masks[random_between(random, 0, sheet->frames * sheet->headings - 1)];
}

// Placed anywhere that their boxes meet, with `b` at the origin.
static Pair any_pair(Random *random)
{
    Pair pair;
    pair.a = any_mask(random);
    pair.b = any_mask(random);
    pair.a_at.x =
        pair.b->left - pair.a->left + random_between(random, 1 - pair.a->width, pair.b->width - 1);
    pair.a_at.y =
        pair.b->top - pair.a->top + random_between(random, 1 - pair.a->height, pair.b->height - 1);
    return pair;
}

static int count_hits(Samples *times, const Pair *pairs,
                      bool (*hits)(const Mask *, Point, const Mask *, Point))
{
    int count = 0;
    double start = microseconds();
    for (int i = 0; i < PAIRS; i++)
        count += hits(pairs[i].a, pairs[i].a_at, pairs[i].b, (Point){0, 0});
    samples_add(times, microseconds() - start);
    return count;
}

// A per-pixel test stops at the first shared pixel, so it is at its worst on a near miss.
static Pair large_near_miss(Random *random)
{
    for (;;) {
        Pair pair = any_pair(random);
        if (int_min(pair.a->width, pair.b->width) >= LARGE_PIXELS &&
            !mask_hits(pair.a, pair.a_at, pair.b, (Point){0, 0}))
            return pair;
    }
}

static void bench_pairs(const char *work, Pair (*choose)(Random *))
{
    static Samples ours, per_pixel;
    ours.count = per_pixel.count = 0;
    Random random = random_seeded(1);
    for (int turn = 0; turn < MASK_TURNS; turn++) {
        Pair pairs[PAIRS];
        for (int i = 0; i < PAIRS; i++)
            pairs[i] = choose(&random);
        int hits = count_hits(&per_pixel, pairs, reference_mask_hits);
        require(count_hits(&ours, pairs, mask_hits) == hits, "mask_hits", "is not the reference");
    }
    report_row(work, "ns", &ours, 50, "per pixel", &per_pixel, AT_LEAST, NO_TARGET);
}

void bench_masks(void)
{
    bench_pairs("Mask test, any overlapping boxes", any_pair);
    bench_pairs("Mask test, near misses of 30 px or more", large_near_miss);
}

static World world;
static Debris debris;
static Canvas canvas;

static void replace_seekers(Random *random, int times)
{
    static const int kinds[] = {EVADE_GNAT, EVADE_WASP, KIND_SEEKER_LIMITED, KIND_SEEKER_LEAD};
    world.players[0].shield_ticks = CROWD_TICKS;
    for (int i = actor_count(&world, ROLE_BIT(ROLE_SEEKER)); i < FEW_SEEKERS * times; i++) {
        Actor *seeker = actor_spawn(&world, kinds[random_between(random, 0, COUNT_OF(kinds) - 1)],
                                    world_random_point(&world, 0));
        actor_set_course(seeker, random_angle(random), FIXED_ONE);
    }
}

static void replace_missiles(Random *random, int times)
{
    for (int i = actor_count(&world, ROLE_BIT(ROLE_ENEMY)); i < FEW_MISSILES * times; i++) {
        Actor *rock = actor_spawn(&world, ROCKS_ROCK(MATERIAL_STONE, ROCK_SMALL),
                                  world_random_point(&world, 0));
        actor_set_course(rock, random_angle(random), FIXED_HALF);
    }
    for (int i = actor_count(&world, ROLE_BIT(ROLE_MISSILE)); i < FEW_MISSILES * times; i++) {
        Actor *missile = actor_spawn(&world, KIND_MISSILE, world_random_point(&world, 0));
        actor_set_course(missile, random_angle(random), FIXED(2));
    }
    while (debris.pool.count < FEW_PARTICLES * times)
        debris_add_particles(&debris, random, (Particle){.at = world_random_point(&world, 0)},
                             FIXED_ONE, 1);
}

// Only the crowd is stepped and drawn: a frame's fixed costs would flatter the ratio.
static void step_and_draw(void)
{
    world_step(&world, (Command[PLAYER_COUNT]){0});
    debris_step(&debris, canvas_bounds(&canvas));
    canvas_clear(&canvas, COLOUR_BLACK);
    FOR_EACH_ACTOR (const Actor, actor, &world)
        if (actor->role != ROLE_BLAST)
            sprite_draw(&canvas, actor->sprite, actor_cell(actor), vec_round(actor->at));
    for (int i = 0; i < debris.pool.count; i++) {
        const Particle *particle = &debris.particles[debris.pool.order[i]];
        sprite_draw(&canvas, SPRITE_PARTICLE, particle->frame, vec_round(particle->at));
    }
}

// Tops the crowd up to `times` its smaller size.
typedef void Replace(Random *random, int times);

static void play_crowd(Samples *samples, ModeId game, Replace *replace, uint32_t seed, int times)
{
    static Setup setup;
    setup_init(&setup, game, seed, canvas.width, canvas.height);
    world_start(&world, &setup);
    debris_init(&debris);
    Random random = random_seeded(seed);
    for (int tick = 0, timed = 0; timed < CROWD_TICKS; tick++) {
        require(tick < 10 * CROWD_TICKS, "the crowd", "is frozen");
        replace(&random, times);
        bool frozen = world.freeze_ticks > 0; // nothing moves, so it would be cheap
        double start = microseconds();
        step_and_draw();
        if (!frozen)
            samples_add(samples, microseconds() - start);
        timed += !frozen;
    }
}

static void bench_tenfold(const char *work, const char *tenth, ModeId game, Replace *replace,
                          double target)
{
    static Samples few, many;
    few.count = many.count = 0;
    canvas_init(&canvas, 480, 270);
    for (uint32_t seed = 1; seed <= CROWD_TURNS; seed++) {
        play_crowd(&few, game, replace, seed, 1);
        play_crowd(&many, game, replace, seed, 10);
    }
    report_row(work, "µs", &many, 50, tenth, &few, AT_MOST, target);
}

void bench_seekers(void)
{
    bench_tenfold("500 seekers", "50", MODE_EVADE, replace_seekers, 11);
}

void bench_crowd(void)
{
    bench_tenfold("300 missiles, 300 targets, 500 particles", "a tenth of each", MODE_ROCKS,
                  replace_missiles, 12);
}
