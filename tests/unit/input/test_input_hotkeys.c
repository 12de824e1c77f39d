#include "unit/input/replicas.h"

static bool quits(Device *device, int first, int second)
{
    panel_key(device, first, PANEL_KEY_DOWN);
    tap(device, second);
    panel_key(device, first, PANEL_KEY_UP);
    wait_ticks(1);
    return last_input.hotkeys.quit;
}

TEST(the_usual_chords_quit_except_in_a_kiosk)
{
    Device *pad = plug_xbox_pad("usb-1");
    Device *keyboard = plug_keyboard();
    for (int kiosk = 0; kiosk <= 1; kiosk++) {
        panel_options.kiosk = kiosk;
        panel_configure(&panel_options);
        assert_int_equal(quits(pad, BTN_SELECT, BTN_START), !kiosk);
        assert_int_equal(quits(pad, BTN_START, BTN_MODE), !kiosk);
        assert_int_equal(quits(keyboard, KEY_LEFTALT, KEY_F4), !kiosk);
        assert_false(quits(pad, BTN_SOUTH, BTN_START) || quits(keyboard, KEY_5, KEY_1));
    }
}

// How many times in three seconds.
static int count_hotkeys(Device *device, int code)
{
    int count = 0;
    panel_key(device, code, PANEL_KEY_DOWN);
    for (int tick = 0; tick < SECONDS(3); tick++) {
        wait_ticks(1);
        count += last_input.hotkeys.power_off + (last_input.hotkeys.pad_to_bind == device->id);
    }
    panel_key(device, code, PANEL_KEY_UP);
    return count;
}

TEST(volume_keys_repeat_and_the_power_key_must_be_held)
{
    Capabilities caps = {0};
    give_keys(&caps, KEY_VOLUMEDOWN, KEY_POWER);
    control_set_put(&caps.held, KEY_POWER, true); // still down from switching on
    Device *keys = panel_attach(&caps);
    assert_use(keys, "volume or power keys");
    assert_int_equal(count_hotkeys(keys, KEY_POWER), 0);
    panel_key(keys, KEY_VOLUMEDOWN, PANEL_KEY_DOWN);
    panel_key(keys, KEY_VOLUMEDOWN, PANEL_KEY_REPEAT);
    assert_tick("volume -2");
    tap(keys, KEY_POWER);
    assert_int_equal(count_hotkeys(keys, KEY_VOLUMEUP), 0);
    assert_int_equal(count_hotkeys(keys, KEY_POWER), 1);
}

TEST(holding_a_button_asks_to_bind_only_a_pad_that_is_guessed_at)
{
    Capabilities caps = {.axes = {{0, 255, 128}, {0, 255, 128}}};
    give_keys(&caps, 288, 295);
    Device *startless = panel_attach(&caps);
    Device *encoder = plug_dragonrise("usb-1");
    assert_int_equal(count_hotkeys(startless, 295), 1);
    assert_int_equal(count_hotkeys(encoder, 288), 1);
    assert_int_equal(count_hotkeys(plug_xbox_pad("usb-2"), BTN_SOUTH), 0);
    panel_options.kiosk = true;
    panel_configure(&panel_options);
    assert_int_equal(count_hotkeys(startless, 288), 1);
    assert_int_equal(count_hotkeys(encoder, 288), 0);
}

TEST(only_the_pad_in_a_players_hands_rumbles)
{
    Device *first = plug_xbox_pad("usb-1");
    Device *second = plug_xbox_pad("usb-2");
    panel_options.feedback.rumble[0] = RUMBLE_HEAVY;
    panel_configure(&panel_options);
    tap(first, BTN_SOUTH);
    tap(second, BTN_SOUTH);
    assert_int_equal(panel_rumble(first), RUMBLE_HEAVY);
    assert_int_equal(panel_rumble(second), RUMBLE_NONE);
    tap(plug_keyboard(), KEY_Z);
    assert_int_equal(panel_rumble(first), RUMBLE_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PANEL_TEST(the_usual_chords_quit_except_in_a_kiosk),
        PANEL_TEST(volume_keys_repeat_and_the_power_key_must_be_held),
        PANEL_TEST(holding_a_button_asks_to_bind_only_a_pad_that_is_guessed_at),
        PANEL_TEST(only_the_pad_in_a_players_hands_rumbles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
