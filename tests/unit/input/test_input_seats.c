#include "unit/input/replicas.h"

TEST(identical_encoders_are_seated_by_socket_in_whatever_order_they_come)
{
    Device *second = plug_dragonrise("usb-1.3");
    assert_tick("");
    Device *first = plug_dragonrise("usb-1.2");
    assert_use(first, "p1 encoder");
    assert_use(second, "p2 encoder");
}

TEST(a_pad_in_play_keeps_its_seat)
{
    Device *playing = plug_xbox_pad("usb-2");
    tap(playing, BTN_SOUTH);
    assert_use(plug_xbox_pad("usb-1"), "p2 pad");
    assert_use(playing, "p1 pad");
}

TEST(unplugging_releases_everything_and_is_a_loss_only_if_the_pad_was_in_use)
{
    Device *first = plug_xbox_pad("usb-1");
    Device *second = plug_xbox_pad("usb-2");
    panel_key(first, BTN_SOUTH, PANEL_KEY_DOWN);
    panel_axis(first, ABS_X, 32767);
    assert_tick("p1 right down,p1 fire down");
    panel_detach(first);
    assert_tick("p1 right up,p1 fire up,p1 controller lost");
    assert_int_equal(last_input.commands[0].stick_x, 0);
    assert_use(second, "p2 pad");
    panel_detach(second);
    assert_tick("");
}

TEST(pads_plugged_back_in_find_their_seats_and_a_stranger_takes_an_empty_one)
{
    Device *first = plug_xbox_pad("usb-1");
    panel_detach(plug_xbox_pad("usb-2"));
    panel_detach(first);
    assert_use(plug_xbox_pad("usb-2"), "p2 pad");
    assert_use(plug_dragonrise("usb-3"), "p1 encoder");
}

TEST(a_third_pad_waits_unless_a_seat_is_idle)
{
    Device *first = plug_xbox_pad("usb-1");
    Device *second = plug_xbox_pad("usb-2");
    Device *third = plug_xbox_pad("usb-3");
    assert_use(third, "spare pad");
    tap(first, BTN_SOUTH);
    tap(third, BTN_EAST);
    tap(second, BTN_WEST);
    assert_tick("p1 fire down,p2 missile down");
    panel_detach(first);
    assert_use(second, "p1 pad");
}

TEST(a_keyboard_encoders_silent_joystick_does_not_take_the_first_seat)
{
    Capabilities keys = {.name = "I-PAC 2", .location = "usb-1", .model = 0xd2090420};
    Capabilities joystick = keys;
    give_keys(&keys, KEY_ESC, KEY_COMPOSE);
    give_keys(&joystick, 288, 303);
    Device *silent = panel_attach(&joystick);
    Device *pad = plug_xbox_pad("usb-2");
    assert_int_not_equal(panel_attach(&keys)->id, silent->id);
    assert_use(pad, "p1 pad");
}

TEST(a_full_panel_refuses_one_more)
{
    for (int i = 0; i < INPUT_DEVICES_MAX; i++)
        assert_non_null(plug_mouse("usb-1"));
    assert_null(plug_mouse("usb-1"));
    DeviceSummary devices[INPUT_DEVICES_MAX];
    assert_int_equal(input_devices(devices), INPUT_DEVICES_MAX);
}

static void set_two_players(void)
{
    panel_options.two_players = true;
    panel_configure(&panel_options);
}

TEST(a_lone_player_is_player_1_on_whatever_they_pick_up)
{
    Capabilities caps = {.name = "LED Controller", .location = "usb-1", .model = 0x26ce01a2};
    give_keys(&caps, 288, 293);
    Device *lights = panel_attach(&caps);
    Device *stick = plug_dragonrise("usb-2");
    Device *pad = plug_xbox_pad("usb-3");
    assert_means(stick, 288, "p1 fire");
    assert_use(lights, "p2 encoder");
    assert_means(pad, BTN_START, "p2 start");
    wait_ticks(SEAT_IDLE_TICKS);
    assert_means(pad, BTN_SOUTH, "p1 fire");
    panel_detach(stick);
    assert_tick("");
}

TEST(a_cable_plugged_in_during_a_game_takes_over)
{
    Device *wireless = plug_xbox_pad("aa:01");
    assert_means(wireless, BTN_SOUTH, "p1 fire");
    Device *wired = plug_xbox_pad("usb-1");
    panel_detach(wireless);
    assert_tick("p1 controller lost");
    assert_means(wired, BTN_START, "p1 start");
}

TEST(nobody_changes_seats_while_two_are_playing_or_fire_is_held)
{
    Device *first = plug_xbox_pad("usb-1"), *second = plug_xbox_pad("usb-2");
    panel_key(first, BTN_SOUTH, PANEL_KEY_DOWN);
    wait_ticks(2 * SEAT_IDLE_TICKS);
    assert_means(second, BTN_START, "p2 start");
    set_two_players();
    panel_detach(first);
    wait_ticks(2 * SEAT_IDLE_TICKS);
    assert_means(second, BTN_SOUTH, "p2 fire");
}

TEST(a_cabinets_sticks_keep_their_sides_around_a_guest)
{
    Device *right = plug_dragonrise("usb-3"), *left = plug_dragonrise("usb-2");
    assert_means(right, 288, "p2 fire");
    assert_means(plug_xbox_pad("usb-1"), BTN_SOUTH, "p1 fire");
    wait_ticks(SEAT_IDLE_TICKS);
    assert_means(right, 288, "p2 fire");
    assert_means(left, 288, "p1 fire");
    panel_detach(left);
    wait_ticks(SEAT_IDLE_TICKS);
    assert_means(right, 288, "p2 fire");
}

TEST(a_pad_bound_for_player_2_stays_theirs)
{
    Device *pad = plug_xbox_pad("usb-1");
    bindings_set(&panel_options.bindings, (Binding){pad->id, BTN_TR, 1, ACTION_FIRE});
    panel_configure(&panel_options);
    assert_means(pad, BTN_DPAD_UP, "p2 up");
}

TEST(a_handhelds_keys_and_buttons_are_one_player)
{
    Capabilities keys = {.model = 0x12340001, .location = "usb-2/input0"}, buttons = keys;
    give_keys(&keys, KEY_UP, KEY_DOWN);
    give_keys(&keys, KEY_A, KEY_S);
    give_keys(&buttons, BTN_SOUTH, BTN_EAST);
    Device *dpad = panel_attach(&keys), *face = panel_attach(&buttons);
    assert_means(plug_xbox_pad("usb-1"), BTN_SOUTH, "p1 fire");
    assert_means(face, BTN_SOUTH, "p2 fire");
    assert_means(dpad, KEY_LEFT, "p2 left");
    wait_ticks(SEAT_IDLE_TICKS);
    assert_means(dpad, KEY_A, "p1 fire");
    assert_means(face, BTN_EAST, "p1 missile");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PANEL_TEST(identical_encoders_are_seated_by_socket_in_whatever_order_they_come),
        PANEL_TEST(a_pad_in_play_keeps_its_seat),
        PANEL_TEST(unplugging_releases_everything_and_is_a_loss_only_if_the_pad_was_in_use),
        PANEL_TEST(pads_plugged_back_in_find_their_seats_and_a_stranger_takes_an_empty_one),
        PANEL_TEST(a_third_pad_waits_unless_a_seat_is_idle),
        PANEL_TEST(a_keyboard_encoders_silent_joystick_does_not_take_the_first_seat),
        PANEL_TEST(a_full_panel_refuses_one_more),
        PANEL_TEST(a_lone_player_is_player_1_on_whatever_they_pick_up),
        PANEL_TEST(a_cable_plugged_in_during_a_game_takes_over),
        PANEL_TEST(nobody_changes_seats_while_two_are_playing_or_fire_is_held),
        PANEL_TEST(a_cabinets_sticks_keep_their_sides_around_a_guest),
        PANEL_TEST(a_pad_bound_for_player_2_stays_theirs),
        PANEL_TEST(a_handhelds_keys_and_buttons_are_one_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
