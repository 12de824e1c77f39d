// Sticks as they are after years of use, and things that only look like sticks.
#include "unit/input/replicas.h"

static Device *plug_resting_at(int x, int y)
{
    Capabilities caps = {.axes = {{0, 255, x}, {0, 255, y}}};
    give_keys(&caps, BTN_SOUTH, BTN_EAST);
    give_axes(&caps, ABS_HAT0X, ABS_HAT0Y, (AxisRange){-1, 1, 0});
    return panel_attach(&caps);
}

TEST(a_stick_found_off_centre_says_nothing_until_it_is_pushed)
{
    Device *pad = plug_resting_at(170, 128);
    panel_axis(pad, ABS_X, 173);
    assert_tick("");
    panel_axis(pad, ABS_X, 255);
    assert_tick("p1 right down");
    panel_axis(pad, ABS_X, 170);
    assert_tick("p1 right up");
}

TEST(a_drift_is_shown_and_then_learnt)
{
    Device *pad = plug_resting_at(128, 128);
    panel_axis(pad, ABS_X, 165);
    assert_tick("p1 stick 13 0");
    wait_ticks(SECONDS(3));
    panel_axis(pad, ABS_X, 167);
    assert_tick("");
    assert_int_equal(last_input.commands[0].stick_x, 0);
}

TEST(a_worn_stick_that_springs_only_part_of_the_way_back_lets_go)
{
    Capabilities caps = {.axes = {{0, 255, 128}, {0, 255, 128}}};
    give_keys(&caps, 288, 297);
    Device *pad = panel_attach(&caps);
    panel_axis(pad, ABS_X, 255);
    panel_axis(pad, ABS_X, 180);
    assert_tick("p1 stick 26 0,p1 right down");
    wait_ticks(SECONDS(4));
    assert_int_equal(last_input.commands[0].held, 0);
}

TEST(a_pedal_with_the_range_of_its_wheel_holds_nothing)
{
    Capabilities caps = {.axes = {{0, 65535, 0}, {0, 65535, 0}}};
    give_keys(&caps, 288, 303);
    panel_axis(panel_attach(&caps), ABS_Y, 65535);
    assert_tick("");
}

TEST(a_pressed_direction_beats_a_lean_or_a_push)
{
    Device *pad = plug_resting_at(128, 128), *keyboard = plug_keyboard();
    panel_axis(pad, ABS_X, 165);
    panel_key(keyboard, KEY_UP, PANEL_KEY_DOWN);
    assert_tick("p1 stick 13 -127,p1 up down");
    panel_axis(pad, ABS_X, 255);
    panel_axis(pad, ABS_HAT0X, -1);
    wait_ticks(2);
    assert_int_equal(last_input.commands[0].held, ACTION_BIT(ACTION_UP) | ACTION_BIT(ACTION_LEFT));
    assert_int_equal(last_input.commands[0].stick_x + STICK_FULL, 0);
}

TEST(a_stick_that_stops_short_reaches_full_speed_and_may_be_held_there)
{
    Device *pad = plug_resting_at(128, 128);
    panel_axis(pad, ABS_X, 229);
    wait_ticks(SECONDS(20));
    assert_int_equal(last_input.commands[0].stick_x, STICK_FULL);
}

TEST(a_stick_held_while_it_is_found_works_once_it_has_been_let_go)
{
    Device *pad = plug_resting_at(255, 128);
    panel_axis(pad, ABS_X, 128);
    assert_tick("");
    wait_ticks(SECONDS(1));
    panel_axis(pad, ABS_X, 255);
    assert_tick("p1 right down");
}

TEST(a_released_pedal_holds_nothing_even_before_its_first_report)
{
    for (int found = 0; found <= 255; found += 255) {
        panel_clear();
        Capabilities caps = {.axes = {{0, 65535, 32800}, {0, 255, found}}};
        give_keys(&caps, 288, 303);
        Device *wheel = panel_attach(&caps);
        panel_axis(wheel, ABS_Y, 255);
        panel_axis(wheel, ABS_Y, 128);
        wait_ticks(SECONDS(5));
        panel_axis(wheel, ABS_Y, 0);
        assert_tick("p1 up down");
        panel_axis(wheel, ABS_Y, 255);
        assert_tick("p1 up up");
    }
}

TEST(a_stuck_button_is_let_go_once_its_player_steers)
{
    Capabilities caps = {0};
    give_keys(&caps, 288, 299);
    control_set_put(&caps.held, 288, true);
    panel_attach(&caps);
    assert_tick("p1 fire down");
    tap(plug_keyboard(), KEY_LEFT);
    assert_tick("p1 fire up,p1 left down");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PANEL_TEST(a_stick_found_off_centre_says_nothing_until_it_is_pushed),
        PANEL_TEST(a_drift_is_shown_and_then_learnt),
        PANEL_TEST(a_worn_stick_that_springs_only_part_of_the_way_back_lets_go),
        PANEL_TEST(a_pedal_with_the_range_of_its_wheel_holds_nothing),
        PANEL_TEST(a_pressed_direction_beats_a_lean_or_a_push),
        PANEL_TEST(a_stick_that_stops_short_reaches_full_speed_and_may_be_held_there),
        PANEL_TEST(a_stick_held_while_it_is_found_works_once_it_has_been_let_go),
        PANEL_TEST(a_released_pedal_holds_nothing_even_before_its_first_report),
        PANEL_TEST(a_stuck_button_is_let_go_once_its_player_steers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
