#include "unit/input/replicas.h"

TEST(a_mouse_starts_in_the_middle_and_points_until_a_direction_is_pressed)
{
    Device *mouse = plug_mouse("usb-1");
    Device *keyboard = plug_keyboard();
    assert_tick("");
    assert_false(last_input.commands[0].pointing);
    assert_int_equal(last_input.commands[0].pointer_x, 240);
    panel_motion(mouse, (Point){21, -10});
    assert_tick("p1 pointer 250 130");
    panel_motion(mouse, (Point){1, 0});
    assert_tick("p1 pointer 251 130");
    panel_motion(mouse, (Point){9999, -9999});
    assert_tick("p1 pointer 479 0");
    tap(keyboard, KEY_LEFT);
    assert_tick("p1 left down");
    assert_false(last_input.commands[0].pointing);
}

TEST(a_click_is_told_from_a_key)
{
    Device *mouse = plug_mouse("usb-1");
    tap(mouse, BTN_LEFT);
    panel_wheel(mouse, -2);
    assert_tick("p1 pointer 240 135,p1 fire down");
    assert_true(last_input.clicked[0]);
    assert_int_equal(last_input.ui.buttons & last_input.ui.buttons_press, MOUSE_LEFT);
    assert_int_equal(last_input.ui.wheel + 2, 0);
    assert_tick("p1 fire up");
    assert_int_equal(last_input.ui.buttons | last_input.ui.wheel, 0);
    tap(plug_keyboard(), KEY_Z);
    tap(mouse, BTN_RIGHT);
    tap(mouse, BTN_MIDDLE);
    assert_tick("p1 fire down,p1 missile down,p1 flare down");
    assert_false(last_input.clicked[0]);
}

TEST(a_trackball_needs_no_buttons_and_follows_the_sensitivity)
{
    Device *ball = panel_attach(&(Capabilities){.moves_x = true, .moves_y = true});
    panel_options.pointer_percent = 300;
    panel_options.rotation = 90;
    panel_configure(&panel_options);
    panel_motion(ball, (Point){20, 0});
    assert_tick("p1 pointer 270 135");
}

TEST(touch_turns_with_the_picture)
{
    static const char *const expected[] = {"p1 pointer 50 20", "p1 pointer 20 349",
                                           "p1 pointer 349 219", "p1 pointer 219 50"};
    Device *touch = plug_touch_screen();
    panel_options.screen_width = 800;
    panel_options.screen_height = 480;
    for (int turns = 0; turns < 4; turns++) {
        panel_options.rotation = 90 * turns;
        panel_options.canvas_width = turns % 2 ? 240 : 400;
        panel_options.canvas_height = turns % 2 ? 400 : 240;
        panel_options.picture =
            (Rect){0, 0, 2 * panel_options.canvas_width, 2 * panel_options.canvas_height};
        panel_configure(&panel_options);
        panel_axis(touch, ABS_X, 100);
        panel_axis(touch, ABS_Y, 40);
        assert_tick(expected[turns]);
    }
    panel_key(touch, BTN_TOUCH, PANEL_KEY_DOWN);
    assert_tick("p1 fire down");
    assert_true(last_input.clicked[0]);
}

TEST(an_absolute_pointer_allows_for_the_border_round_the_picture)
{
    Capabilities caps = {.axes = {{0, 32767, 0}, {0, 32767, 0}}};
    give_keys(&caps, BTN_LEFT, BTN_MIDDLE);
    Device *tablet = panel_attach(&caps);
    assert_use(tablet, "p1 pointer");
    panel_options.picture = (Rect){320, 60, 1280, 960};
    panel_options.canvas_width = 320;
    panel_options.canvas_height = 240;
    panel_configure(&panel_options);
    panel_axis(tablet, ABS_X, 8192);
    panel_axis(tablet, ABS_Y, 32767);
    assert_tick("p1 pointer 40 239");
}

static Device *plug_touchpad(uint32_t model)
{
    Capabilities caps = {.model = model, .axes = {{0, 2000, 0}, {0, 1000, 0}}};
    give_keys(&caps, BTN_LEFT, BTN_LEFT);
    give_keys(&caps, BTN_TOOL_FINGER, BTN_TOUCH);
    return panel_attach(&caps);
}

TEST(a_laptop_touchpad_moves_the_pointer_without_jumping)
{
    Device *touchpad = plug_touchpad(1);
    for (int stroke = 0; stroke < 2; stroke++) {
        panel_key(touchpad, BTN_TOUCH, PANEL_KEY_DOWN);
        panel_axis(touchpad, ABS_X, 1000);
        panel_axis(touchpad, ABS_X, 1040);
        panel_key(touchpad, BTN_TOUCH, PANEL_KEY_UP);
    }
    assert_tick("p1 pointer 260 135");
}

TEST(a_touchpad_clicks_by_tapping_and_counts_fingers)
{
    Device *touchpad = plug_touchpad(1);
    tap(touchpad, BTN_TOUCH);
    assert_tick("p1 pointer 240 135,p1 fire down");
    panel_key(touchpad, BTN_TOUCH, PANEL_KEY_DOWN);
    tap(touchpad, BTN_TOOL_TRIPLETAP);
    panel_key(touchpad, BTN_TOUCH, PANEL_KEY_UP);
    assert_tick("p1 fire up,p1 flare down");

    panel_key(touchpad, BTN_TOUCH, PANEL_KEY_DOWN);
    panel_key(touchpad, BTN_TOOL_DOUBLETAP, PANEL_KEY_DOWN);
    panel_key(touchpad, BTN_LEFT, PANEL_KEY_DOWN);
    assert_tick("p1 flare up,p1 missile down");
    panel_key(touchpad, BTN_TOOL_DOUBLETAP, PANEL_KEY_UP);
    panel_key(touchpad, BTN_LEFT, PANEL_KEY_UP);
    panel_key(touchpad, BTN_TOUCH, PANEL_KEY_UP);
    assert_tick("p1 missile up");

    panel_key(touchpad, BTN_TOUCH, PANEL_KEY_DOWN);
    wait_ticks(SECONDS(1));
    panel_key(touchpad, BTN_TOUCH, PANEL_KEY_UP);
    assert_tick("");
}

TEST(raw_fingers_neither_point_nor_fire)
{
    Capabilities caps = {
        .is_direct = true, .is_multitouch = true, .axes = {{0, 799, 0}, {0, 479, 0}}};
    Device *screen = panel_attach(&caps);
    panel_options.raw_touch = true;
    panel_configure(&panel_options);
    panel_axis(screen, ABS_X, 200);
    panel_key(screen, BTN_TOUCH, PANEL_KEY_DOWN);
    panel_touch(screen, 0, true, (Vec){FIXED_ONE / 4, FIXED_ONE / 2});
    panel_touch(screen, 1, true, (Vec){FIXED_ONE / 2, 0});
    panel_touch(screen, 1, false, (Vec){FIXED_ONE / 2, 0});
    assert_tick("");
    const Touch *touches = last_input.touches;
    assert_true(touches[0].down && touches[0].began && touches[1].down && touches[1].began);
    assert_int_equal(touches[0].at.x, 120);
    assert_int_equal(touches[1].at.x, 240);
    assert_int_equal(last_input.labels[0].kind, DEVICE_TOUCH);

    // The finger that opened a menu is not a click in it.
    panel_options.raw_touch = false;
    panel_configure(&panel_options);
    assert_tick("");
    assert_true(touches[0].down && !touches[0].began && !touches[1].down);
    panel_detach(screen);
    wait_ticks(1);
    assert_false(touches[0].down);
}

TEST(a_screen_for_one_finger_reports_it_too)
{
    Device *screen = plug_touch_screen();
    panel_key(screen, BTN_TOUCH, PANEL_KEY_DOWN);
    panel_axis(screen, ABS_X, 400);
    wait_ticks(1);
    assert_true(last_input.touches[0].began);
    assert_int_equal(last_input.touches[0].at.x, 240);
}

TEST(known_spinners_and_any_chosen_axis_spin)
{
    Capabilities caps = {.name = "Ultimarc SpinTrak", .moves_x = true, .moves_y = true};
    give_keys(&caps, BTN_LEFT, BTN_MIDDLE);
    Device *spinner = panel_attach(&caps);
    panel_motion(spinner, (Point){0, 40});
    tap(spinner, BTN_LEFT);
    assert_tick("p1 spin 10,p1 fire down");
    assert_tick("p1 fire up");

    Device *mouse = plug_mouse("usb-1");
    panel_options.spinner = SPINNER_MOUSE_Y;
    panel_configure(&panel_options);
    panel_motion(mouse, (Point){99, -8});
    assert_tick("p1 spin -2");
    panel_options.spinner = SPINNER_WHEEL;
    panel_configure(&panel_options);
    panel_wheel(mouse, -1);
    assert_tick("p1 spin 8");
    assert_int_equal(last_input.ui.wheel, 0);
}

TEST(sensors_remotes_and_a_pads_touchpad_are_not_players)
{
    Capabilities sensor = {.is_sensor = true};
    give_axes(&sensor, ABS_X, ABS_RZ, (AxisRange){-32768, 32767, 0});
    Capabilities remote = {.is_tv_remote = true, .moves_x = true, .moves_y = true};
    give_keys(&remote, KEY_ENTER, KEY_DOWN);
    Capabilities camera = {0};
    give_axes(&camera, ABS_HAT0X, ABS_HAT3Y, (AxisRange){0, 1023, 0});
    Device *ignored[] = {plug_touchpad(0x045e028e), panel_attach(&sensor), panel_attach(&remote),
                         panel_attach(&camera)};
    assert_use(plug_xbox_pad("usb-9"), "p1 pad");
    for (int i = 0; i < COUNT_OF(ignored); i++) {
        assert_false(panel_summary(ignored[i]).in_use);
        tap(ignored[i], BTN_LEFT);
        tap(ignored[i], KEY_ENTER);
        panel_axis(ignored[i], ABS_X, 30000);
        panel_motion(ignored[i], (Point){9, 9});
        assert_tick("");
    }
}

TEST(spinners_are_seated_and_lose_no_slow_travel)
{
    Device *second = plug_spinner("usb-2");
    Device *first = plug_spinner("usb-1");
    panel_motion(second, (Point){-40, 0});
    panel_motion(first, (Point){3, 0});
    assert_tick("p2 spin -10");
    panel_motion(first, (Point){1, 0});
    assert_tick("p1 spin 1");
    panel_options.spinner_percent = 50;
    panel_configure(&panel_options);
    panel_motion(first, (Point){40, 0});
    assert_tick("p1 spin 5");
    assert_tick("");
}

TEST(a_spin_too_large_for_one_tick_is_spread_over_the_next)
{
    panel_motion(plug_spinner("usb-1"), (Point){4000, 0});
    int spun = 0;
    for (int tick = 0; tick < 10; tick++) {
        wait_ticks(1);
        spun += last_input.commands[0].spin;
    }
    assert_int_equal(spun, 1000);
}

TEST(a_calibration_swaps_and_mirrors_touch)
{
    Device *touch = plug_touch_screen();
    assert_true(calibration_parse("0 1.0 0\t-1 0 +1", &panel_options.calibration));
    panel_configure(&panel_options);
    panel_axis(touch, ABS_X, 600);
    panel_axis(touch, ABS_Y, 48);
    tap(touch, BTN_TOUCH);
    assert_tick("p1 pointer 48 67,p1 fire down");
    assert_true(last_input.raw_touch.down);
    assert_near(last_input.raw_touch.place.x, FIXED_ONE * 0.75, 100);
}

TEST(a_calibration_is_six_usable_numbers)
{
    static const char *const bad[] = {"",
                                      "1 0 0 0 1",
                                      "1 0 0 0 1 0 0",
                                      "1,5 0 0 0 1 0",
                                      "0 0 0 0 0 0",
                                      "9 0 0 0 1 0",
                                      "1 0 0 0 1-0",
                                      "1 0 0 0 1 .",
                                      "99999999999999999999 0 0 0 1 0"};
    Calibration calibration;
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(calibration_parse(bad[i], &calibration));
    char text[CALIBRATION_TEXT_MAX];
    assert_true(calibration_parse("-1.10000000 -0 .05 0.00001 1. 8", &calibration));
    calibration_format(&calibration, text);
    assert_string_equal(text, "-1.1 0 0.05 0 1 8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PANEL_TEST(a_mouse_starts_in_the_middle_and_points_until_a_direction_is_pressed),
        PANEL_TEST(a_click_is_told_from_a_key),
        PANEL_TEST(a_trackball_needs_no_buttons_and_follows_the_sensitivity),
        PANEL_TEST(touch_turns_with_the_picture),
        PANEL_TEST(an_absolute_pointer_allows_for_the_border_round_the_picture),
        PANEL_TEST(a_laptop_touchpad_moves_the_pointer_without_jumping),
        PANEL_TEST(a_touchpad_clicks_by_tapping_and_counts_fingers),
        PANEL_TEST(raw_fingers_neither_point_nor_fire),
        PANEL_TEST(a_screen_for_one_finger_reports_it_too),
        PANEL_TEST(known_spinners_and_any_chosen_axis_spin),
        PANEL_TEST(sensors_remotes_and_a_pads_touchpad_are_not_players),
        PANEL_TEST(spinners_are_seated_and_lose_no_slow_travel),
        PANEL_TEST(a_spin_too_large_for_one_tick_is_spread_over_the_next),
        PANEL_TEST(a_calibration_swaps_and_mirrors_touch),
        PANEL_TEST(a_calibration_is_six_usable_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
