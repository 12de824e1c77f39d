// The coin door, from a device's switches to the machine's credits.
#include "unit/input/replicas.h"
#include "unit/machine/rig.h"

static Device *plug_and_wait(void)
{
    Device *keyboard = plug_keyboard();
    wait_ticks(CATCH_UP_TICKS);
    return keyboard;
}

static void close_switch(Device *device, int code, int times)
{
    for (; times > 0; times--) {
        panel_key(device, code, PANEL_KEY_DOWN);
        panel_key(device, code, PANEL_KEY_REPEAT);
        panel_key(device, code, PANEL_KEY_UP);
    }
}

static void assert_coins_in(int ticks, Coins expected)
{
    Coins sum = {0};
    for (Input input; ticks > 0; ticks--) {
        panel_poll(&input);
        for (CoinSlot slot = 0; slot < COIN_SLOT_COUNT; slot++)
            sum.slots[slot] += input.coins.slots[slot];
        sum.service_credits += input.coins.service_credits;
    }
    assert_memory_equal(&sum, &expected, sizeof sum);
}

TEST(every_closing_of_each_switch_counts_once_in_its_tick)
{
    Device *keyboard = plug_and_wait();
    for (int key = KEY_1; key <= KEY_9; key++)
        close_switch(keyboard, key, key - KEY_1 + 1);
    assert_coins_in(1, (Coins){{5, 6, 7, 8}, 9});
    assert_coins_in(SECONDS(1), (Coins){0});
}

TEST(a_stuck_switch_does_not_hide_another_of_the_same_slot)
{
    Device *pad = plug_xbox_pad("usb-1"), *keyboard = plug_and_wait();
    panel_key(keyboard, KEY_5, PANEL_KEY_DOWN);
    close_switch(pad, BTN_SELECT, 2);
    assert_coins_in(SECONDS(1), (Coins){{3}});
}

TEST(a_switch_that_is_found_closed_counts_nothing_until_it_closes_again)
{
    Capabilities caps = plug_keyboard()->caps;
    control_set_put(&caps.held, KEY_5, true);
    Device *door = panel_attach(&caps);
    wait_ticks(2);
    panel_key(door, KEY_7, PANEL_KEY_DOWN); // its first report
    assert_coins_in(SECONDS(1), (Coins){0});
    panel_key(door, KEY_5, PANEL_KEY_UP);
    panel_key(door, KEY_5, PANEL_KEY_DOWN);
    assert_coins_in(SECONDS(1), (Coins){{1}});
}

TEST(on_a_public_keypad_only_a_keyboard_that_is_typed_on_gives_digits)
{
    panel_options.kiosk = panel_options.typing_digits = true;
    Device *encoder = plug_and_wait(), *keyboard = plug_and_wait();
    bindings_set(&panel_options.bindings, (Binding){encoder->id, KEY_B, 0, ACTION_FLARE});
    panel_configure(&panel_options);
    close_switch(encoder, KEY_B, 1);
    close_switch(encoder, KEY_A, 1); // player 2's fire
    close_switch(keyboard, KEY_T, 1);
    close_switch(encoder, KEY_5, 1);
    close_switch(keyboard, KEY_6, 1);
    assert_coins_in(1, (Coins){.slots = {1}});
}

TEST(any_button_can_be_bound_to_any_switch)
{
    Device *keyboard = plug_and_wait();
    bindings_set(&panel_options.bindings, (Binding){keyboard->id, KEY_Z, 1, ACTION_COIN_4});
    bindings_set(&panel_options.bindings, (Binding){keyboard->id, KEY_9, 0, ACTION_FIRE});
    panel_configure(&panel_options);
    close_switch(keyboard, KEY_Z, 1);
    close_switch(keyboard, KEY_9, 1);
    assert_coins_in(1, (Coins){{0, 0, 0, 1}});
}

TEST(the_machine_books_coins_and_a_service_credit_is_none)
{
    rig_start("[cabinet]\nfree_play = no\n", "");
    rig_input.coins = (Coins){{2, 1, 1, 1}, 2};
    rig_run(2);
    assert_int_equal(machine->saved.audit.counts[COUNTER_CREDITS], 7);
    assert_int_equal(machine->saved.audit.counts[COUNTER_COINS], 5);
    rig_stop();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PANEL_TEST(every_closing_of_each_switch_counts_once_in_its_tick),
        PANEL_TEST(a_stuck_switch_does_not_hide_another_of_the_same_slot),
        PANEL_TEST(a_switch_that_is_found_closed_counts_nothing_until_it_closes_again),
        PANEL_TEST(on_a_public_keypad_only_a_keyboard_that_is_typed_on_gives_digits),
        PANEL_TEST(any_button_can_be_bound_to_any_switch),
        cmocka_unit_test(the_machine_books_coins_and_a_service_credit_is_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
