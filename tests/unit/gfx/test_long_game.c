#include "unit/gfx/play.h"
#include "unit/gfx/reference.h"
#include "unit/unit.h"

enum {
    TICKS = 600,
    CHECK_TICKS = 149, // odd, so that both buffers are checked
};

// A pixel that tracking missed would stay wrong until something else passed over it.
static void check_game(ModeId game, int width, int rotation, PixelFormat format)
{
    static uint8_t expected[PLAY_BUFFER_BYTES];
    play_start(game, width, 243, rotation, format);
    for (int tick = 1; tick <= TICKS; tick++) {
        play_think();
        play_step();
        play_show();
        if (tick % CHECK_TICKS == 0) {
            Surface full = *play_surface();
            full.pixels = expected;
            reference_present(play_redraw(), play_layout(), false, &full);
            assert_memory_equal(play_surface()->pixels, expected, full.pitch * full.height);
        }
    }
}

TEST(a_game_leaves_the_same_screen_as_full_redraws)
{
    check_game(MODE_ROCKS, 322, 0, PIXEL_XRGB8888);
    check_game(MODE_RAID, 322, 90, PIXEL_RGB565);
    check_game(MODE_RAID, 426, 0, PIXEL_RGB565); // with its side panels
    check_game(MODE_EVADE, 322, 180, PIXEL_XRGB8888);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_leaves_the_same_screen_as_full_redraws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
