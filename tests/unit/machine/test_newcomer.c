// The first minute: the offer of the lesson, what hints call the controls, and initials.
#include "unit/unit.h"

#include "machine/play/gameplay.h"
#include "unit/machine/rig.h"
#include "view/hud/hints.h"

#include <string.h>

static void press_at_the_title_of_a_screen(const char *settings, const char *arguments)
{
    rig_restart(settings, arguments);
    host.options.headless = machine->launch.headless = false;
    rig_tap(ACTION_FIRE);
}

TEST(the_lesson_is_offered_once_and_leads_to_the_menu)
{
    rig_start("", "");
    press_at_the_title_of_a_screen("", "");
    assert_int_equal(machine->route.screen, SCREEN_WELCOME);
    rig_tap(ACTION_FIRE);
    assert_int_equal(machine->session.world.mode, MODE_LESSON);
    session_use_bots(&machine->session, BOT_NOVICE);
    while (machine->route.screen == SCREEN_PLAY)
        rig_run(1);
    assert_int_equal(machine->route.screen, SCREEN_CHOOSE);
    assert_int_equal(machine->menu.cursor, rig_row("RAID")); // which moves as the lesson does
    assert_int_equal(machine->saved.audit.counts[COUNTER_STARTS], 0);
    press_at_the_title_of_a_screen("", "");
    assert_int_equal(machine->route.screen, SCREEN_CHOOSE);
}

TEST(an_offer_that_nobody_answers_is_made_again_but_not_one_declined)
{
    rig_start("", "");
    press_at_the_title_of_a_screen("", "");
    assert_true(rig_run_until(SCREEN_TITLE));
    rig_tap(ACTION_FIRE);
    assert_int_equal(machine->route.screen, SCREEN_WELCOME);
    rig_tap(ACTION_PAUSE);
    assert_int_equal(machine->route.screen, SCREEN_CHOOSE);
    press_at_the_title_of_a_screen("", "");
    assert_int_equal(machine->route.screen, SCREEN_CHOOSE);
}

TEST(the_offer_is_in_the_way_of_no_coin_op_and_no_cabinets_fire_button)
{
    rig_start("", "");
    press_at_the_title_of_a_screen("[cabinet]\nfree_play = no\n", "");
    assert_int_equal(machine->route.screen, SCREEN_CHOOSE);
    press_at_the_title_of_a_screen("[cabinet]\nkiosk = yes\n", "");
    rig_tap(ACTION_FIRE);
    assert_int_equal(machine->route.screen, SCREEN_CHOOSE);
}

static void use(DeviceKind kind, const char *const *names, int count)
{
    rig_input.labels[0] = (Labels){.kind = kind, .known = true};
    for (int action = 0; action < count; action++)
        snprintf(rig_input.labels[0].names[action], CONTROL_NAME_MAX, "%s", names[action]);
}

static const char *hint(const char *text)
{
    static char spelt[HINT_TEXT_SIZE];
    host.draws = true;
    rig_run(2);
    return hints_spell(&machine->session.view, text, spelt);
}

static void type(const char *keys)
{
    for (const char *key = keys; *key; key++) {
        uint8_t code = *key == '\b' ? TYPED_BACKSPACE : *key == '\n' ? TYPED_ENTER : (uint8_t)*key;
        rig_input.ui = (UiInput){.keystroke_count = 1, .keystrokes = {{code, .is_text = true}}};
        rig_input.press.happened = true;
        rig_input.commands[0].held = *key == '\n' || *key == '1' ? ACTION_BIT(ACTION_START) : 0;
        rig_run(1);
        rig_input.ui = (UiInput){0};
        rig_input.commands[0].held = 0;
        rig_run(15);
    }
}

TEST(hints_name_what_is_in_the_players_hands)
{
    const char *all = "{stick}/{fire}/{missile}/{flare}/{up}/{pause}";
    rig_start("", "--game rocks");
    assert_string_equal(hint(all), "ARROWS/Z/X/C/UP/ESCAPE");
    assert_string_equal(machine->names.invitation, "PRESS 2");
    use(DEVICE_KEYBOARD, (const char *[]){"W", "S", "A", "D", "LEFT SHIFT", "K", "L"}, 7);
    assert_string_equal(hint("{stick}/{fire}/{up}"), "WASD/LEFT SHIFT/W");
    use(DEVICE_PAD, (const char *[]){"UP", "", "", "", "CROSS", "CIRCLE", "SQUARE", "START"}, 8);
    assert_string_equal(hint(all), "STICK/CROSS/CIRCLE/SQUARE/UP/START");
    use(DEVICE_ENCODER, (const char *[]){"UP", "", "", "", "BUTTON 1", "BUTTON 5"}, 6);
    assert_string_equal(hint("{stick}/{fire}/{missile}"), "THE STICK/BUTTON 1/BUTTON 5");
    use(DEVICE_MOUSE, (const char *[]){"UP", "", "", "", "LEFT CLICK"}, 5);
    assert_string_equal(hint("{stick}/{fire}/{up}"), "MOUSE/LEFT CLICK/WHEEL UP");
    use(DEVICE_TOUCH, (const char *[]){"UP", "", "", "", "TOUCH"}, 5);
    assert_string_equal(hint(all), "TOUCH/FIRE/MISSILE/FLARE/GO/II");
}

TEST(a_kiosks_keyboard_is_a_panel_until_it_is_typed_on)
{
    rig_start("[cabinet]\nkiosk = yes\n", "--game raid");
    assert_string_equal(hint("{fire}"), "BUTTON 1");
    type("z");
    assert_string_equal(hint("{fire}"), "Z");
}

TEST(the_pause_menus_controls_offer_the_layout_for_two_but_not_in_a_kiosk)
{
    rig_start("", "--game raid");
    rig_tap(ACTION_PAUSE);
    rig_choose("CONTROLS");
    rig_choose("TWO-PLAYER KEYS");
    rig_restart("", "");
    assert_int_equal(machine_setting(machine, SETTING_TWO_PLAYER_KEYS), 1);
    rig_start("[cabinet]\nkiosk = yes\n", "--game raid");
    rig_tap(ACTION_PAUSE);
    rig_choose("CONTROLS");
    assert_int_equal(machine->menu.count, 1);
}

// Each beats the last, so it is always the first of the table.
static void come_to_sign(void)
{
    static int score;
    rig_sign_any_score();
    gameplay_prepare(machine, MODE_ROCKS, DIFFICULTY_NORMAL);
    gameplay_start(machine, 1);
    host_go(&host, GO(SCREEN_PLAY));
    machine->session.world.players[0].score = score += 10;
    rig_run(1);
    host_go(&host, gameplay_finish(machine));
    assert_int_equal(machine->route.screen, SCREEN_INITIALS);
    rig_run(SECONDS(1));
}

static void assert_signed(const char *initials)
{
    rig_run(SECONDS(1));
    assert_int_equal(machine->route.screen, SCREEN_TOP_TEN);
    assert_string_equal(machine_score(machine, 0)->initials, initials);
}

TEST(initials_are_typed_whatever_else_their_keys_do)
{
    static const char *const cases[][2] = {
        {"dan\n", "DAN"}, {"dx\b\bjo\n", "JO-"}, {"zak\n", "ZAK"},   {"xzy\n", "XZY"},
        {"liz\n", "LIZ"}, {"r1d\n", "R1D"},      {"a?bcd\n", "ABD"}, {"\bzz\n", "ZZ-"},
    };
    for (int offered = 0; offered < 2; offered++) {
        rig_start("", "");
        for (int i = 0; i < COUNT_OF(cases); i++) {
            memcpy(machine->saved.profile.initials[0], offered ? "OLD" : "\0\0\0",
                   INITIALS_LENGTH + 1);
            come_to_sign();
            type(cases[i][0]);
            assert_signed(cases[i][1]);
        }
    }
}

TEST(a_whole_name_and_enter_may_come_in_one_slow_frame)
{
    rig_start("", "");
    come_to_sign();
    rig_input.ui = (UiInput){.keystroke_count = 3,
                             .keystrokes = {{'a', .is_text = true},
                                            {'l', .is_text = true},
                                            {TYPED_ENTER, .is_text = true}}};
    rig_input.press.happened = true;
    rig_tap(ACTION_START);
    assert_signed("AL-");
}

TEST(one_press_takes_the_last_initials_even_after_a_restart)
{
    rig_start("", "");
    come_to_sign();
    type("dan\n");
    rig_restart("", "");
    come_to_sign();
    type("\n");
    assert_signed("DAN");
    come_to_sign();
    type("z");
    assert_signed("DAN");
    come_to_sign();
    rig_tap(ACTION_FIRE);
    assert_signed("DAN");
}

TEST(somebody_who_walks_away_is_not_given_the_last_initials)
{
    rig_start("", "");
    come_to_sign();
    type("dan\n");
    come_to_sign();
    rig_run_until(SCREEN_TOP_TEN);
    assert_signed("---");
}

TEST(arrows_z_and_x_work_the_grid)
{
    rig_start("", "");
    come_to_sign();
    type("z");
    rig_tap(ACTION_RIGHT);
    type("zzx");
    rig_tap(ACTION_DOWN);
    type("zz");
    assert_signed("ABJ");
    come_to_sign();
    rig_tap(ACTION_RIGHT);
    type("zzzz");
    assert_signed("AAA");
}

TEST(a_key_that_is_still_down_from_the_game_types_nothing)
{
    rig_start("", "");
    come_to_sign();
    rig_input.ui = (UiInput){.keystroke_count = 1, .keystrokes = {{'d', .is_text = true}}};
    rig_run(10);
    type("\n");
    assert_signed("---");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lesson_is_offered_once_and_leads_to_the_menu),
        cmocka_unit_test(an_offer_that_nobody_answers_is_made_again_but_not_one_declined),
        cmocka_unit_test(the_offer_is_in_the_way_of_no_coin_op_and_no_cabinets_fire_button),
        cmocka_unit_test(hints_name_what_is_in_the_players_hands),
        cmocka_unit_test(a_kiosks_keyboard_is_a_panel_until_it_is_typed_on),
        cmocka_unit_test(the_pause_menus_controls_offer_the_layout_for_two_but_not_in_a_kiosk),
        cmocka_unit_test(initials_are_typed_whatever_else_their_keys_do),
        cmocka_unit_test(a_whole_name_and_enter_may_come_in_one_slow_frame),
        cmocka_unit_test(one_press_takes_the_last_initials_even_after_a_restart),
        cmocka_unit_test(somebody_who_walks_away_is_not_given_the_last_initials),
        cmocka_unit_test(arrows_z_and_x_work_the_grid),
        cmocka_unit_test(a_key_that_is_still_down_from_the_game_types_nothing),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_stop();
    return failed;
}
