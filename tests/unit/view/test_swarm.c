// The picture under 200 seekers.
#include "unit/unit.h"

#include "unit/arena.h"
#include "unit/view/swarm.h"
#include "view/view.h"

enum {
    FLASH_RISE = 12, // of 255, in the screen's mean brightness
    FLASH_RISE_TICKS = 3,
    SAMPLE_GAP_PIXELS = 5,
};

static Canvas canvas;
static View view;
static ViewOptions options;

static void start(void)
{
    arena_start(MODE_ROCKS, 1);
    arena.event_count = 0;
    canvas_init(&canvas, arena.field_width, arena.field_height);
    options = (ViewOptions){canvas_bounds(&canvas), .shake = true, .flashes = true, .silent = true};
    view_start(&view, &arena);
}

static void step(bool armed)
{
    swarm_top_up(&arena, armed);
    arena_run(1, 0, EVENT_FIRED);
    view_step(&view, &arena, &options);
}

static int mean_brightness(void)
{
    int sum = 0, samples = 0;
    for (int y = 0; y < canvas.height; y += SAMPLE_GAP_PIXELS) {
        for (int x = 0; x < canvas.width; x += SAMPLE_GAP_PIXELS, samples++) {
            Colour colour = canvas_pixel(&canvas, x, y);
            sum += (int)((colour >> 16) * 3 + (colour >> 8 & 0xff) * 6 + (colour & 0xff)) / 10;
        }
    }
    return sum / int_max(samples, 1);
}

// Real chains, and a long one is made to end several times a second on top of them.
TEST(a_swarm_going_up_flashes_at_most_three_times_a_second)
{
    enum {
        TICKS = SECONDS(4)
    };
    start();
    int levels[TICKS];
    bool began[TICKS] = {0};
    int in_window = 0, most = 0, longest_chain = 0;
    bool rising = false;
    for (int tick = 0; tick < TICKS; tick++) {
        swarm_top_up(&arena, tick > SECONDS(1));
        arena_run(1, 0, EVENT_FIRED);
        if (tick % 9 == 0) {
            Event *end = world_emit(&arena, EVENT_CHAIN_ENDED, NULL, 50);
            end->player = 0;
            end->at = vec_pixels(canvas.width / 2, canvas.height / 2);
        }
        view_step(&view, &arena, &options);
        view_draw(&view, &arena, &options, &canvas);
        longest_chain = int_max(longest_chain, arena.players[0].chain);
        levels[tick] = mean_brightness();
        bool rises = levels[tick] - levels[int_max(tick - FLASH_RISE_TICKS, 0)] >= FLASH_RISE;
        began[tick] = rises && !rising;
        rising = rises;
        in_window += began[tick] - (tick >= TICKS_PER_SECOND && began[tick - TICKS_PER_SECOND]);
        most = int_max(most, in_window);
    }
    assert_true(longest_chain >= 100);
    assert_between(most, 1, 3);
}

TEST(every_seeker_keeps_a_trail_and_the_ring_has_room)
{
    start();
    const Trails *trails = &view.trails;
    for (int tick = 0; tick < SECONDS(4); tick++) {
        step(false);
        assert_true(tick < SECONDS(2) || trails->end - trails->first < PUFF_CAPACITY);
    }
    assert_between(trails->seekers, 0.9 * SWARM_SEEKERS, SWARM_SEEKERS);
    assert_true(trails->end - trails->first >= 8 * SWARM_SEEKERS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swarm_going_up_flashes_at_most_three_times_a_second),
        cmocka_unit_test(every_seeker_keeps_a_trail_and_the_ring_has_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
