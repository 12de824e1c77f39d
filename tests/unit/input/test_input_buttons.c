#include "core/random.h"
#include "unit/input/replicas.h"

TEST(keys_follow_mame)
{
    static const struct {
        int key;
        const char *meaning;
    } keys[] = {
        {KEY_UP, "p1 up"},       {KEY_DOWN, "p1 down"},       {KEY_LEFT, "p1 left"},
        {KEY_RIGHT, "p1 right"}, {KEY_Z, "p1 fire"},          {KEY_LEFTCTRL, "p1 fire"},
        {KEY_X, "p1 missile"},   {KEY_LEFTALT, "p1 missile"}, {KEY_C, "p1 flare"},
        {KEY_SPACE, "p1 flare"}, {KEY_1, "p1 start"},         {KEY_ENTER, "p1 start"},
        {KEY_5, "p1 coin"},      {KEY_P, "p1 pause"},         {KEY_ESC, "p1 pause"},
        {KEY_F2, "p1 service"},  {KEY_F3, "p1 overlay"},      {KEY_R, "p2 up"},
        {KEY_F, "p2 down"},      {KEY_D, "p2 left"},          {KEY_G, "p2 right"},
        {KEY_A, "p2 fire"},      {KEY_S, "p2 missile"},       {KEY_Q, "p2 flare"},
        {KEY_2, "p2 start"},     {KEY_6, "p2 coin"},
    };
    Device *keyboard = plug_keyboard();
    for (int i = 0; i < COUNT_OF(keys); i++)
        assert_means(keyboard, keys[i].key, keys[i].meaning);
}

TEST(pad_buttons_go_by_position_and_encoder_buttons_by_number)
{
    Device *pad = plug_xbox_pad("usb-1");
    Device *encoder = plug_dragonrise("usb-2");
    assert_means(pad, BTN_SOUTH, "p1 fire");
    assert_means(pad, BTN_EAST, "p1 missile");
    assert_means(pad, BTN_WEST, "p1 flare");
    assert_means(pad, BTN_NORTH, "p1 flare");
    assert_means(pad, BTN_START, "p1 start");
    assert_means(pad, BTN_SELECT, "p1 coin");
    assert_means(pad, BTN_DPAD_LEFT, "p1 left");
    tap(pad, BTN_TR2);
    assert_tick("");
    assert_means(encoder, 288, "p2 fire");
    assert_means(encoder, 289, "p2 missile");
    assert_means(encoder, 290, "p2 flare");
    assert_means(encoder, 296, "p2 coin");
    assert_means(encoder, 297, "p2 start");
}

TEST(an_encoder_that_calls_itself_a_gamepad_is_still_numbered)
{
    Capabilities caps = {.axes = {{0, 255, 128}, {0, 255, 128}}};
    give_keys(&caps, BTN_SOUTH, BTN_SOUTH + 9);
    Device *encoder = panel_attach(&caps);
    assert_means(encoder, BTN_SOUTH + 2, "p1 flare");
    assert_means(encoder, BTN_SOUTH + 8, "p1 coin");
    assert_means(encoder, BTN_SOUTH + 9, "p1 start");
}

TEST(one_node_can_carry_both_players)
{
    Capabilities caps = {0};
    give_keys(&caps, 288, 303);
    give_keys(&caps, BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY8);
    give_axes(&caps, ABS_X, ABS_RX, (AxisRange){-1, 1, 0});
    Device *twin = panel_attach(&caps);
    assert_use(twin, "p1 and p2 encoder");
    assert_means(twin, 288, "p1 fire");
    assert_means(twin, 300, "p2 fire");
    assert_means(twin, BTN_TRIGGER_HAPPY6, "p2 start");
    panel_axis(twin, ABS_X, 1);
    panel_axis(twin, ABS_RX, -1);
    assert_tick("p1 right down,p2 up down");
}

TEST(an_action_is_held_until_its_last_source_lets_go)
{
    Device *keyboard = plug_keyboard();
    Device *pad = plug_xbox_pad("usb-1");
    panel_key(keyboard, KEY_Z, PANEL_KEY_DOWN);
    panel_key(keyboard, KEY_LEFTCTRL, PANEL_KEY_DOWN);
    panel_key(pad, BTN_SOUTH, PANEL_KEY_DOWN);
    assert_tick("p1 fire down");
    panel_key(keyboard, KEY_Z, PANEL_KEY_UP);
    panel_key(pad, BTN_SOUTH, PANEL_KEY_UP);
    assert_tick("");
    panel_key(keyboard, KEY_LEFTCTRL, PANEL_KEY_UP);
    assert_tick("p1 fire up");
}

TEST(two_coins_within_a_tick_are_two_coins)
{
    Device *keyboard = plug_keyboard();
    tap(keyboard, KEY_5);
    tap(keyboard, KEY_5);
    for (int coin = 0; coin < 2; coin++) {
        assert_tick("p1 coin down");
        assert_tick("p1 coin up");
    }
    assert_tick("");
}

TEST(buttons_held_at_start_count_but_enter_does_not)
{
    Capabilities caps = {0};
    give_keys(&caps, KEY_ESC, KEY_COMPOSE);
    control_set_put(&caps.held, KEY_X, true);
    control_set_put(&caps.held, KEY_ENTER, true);
    Device *keyboard = panel_attach(&caps);
    panel_key(keyboard, KEY_ENTER, PANEL_KEY_REPEAT);
    assert_tick("p1 missile down");
    assert_int_equal(last_input.ui.keystroke_count, 0);
}

TEST(a_stick_has_a_dead_zone_and_does_not_chatter)
{
    Device *pad = plug_xbox_pad("usb-1");
    panel_axis(pad, ABS_X, 7000);
    assert_tick("");
    assert_int_equal(last_input.commands[0].stick_x, 0);
    panel_axis(pad, ABS_X, 32767);
    assert_tick("p1 right down");
    panel_axis(pad, ABS_X, 17000);
    assert_tick("p1 stick 44 0");
    panel_axis(pad, ABS_X, 15000);
    assert_tick("p1 stick 34 0");
    panel_axis(pad, ABS_X, -32768);
    panel_axis(pad, ABS_Y, 32767);
    assert_tick("p1 stick -127 127,p1 right up,p1 down down,p1 left down");
    assert_int_equal(last_input.commands[0].stick_x + STICK_FULL, 0);
    assert_int_equal(last_input.commands[0].stick_y, STICK_FULL);
}

TEST(an_encoder_steers_by_axes_or_hat_and_not_before_it_reports)
{
    Device *encoder = plug_dragonrise("usb-1");
    assert_tick("");
    for (int axis = ABS_X; axis <= ABS_RX; axis++)
        panel_axis(encoder, axis, 127);
    assert_tick("");
    assert_false(last_input.press.happened);
    panel_axis(encoder, ABS_X, 0);
    assert_tick("p1 left down");
    panel_axis(encoder, ABS_X, 127);
    panel_axis(encoder, ABS_HAT0Y, -1);
    assert_tick("p1 left up,p1 up down");
    assert_int_equal(last_input.commands[0].stick_y, 0);
}

TEST(a_trigger_presses_only_when_pulled)
{
    Device *pad = plug_xbox_pad("usb-1");
    panel_axis(pad, ABS_Z, 3);
    assert_tick("");
    assert_false(last_input.press.happened);
    panel_axis(pad, ABS_Z, 255);
    assert_tick("");
    assert_string_equal(last_input.press.control_name, "axis z+");
    panel_axis(pad, ABS_Z, 0);
    assert_tick("");
    assert_false(last_input.press.happened);
}

TEST(a_stick_released_on_another_console_works_on_return)
{
    Device *pad = plug_xbox_pad("usb-1");
    panel_axis(pad, ABS_X, -32768);
    assert_tick("p1 left down");
    panel_release_all();
    assert_tick("p1 left up");
    assert_int_equal(last_input.commands[0].stick_x, 0);
    panel_axis(pad, ABS_X, -32768);
    assert_tick("p1 left down");
}

TEST(the_editor_gets_characters_and_editing_keys)
{
    Device *keyboard = plug_keyboard();
    tap(keyboard, KEY_SLASH);
    panel_key(keyboard, KEY_RIGHTSHIFT, PANEL_KEY_DOWN);
    tap(keyboard, KEY_M);
    tap(keyboard, KEY_APOSTROPHE);
    panel_key(keyboard, KEY_RIGHTCTRL, PANEL_KEY_DOWN);
    tap(keyboard, KEY_Z);
    tap(keyboard, KEY_KPDOT);
    panel_key(keyboard, KEY_PAGEDOWN, PANEL_KEY_DOWN);
    panel_key(keyboard, KEY_PAGEDOWN, PANEL_KEY_REPEAT);
    tick_with(panel_poll);
    const Keystroke typed[] = {{'/', 0, 0, 1},
                               {'M', 0, 1, 1},
                               {'"', 0, 1, 1},
                               {'z', 1, 1, 1},
                               {'.', 1, 1, 1},
                               {TYPED_PAGE_DOWN, 1, 1, 1},
                               {TYPED_PAGE_DOWN, 1, 1, 1}};
    assert_int_equal(last_input.ui.keystroke_count, COUNT_OF(typed));
    assert_memory_equal(last_input.ui.keystrokes, typed, sizeof typed);
    tick_with(panel_poll);
    assert_int_equal(last_input.ui.keystroke_count, 0);
    assert_true(last_input.ui.ctrl && last_input.ui.shift);
}

static int32_t any_value(Random *random)
{
    return (int32_t)random_next(random) >> random_between(random, 0, 31);
}

static Device *plug_anything(Random *random)
{
    Capabilities caps = {.moves_x = random_next(random) & 1, .moves_y = random_next(random) & 1};
    for (int i = 0; i < 3; i++) {
        int first = random_between(random, 0, 0x150);
        give_keys(&caps, first, first + random_between(random, 0, 9));
    }
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        caps.axes[axis] = (AxisRange){any_value(random), any_value(random), any_value(random)};
    return panel_attach(&caps);
}

TEST(whatever_devices_send_the_pointer_stays_on_the_canvas_and_nothing_sticks)
{
    Random random = random_seeded(7);
    Device *devices[4] = {0};
    for (int step = 0; step < 30000; step++) {
        Device **device = &devices[step % COUNT_OF(devices)];
        if (*device && random_between(&random, 0, 9) == 0)
            panel_detach(*device);
        if (!*device || !(*device)->attached)
            *device = plug_anything(&random);
        panel_key(*device, random_between(&random, -2, KEY_CNT + 2), (KeyState)(step % 3));
        panel_axis(*device, random_between(&random, -1, ABS_CNT) / 2, any_value(&random));
        panel_motion(*device, (Point){any_value(&random), any_value(&random)});
        panel_poll(&last_input);
        assert_between(last_input.commands[0].pointer_x, 0, 479);
        assert_between(last_input.commands[0].pointer_y, 0, 269);
    }
    for (int i = 0; i < COUNT_OF(devices); i++)
        panel_detach(devices[i]);
    for (int tick = 0; tick < 8; tick++)
        panel_poll(&last_input);
    assert_int_equal(last_input.commands[0].held | last_input.commands[1].held, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PANEL_TEST(keys_follow_mame),
        PANEL_TEST(pad_buttons_go_by_position_and_encoder_buttons_by_number),
        PANEL_TEST(an_encoder_that_calls_itself_a_gamepad_is_still_numbered),
        PANEL_TEST(one_node_can_carry_both_players),
        PANEL_TEST(an_action_is_held_until_its_last_source_lets_go),
        PANEL_TEST(two_coins_within_a_tick_are_two_coins),
        PANEL_TEST(buttons_held_at_start_count_but_enter_does_not),
        PANEL_TEST(a_stick_has_a_dead_zone_and_does_not_chatter),
        PANEL_TEST(an_encoder_steers_by_axes_or_hat_and_not_before_it_reports),
        PANEL_TEST(a_trigger_presses_only_when_pulled),
        PANEL_TEST(a_stick_released_on_another_console_works_on_return),
        PANEL_TEST(the_editor_gets_characters_and_editing_keys),
        PANEL_TEST(whatever_devices_send_the_pointer_stays_on_the_canvas_and_nothing_sticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
