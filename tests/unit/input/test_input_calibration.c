// The calibration screen, through the real panel, on glass that is wired every wrong way.
#include "host/device_options.h"
#include "unit/input/replicas.h"
#include "unit/machine/rig.h"

static Device *glass;
static int wiring; // its bits swap the axes, and mirror each

static void run_with_panel(int ticks)
{
    while (ticks-- > 0) {
        InputOptions options = input_options_for(&host);
        panel_configure(&options);
        panel_poll(&rig_input);
        rig_run(1);
    }
}

// In percent of the picture, which fills a 1080p screen. The glass uses four fifths of its range.
static void touch(int x, int y)
{
    for (int turned = 0; turned < host.layout.rotation; turned += 90) {
        int before = x;
        x = 100 - y;
        y = before;
    }
    x = wiring & 1 ? 100 - x : x;
    y = wiring & 2 ? 100 - y : y;
    panel_key(glass, BTN_TOUCH, PANEL_KEY_DOWN);
    panel_axis(glass, ABS_X, 80 + 640 * (wiring & 4 ? y : x) / 100);
    panel_axis(glass, ABS_Y, 48 + 384 * (wiring & 4 ? x : y) / 100);
    run_with_panel(3);
    panel_key(glass, BTN_TOUCH, PANEL_KEY_UP);
    run_with_panel(SECONDS(1) / 4);
}

static void open_screen(const char *settings)
{
    fresh_panel(NULL);
    glass = plug_touch_screen();
    rig_start(settings, "");
    rig_tap(ACTION_SERVICE);
    rig_choose("CONTROLS");
    rig_choose("CALIBRATE TOUCH");
    run_with_panel(1);
}

TEST(four_touches_mend_any_wiring_at_any_rotation_for_good)
{
    for (wiring = 0; wiring < 8; wiring++) {
        char settings[64];
        snprintf(settings, sizeof settings, "[display]\nrotate = %d\n", wiring / 2 * 90);
        open_screen(settings);
        touch(12, 12);
        touch(88, 12);
        touch(88, 88);
        touch(12, 88);
        run_with_panel(SECONDS(2));
        assert_int_equal(machine->route.screen, SCREEN_SERVICE);
        rig_restart(settings, "");
        run_with_panel(1);
        touch(30, 60);
        assert_near(rig_input.touches[0].at.x, 0.3 * machine->canvas_width, 3);
        assert_near(rig_input.touches[0].at.y, 0.6 * machine->canvas_height, 3);
    }
}

TEST(touches_that_disagree_or_stop_change_nothing)
{
    wiring = 0;
    open_screen("");
    touch(12, 12);
    touch(88, 12);
    touch(60, 60);
    touch(12, 88);
    for (int mark = 0; mark < 4; mark++)
        touch(50, 50);
    assert_int_equal(machine->route.screen, SCREEN_TOUCH_CALIBRATION);
    run_with_panel(SECONDS(31));
    assert_int_equal(machine->route.screen, SCREEN_SERVICE);
    assert_string_equal(settings_text(&machine->saved.settings, SETTING_TOUCH_CALIBRATION),
                        "1 0 0 0 1 0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_touches_mend_any_wiring_at_any_rotation_for_good),
        cmocka_unit_test(touches_that_disagree_or_stop_change_nothing),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_stop();
    return failed;
}
