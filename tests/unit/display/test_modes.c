#include "platform/linux/kms/modes.h"

#include "unit/display/sample_modes.h"
#include "unit/unit.h"

#define P progressive

static ModeList list;

static const char *choice_of(DisplayOptions options, const drmModeModeInfo *modes, int count)
{
    static char text[32];
    modes_rank(&list, modes, count, &options);
    const drmModeModeInfo *chosen = &list.modes[list.chosen];
    VideoMode mode = mode_summary(chosen);
    snprintf(text, sizeof text, "%dx%d%c%d", mode.width, mode.height,
             chosen->flags & DRM_MODE_FLAG_INTERLACE ? 'i' : 'p', mode.hertz);
    return text;
}

// The screen's preferred mode comes first.
#define assert_choice(expected, options, ...)                                                      \
    do {                                                                                           \
        const drmModeModeInfo modes[] = {__VA_ARGS__};                                             \
        assert_string_equal(choice_of(options, modes, COUNT_OF(modes)), expected);                 \
    } while (0)

static const DisplayOptions plain, frugal = {.low_bandwidth = true};

TEST(a_4k_television_gets_1080p60)
{
    assert_choice("1920x1080p60", plain, P(3840, 2160, 30), P(3840, 2160, 60), P(1920, 1080, 120),
                  interlaced(1920, 1080, 60), P(1920, 1080, 50), P(1920, 1080, 59.94),
                  P(1280, 720, 60));
}

TEST(a_native_size_beats_a_larger_one)
{
    assert_choice("1366x768p60", plain, P(1366, 768, 59.79), P(1920, 1080, 60), P(1280, 720, 60));
    assert_choice("1080x1920p60", plain, P(1080, 1920, 60), P(720, 1280, 60));
}

TEST(a_large_monitor_keeps_its_shape)
{
    assert_choice("1680x1050p60", plain, P(2560, 1600, 60), P(1920, 1080, 60), P(1680, 1050, 60));
}

static drmModeModeInfo preferred(drmModeModeInfo mode)
{
    mode.type = DRM_MODE_TYPE_PREFERRED;
    return mode;
}

TEST(shape_comes_before_rate_and_cost)
{
    assert_choice("480x800p62", plain, P(480, 800, 62.3), P(1920, 1080, 60), P(720, 480, 60));
    assert_choice("1920x1080p50", plain, interlaced(1920, 1080, 50), P(1920, 1080, 50),
                  P(640, 480, 60));
    assert_choice("3840x1080p60", plain, P(3840, 1080, 120), P(3840, 1080, 60), P(1920, 1080, 60));
    assert_choice("1920x1920p30", plain, preferred(P(1920, 1920, 30)), P(1920, 1080, 60));
    assert_choice("1080x1920p60", frugal, P(1080, 1920, 60), P(640, 480, 60));
}

TEST(a_cinema_mode_is_not_taken_for_the_native_one)
{
    assert_choice("1920x1080p60", plain, P(4096, 2160, 30), P(3840, 2160, 30), P(1920, 1080, 60));
}

TEST(a_tube_keeps_its_standard)
{
    const drmModeModeInfo pal = interlaced(720, 576, 50), ntsc = interlaced(720, 480, 59.94);
    assert_choice("720x576i50", plain, pal, ntsc, P(720, 240, 60));
    assert_choice("720x288p50", plain, pal, ntsc, P(720, 288, 50), P(720, 240, 60));
    assert_choice("720x240p60", plain, ntsc, pal, P(720, 480, 60), P(720, 240, 60));
}

TEST(blanking_is_worked_out_from_the_timings)
{
    const drmModeModeInfo full_hd = P(1920, 1080, 60), ntsc = interlaced(720, 480, 60);
    assert_near(mode_blanking_nanoseconds(&full_hd), 666667, 100);
    assert_near(mode_blanking_nanoseconds(&ntsc), 1428571, 100);
}

TEST(progressive_and_60_hz_come_before_size)
{
    assert_choice("1280x720p60", plain, interlaced(1920, 1080, 60), P(1280, 720, 60));
    assert_choice("1280x720p60", plain, P(1920, 1080, 50), P(1280, 720, 60));
    assert_choice("1280x720p50", plain, P(1920, 1080, 24), P(1280, 720, 50));
    assert_choice("1920x1080i50", plain, interlaced(1920, 1080, 50), P(1920, 1080, 24));
    assert_choice("640x480p75", plain, P(640, 480, 75), P(320, 200, 60));
}

TEST(a_poor_mode_is_better_than_none)
{
    assert_choice("720x576i50", plain, interlaced(720, 576, 50));
    assert_choice("2560x1440p60", plain, P(3840, 2160, 60), P(2560, 1440, 60));
    assert_choice("320x240p0", plain, P(320, 240, 0.01));
    assert_choice("320x240p0", plain, {.hdisplay = 320, .vdisplay = 240});
}

TEST(low_bandwidth_stops_at_720p)
{
    assert_choice("1280x720p60", frugal, P(1920, 1080, 60), P(1280, 720, 60), P(1024, 768, 60));
    assert_choice("1920x1080p60", frugal, P(1920, 1080, 60));
}

TEST(the_kernel_command_line_is_obeyed)
{
    drmModeModeInfo pal = interlaced(720, 576, 50);
    pal.type = DRM_MODE_TYPE_USERDEF;
    assert_choice("720x576i50", plain, pal, interlaced(720, 480, 60), P(720, 240, 60));

    drmModeModeInfo from_firmware = P(3840, 2160, 30);
    from_firmware.type = DRM_MODE_TYPE_USERDEF;
    assert_choice("1920x1080p60", plain, from_firmware, P(1920, 1080, 60));
}

TEST(a_request_is_met_at_its_best_rate_or_ignored)
{
    const DisplayOptions size = {.mode = {640, 480}}, rate = {.mode = {640, 480, 75}};
    assert_choice("640x480p60", size, P(800, 600, 60), P(640, 480, 75), P(640, 480, 59.94));
    assert_choice("640x480p75", rate, P(800, 600, 60), P(640, 480, 75), P(640, 480, 59.94));
    assert_choice("800x600p60", rate, P(800, 600, 60), P(640, 480, 60));
}

TEST(twins_are_listed_once)
{
    assert_choice("1920x1080p60", plain, interlaced(1920, 1080, 60), P(1920, 1080, 59.94),
                  P(1920, 1080, 60));
    assert_int_equal(list.count, 1);
    assert_int_equal(list.modes[0].clock, 148500);
}

TEST(a_request_is_met_among_more_modes_than_the_list_holds)
{
    drmModeModeInfo modes[3 * DISPLAY_MODES_MAX];
    for (int i = 0; i < COUNT_OF(modes); i++)
        modes[i] = P(1600 - 8 * i, 900, 60);
    modes[COUNT_OF(modes) - 1] = P(640, 480, 72);
    assert_string_equal(choice_of((DisplayOptions){.mode = {640, 480}}, modes, COUNT_OF(modes)),
                        "640x480p72");
    assert_int_equal(list.count, DISPLAY_MODES_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_4k_television_gets_1080p60),
        cmocka_unit_test(a_native_size_beats_a_larger_one),
        cmocka_unit_test(a_large_monitor_keeps_its_shape),
        cmocka_unit_test(shape_comes_before_rate_and_cost),
        cmocka_unit_test(a_cinema_mode_is_not_taken_for_the_native_one),
        cmocka_unit_test(a_tube_keeps_its_standard),
        cmocka_unit_test(blanking_is_worked_out_from_the_timings),
        cmocka_unit_test(progressive_and_60_hz_come_before_size),
        cmocka_unit_test(a_poor_mode_is_better_than_none),
        cmocka_unit_test(low_bandwidth_stops_at_720p),
        cmocka_unit_test(the_kernel_command_line_is_obeyed),
        cmocka_unit_test(a_request_is_met_at_its_best_rate_or_ignored),
        cmocka_unit_test(twins_are_listed_once),
        cmocka_unit_test(a_request_is_met_among_more_modes_than_the_list_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
