// What the host does with hotkeys, and what it sends back to the controls.
#include "host/device_options.h"
#include "machine/play/gameplay.h"
#include "unit/input/replicas.h"
#include "unit/machine/rig.h"

enum {
    PAD = 77
};

static void send_hotkeys(Hotkeys hotkeys)
{
    rig_input.hotkeys = hotkeys;
    rig_run(1);
    rig_input.hotkeys = (Hotkeys){0};
}

TEST(quitting_by_hotkey_keeps_the_score)
{
    rig_start("", "--game rocks");
    machine->session.world.players[0].score = 1230;
    rig_run(1);
    send_hotkeys((Hotkeys){.quit = true});
    assert_int_equal(machine->state, MACHINE_QUIT);
    rig_restart("", "");
    assert_int_equal(machine_score(machine, 0)->score, 1230);
}

TEST(the_volume_is_kept_and_power_needs_a_command)
{
    rig_start("[cabinet]\npower_off_command =\n", "");
    send_hotkeys((Hotkeys){.volume_steps = -2, .power_off = true});
    assert_int_equal(machine->state, MACHINE_RUNNING);
    rig_restart("", "");
    assert_int_equal(machine_setting(machine, SETTING_VOLUME), 70);
    send_hotkeys((Hotkeys){.power_off = true});
    assert_int_equal(machine->state, MACHINE_POWER_OFF);
}

static void answer(DeviceId device, Control control)
{
    rig_run(SECONDS(1) / 2);
    rig_input.press = (RawPress){true, device, control};
    rig_run(1);
}

TEST(a_pad_is_bound_from_the_title_even_by_holding_fire)
{
    rig_start("", "");
    rig_hold(0, ACTION_BIT(ACTION_FIRE), SECONDS(2));
    send_hotkeys((Hotkeys){.pad_to_bind = PAD, .pad_player = 1});
    assert_int_equal(machine->route.screen, SCREEN_PAD_SETUP);
    for (int action = ACTION_UP; action <= ACTION_START; action++) {
        answer(PAD + 1, KEY_Z);
        answer(PAD, (Control)(BTN_JOYSTICK + action));
        answer(PAD, BTN_JOYSTICK);
    }
    assert_true(rig_run_until(SCREEN_TITLE));
    rig_restart("", "--game rocks");
    assert_int_equal(machine->saved.bindings.count, ACTION_START + 1);
    const Binding *start =
        bindings_find(&machine->saved.bindings, PAD, BTN_JOYSTICK + ACTION_START);
    assert_true(start->player == 1 && start->action == ACTION_START);
    send_hotkeys((Hotkeys){.pad_to_bind = PAD});
    assert_int_equal(machine->route.screen, SCREEN_PLAY);
}

static void run_with_panel(int ticks)
{
    while (ticks-- > 0) {
        InputOptions options = input_options_for(&host);
        panel_configure(&options);
        panel_poll(&rig_input);
        rig_run(1);
    }
}

TEST(a_pad_with_no_start_gets_one_with_nothing_else_plugged_in)
{
    fresh_panel(NULL);
    rig_start("[cabinet]\nkiosk = yes\n", "");
    Capabilities caps = {.axes = {{0, 255, 128}, {0, 255, 128}}};
    give_keys(&caps, BTN_JOYSTICK, BTN_JOYSTICK + 7);
    Device *pad = panel_attach(&caps);
    panel_key(pad, BTN_JOYSTICK, PANEL_KEY_DOWN);
    run_with_panel(SECONDS(3));
    assert_int_equal(machine->route.screen, SCREEN_PAD_SETUP);
    assert_int_equal(machine->notices.count, 1);
    panel_key(pad, BTN_JOYSTICK, PANEL_KEY_UP);
    for (int step = ACTION_UP; step <= ACTION_COIN; step++) {
        if (step <= ACTION_RIGHT)
            panel_axis(pad, step < ACTION_LEFT ? ABS_Y : ABS_X, step % 2 * 255);
        else
            tap(pad, BTN_JOYSTICK + step - ACTION_FIRE);
        panel_axis(pad, ABS_X, 128);
        panel_axis(pad, ABS_Y, 128);
        run_with_panel(SECONDS(1));
    }
    assert_int_equal(machine->route.screen, SCREEN_TITLE);
    assert_means(pad, BTN_JOYSTICK + 3, "p1 start");
}

TEST(a_set_up_that_is_left_binds_nothing)
{
    rig_start("", "");
    send_hotkeys((Hotkeys){.pad_to_bind = PAD});
    answer(PAD, BTN_JOYSTICK);
    assert_true(rig_run_until(SCREEN_TITLE));
    assert_int_equal(machine->saved.bindings.count, 0);
}

TEST(wasd_is_offered_outside_a_kiosk_and_player_2_is_noticed)
{
    rig_start("[cabinet]\nkiosk = yes\n", "--game raid");
    assert_false(input_options_for(&host).wasd);
    rig_start("", "--game raid");
    rig_run(1);
    assert_true(input_options_for(&host).wasd && !input_options_for(&host).two_players);
    rig_hold(1, ACTION_BIT(ACTION_START), 2);
    assert_true(input_options_for(&host).two_players);
    host_go(&host, gameplay_finish(machine));
    rig_run(1);
    assert_false(input_options_for(&host).two_players);
}

// How often it comes on.
static int count_flashes(Lamp lamp, int ticks)
{
    int flashes = 0;
    for (bool before = false; ticks > 0; ticks--) {
        bool lit = input_options_for(&host).feedback.lit[lamp];
        flashes += lit && !before;
        before = lit;
        rig_run(1);
    }
    return flashes;
}

TEST(lamps_invite_a_paid_start_and_every_coin_is_counted)
{
    rig_start("[cabinet]\nfree_play = no\ncoin_counter = scroll lock\n", "--game raid");
    assert_string_equal(input_options_for(&host).feedback.leds[LAMP_COIN_COUNTER], "scroll lock");
    assert_int_equal(count_flashes(LAMP_START_1, SECONDS(2)), 1);
    assert_int_equal(count_flashes(LAMP_START_2, SECONDS(2)), 0);
    rig_input.commands[0].held = rig_input.commands[1].held = ACTION_BIT(ACTION_COIN);
    assert_int_equal(count_flashes(LAMP_COIN_COUNTER, SECONDS(1)), 2);
    assert_in_range(count_flashes(LAMP_START_2, SECONDS(3)), 3, 4);
}

static bool rumbles_for_a_lost_ship(const char *settings)
{
    rig_start(settings, "--game rocks --seed 1");
    Player *player = &machine->session.world.players[0];
    for (int lives = player->lives; player->lives == lives && machine->route.screen == SCREEN_PLAY;)
        rig_hold(0, ACTION_BIT(ACTION_UP), 1);
    bool felt = input_options_for(&host).feedback.rumble[0] == RUMBLE_HEAVY;
    rig_tap(ACTION_PAUSE);
    rig_run(SECONDS(1));
    assert_int_equal(input_options_for(&host).feedback.rumble[0], RUMBLE_NONE);
    return felt;
}

TEST(rumble_follows_the_setting_and_stops_in_a_pause)
{
    assert_true(rumbles_for_a_lost_ship(""));
    assert_false(rumbles_for_a_lost_ship("[controls]\nrumble = no\n"));
}

static int second_players_way(const char *arguments)
{
    rig_start("[cabinet]\ncocktail = yes\n", arguments);
    rig_run(SECONDS(3));
    rig_input.commands[0].held = rig_input.commands[1].held =
        ACTION_BIT(ACTION_UP) | ACTION_BIT(ACTION_RIGHT);
    rig_run(1);
    assert_int_equal(machine->session.world.players[0].command.held, rig_input.commands[0].held);
    return machine->session.world.players[1].command.held;
}

TEST(a_cocktail_table_turns_player_2s_stick_unless_it_steers)
{
    assert_int_equal(second_players_way("--game raid --players 2"),
                     ACTION_BIT(ACTION_DOWN) | ACTION_BIT(ACTION_LEFT));
    assert_int_equal(second_players_way("--game rocks --players 2"),
                     ACTION_BIT(ACTION_UP) | ACTION_BIT(ACTION_RIGHT));
}

TEST(the_output_test_works_one_output_at_a_time)
{
    rig_start("[controls]\nrumble = no\n", "");
    rig_tap(ACTION_SERVICE);
    rig_choose("CONTROLS");
    rig_choose("OUTPUT TEST");
    for (Lamp lamp = LAMP_START_1; lamp <= LAMP_START_2; lamp++) {
        assert_in_range(count_flashes(lamp, SECONDS(2)), 2, 3);
        assert_int_equal(count_flashes(LAMP_START_1 + LAMP_START_2 - lamp, SECONDS(2)), 0);
        rig_tap(ACTION_DOWN);
    }
    assert_int_equal(count_flashes(LAMP_COIN_COUNTER, SECONDS(1)), 0);
    rig_tap(ACTION_FIRE);
    assert_int_equal(count_flashes(LAMP_COIN_COUNTER, SECONDS(1)), 1);
    assert_int_equal(machine->saved.audit.counts[COUNTER_COINS], 0);
    for (Rumble strength = RUMBLE_LIGHT; strength <= RUMBLE_HEAVY; strength++) {
        rig_choose("2P RUMBLE");
        assert_int_equal(input_options_for(&host).feedback.rumble[0], RUMBLE_NONE);
        assert_int_equal(input_options_for(&host).feedback.rumble[1], strength);
    }
    rig_run(SECONDS(1));
    assert_int_equal(input_options_for(&host).feedback.rumble[1], RUMBLE_NONE);
    rig_choose("BACK");
    assert_int_equal(machine->route.screen, SCREEN_SERVICE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quitting_by_hotkey_keeps_the_score),
        cmocka_unit_test(the_volume_is_kept_and_power_needs_a_command),
        cmocka_unit_test(a_pad_is_bound_from_the_title_even_by_holding_fire),
        cmocka_unit_test(a_pad_with_no_start_gets_one_with_nothing_else_plugged_in),
        cmocka_unit_test(a_set_up_that_is_left_binds_nothing),
        cmocka_unit_test(wasd_is_offered_outside_a_kiosk_and_player_2_is_noticed),
        cmocka_unit_test(lamps_invite_a_paid_start_and_every_coin_is_counted),
        cmocka_unit_test(rumble_follows_the_setting_and_stops_in_a_pause),
        cmocka_unit_test(a_cocktail_table_turns_player_2s_stick_unless_it_steers),
        cmocka_unit_test(the_output_test_works_one_output_at_a_time),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_stop();
    return failed;
}
