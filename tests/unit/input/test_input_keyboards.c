// Who has which keys, what hints call them, and which keys are typing.
#include "unit/input/replicas.h"

#include <string.h>

#define assert_label(player, action, text)                                                         \
    assert_string_equal(input_label(&last_input, player, action), text)

static void set(bool *option, bool value)
{
    *option = value;
    panel_configure(&panel_options);
}

static Device *plug_keys_named(const char *name)
{
    Capabilities caps = {0};
    snprintf(caps.name, sizeof caps.name, "%s", name);
    give_keys(&caps, KEY_ESC, KEY_DELETE);
    return panel_attach(&caps);
}

TEST(wasd_is_player_1s_until_player_2_joins_at_the_keyboard)
{
    Device *keyboard = plug_keyboard();
    set(&panel_options.wasd, true);
    assert_means(keyboard, KEY_W, "p1 up");
    assert_means(keyboard, KEY_S, "p1 down");
    assert_means(keyboard, KEY_D, "p1 right");
    assert_means(keyboard, KEY_J, "p1 fire");
    tap(keyboard, KEY_Q);
    tap(keyboard, KEY_G);
    panel_key(keyboard, KEY_A, PANEL_KEY_DOWN);
    assert_tick("p1 left down");
    assert_means(keyboard, KEY_2, "p2 start");
    set(&panel_options.two_players, true);
    assert_tick("p1 left up");
    assert_means(keyboard, KEY_A, "p2 fire");
    assert_means(keyboard, KEY_Z, "p1 fire");
}

TEST(player_2_on_a_pad_or_an_encoder_leaves_wasd_alone)
{
    Device *keyboard = plug_keyboard();
    assert_means(plug_xbox_pad("usb-1"), BTN_START, "p1 start");
    set(&panel_options.wasd, true);
    assert_means(plug_keys_named("Ultimarc I-PAC 2"), KEY_A, "p2 fire");
    assert_means(plug_xbox_pad("usb-2"), BTN_START, "p2 start");
    set(&panel_options.two_players, true);
    assert_means(keyboard, KEY_A, "p1 left");
}

TEST(the_split_layout_gives_each_player_an_end_of_the_keyboard)
{
    Device *keyboard = plug_keyboard();
    panel_options.key_layout = KEYS_SPLIT;
    panel_configure(&panel_options);
    assert_means(keyboard, KEY_A, "p2 left");
    assert_means(keyboard, KEY_F, "p2 fire");
    assert_means(keyboard, KEY_LEFT, "p1 left");
    assert_means(keyboard, KEY_SLASH, "p1 flare");
    tap(keyboard, KEY_Z);
    tap(keyboard, KEY_R);
    assert_tick("");
    assert_label(0, ACTION_FIRE, ",");
    assert_label(1, ACTION_UP, "W");
    assert_means(plug_keys_named("Ultimarc I-PAC 2"), KEY_F, "p2 down");
}

TEST(picade_and_x_arcade_keys_work_and_give_no_other_keyboard_a_coin)
{
    Capabilities caps = {.name = "gpio_keys"};
    give_keys(&caps, KEY_I, KEY_O);
    give_keys(&caps, KEY_ENTER, KEY_LEFTCTRL);
    Device *picade = panel_attach(&caps);
    assert_means(picade, KEY_I, "p1 coin");
    assert_means(picade, KEY_O, "p1 start");
    assert_label(0, ACTION_FIRE, "BUTTON 1");
    Device *tankstick = plug_keys_named("XGaming X-Arcade");
    assert_means(tankstick, KEY_KP4, "p1 left");
    assert_means(tankstick, KEY_4, "p2 coin");
    Device *other = plug_keys_named("Ultimarc I-PAC 4");
    tap(other, KEY_I);
    tap(other, KEY_3);
    assert_tick("");
}

TEST(hints_name_the_device_used_last_and_its_bindings)
{
    assert_label(0, ACTION_FIRE, "Z");
    Device *keyboard = plug_keyboard();
    Device *mouse = plug_mouse("usb-3");
    Device *pad = plug_xbox_pad("usb-1");
    Device *encoder = plug_dragonrise("usb-2");
    set(&panel_options.wasd, true);
    wait_ticks(1);
    assert_label(0, ACTION_FLARE, "C");
    assert_label(0, ACTION_START, "ENTER");
    assert_label(1, ACTION_MISSILE, "BUTTON 2");
    assert_int_equal(last_input.labels[1].kind, DEVICE_ENCODER);

    assert_means(keyboard, KEY_W, "p1 up");
    assert_label(0, ACTION_LEFT, "A");
    assert_label(0, ACTION_FIRE, "J");
    tap(mouse, BTN_RIGHT);
    wait_ticks(2);
    assert_label(0, ACTION_FIRE, "LEFT CLICK");
    assert_label(0, ACTION_PAUSE, "ESCAPE");
    assert_int_equal(last_input.labels[0].kind, DEVICE_MOUSE);
    assert_means(pad, BTN_EAST, "p1 missile");
    assert_label(0, ACTION_FIRE, "A");
    assert_label(0, ACTION_FLARE, "X");
    assert_label(0, ACTION_UP, "UP");
    assert_int_equal(last_input.labels[0].kind, DEVICE_PAD);

    bindings_set(&panel_options.bindings, (Binding){pad->id, BTN_TR, 0, ACTION_FIRE});
    bindings_set(&panel_options.bindings, (Binding){encoder->id, 292, 1, ACTION_FIRE});
    panel_configure(&panel_options);
    wait_ticks(1);
    assert_label(0, ACTION_FIRE, "R1");
    assert_label(1, ACTION_FIRE, "BUTTON 5");
}

static bool types(Device *device, int key)
{
    tap(device, key);
    wait_ticks(1);
    bool text = last_input.ui.keystrokes[0].is_text;
    bool acts = last_input.commands[0].held || last_input.commands[1].held;
    wait_ticks(1);
    assert_true(text != acts);
    return text;
}

TEST(only_what_may_be_a_keyboard_types)
{
    Device *keyboard = plug_keyboard();
    Device *unknown = plug_keys_named("Homemade panel");
    assert_means(unknown, KEY_D, "p2 left");
    set(&panel_options.typing, true);
    assert_false(types(keyboard, KEY_5));
    assert_true(types(keyboard, KEY_D) && types(keyboard, KEY_Z) && types(keyboard, KEY_BACKSPACE));
    assert_false(types(plug_keys_named("Ultimarc I-PAC 2"), KEY_D));
    assert_false(types(unknown, KEY_D));
    assert_true(types(unknown, KEY_N) && types(unknown, KEY_D));
}

static void set_rows(const char *top, const char *home, const char *bottom)
{
    Keymap keymap = {0};
    char *plain = keymap.characters[KEYMAP_PLAIN];
    // NOLINTBEGIN(bugprone-not-null-terminated-result): these are keys, and no string
    memcpy(plain + KEY_Q, top, strlen(top));
    memcpy(plain + KEY_A, home, strlen(home));
    memcpy(plain + KEY_Z, bottom, strlen(bottom));
    // NOLINTEND(bugprone-not-null-terminated-result)
    plain[KEY_5] = '(';
    keymap.characters[KEYMAP_SHIFT][KEY_5] = '5';
    keymap.characters[KEYMAP_ALT_GR][KEY_3] = '#';
    panel_set_keymap(&keymap);
}

static int typed_by(Device *keyboard, int key)
{
    tap(keyboard, key);
    wait_ticks(1);
    return last_input.ui.keystrokes[0].key;
}

TEST(letters_follow_the_layout_and_actions_the_position)
{
    Device *keyboard = plug_keyboard();
    set_rows("azertyuiop", "qsdfghjklm", "wxcvbn,;:!");
    assert_means(keyboard, KEY_Z, "p1 fire");
    assert_label(0, ACTION_FIRE, "W");
    assert_label(0, ACTION_COIN, "5");
    assert_string_equal(last_input.press.control_name, "key z");
    assert_int_equal(last_input.key_caps.of['a'], 'Q');
    assert_int_equal(typed_by(keyboard, KEY_SEMICOLON), 'm');
    panel_key(keyboard, KEY_RIGHTALT, PANEL_KEY_DOWN);
    assert_int_equal(typed_by(keyboard, KEY_3), '#');
}

TEST(a_layout_with_no_latin_letters_types_the_us_ones)
{
    set_rows("", "", "");
    assert_int_equal(typed_by(plug_keyboard(), KEY_Q), 'q');
}

TEST(a_remote_has_ok_and_back)
{
    Capabilities caps = {.name = "Remote Consumer Control"};
    give_keys(&caps, KEY_VOLUMEDOWN, KEY_BACK);
    give_keys(&caps, KEY_SELECT, KEY_SELECT);
    Device *remote = panel_attach(&caps);
    assert_means(remote, KEY_SELECT, "p1 fire");
    assert_means(remote, KEY_BACK, "p1 pause");
    assert_label(0, ACTION_FIRE, "OK");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PANEL_TEST(wasd_is_player_1s_until_player_2_joins_at_the_keyboard),
        PANEL_TEST(player_2_on_a_pad_or_an_encoder_leaves_wasd_alone),
        PANEL_TEST(the_split_layout_gives_each_player_an_end_of_the_keyboard),
        PANEL_TEST(picade_and_x_arcade_keys_work_and_give_no_other_keyboard_a_coin),
        PANEL_TEST(hints_name_the_device_used_last_and_its_bindings),
        PANEL_TEST(only_what_may_be_a_keyboard_types),
        PANEL_TEST(letters_follow_the_layout_and_actions_the_position),
        PANEL_TEST(a_layout_with_no_latin_letters_types_the_us_ones),
        PANEL_TEST(a_remote_has_ok_and_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
