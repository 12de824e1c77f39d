// A machine in public: the lock, coinage, what lasts for one customer, and the operator's tools.
#include "unit/unit.h"

#include "host/reports.h"
#include "machine/data/scores.h"
#include "machine/play/gameplay.h"
#include "unit/machine/rig.h"
#include "unit/machine/scratch.h"

#include <string.h>

#define KIOSK "[cabinet]\nkiosk = yes\n"
#define COIN_OP KIOSK "free_play = no\n"
#define CODE "code = 2580\n"

enum {
    SAFE_CHORD = ACTION_BIT(ACTION_MISSILE) | ACTION_BIT(ACTION_FLARE),
    SERVICE_CHORD = SAFE_CHORD | ACTION_BIT(ACTION_FIRE),
};

static uint32_t count(CounterId id)
{
    return machine->saved.audit.counts[id];
}

static void coin(int slot)
{
    rig_input.coins.slots[slot] = 1;
    rig_run(1);
}

// With the stick and fire alone. '>' is OK, after which the cursor is on 1 again.
static void key_in(const char *digits)
{
    static const char keys[] = "123456789<0>";
    for (int cursor = 0; *digits; digits++) {
        for (; keys[cursor] != *digits; cursor = (cursor + 1) % (int)strlen(keys))
            rig_tap(ACTION_RIGHT);
        rig_tap(ACTION_FIRE);
        cursor = *digits == '>' ? 0 : cursor;
    }
}

static void open_page(const char *name)
{
    rig_tap(ACTION_SERVICE);
    rig_choose(name);
}

static ScoreEntry *best_at_rocks(void)
{
    return SAVED_TABLE(&machine->saved, table_under(RULES_VERSION, MODE_ROCKS))->places;
}

TEST(setting_a_price_takes_a_code_which_then_opens_the_menu)
{
    rig_start(KIOSK, "");
    rig_hold(0, SERVICE_CHORD, SECONDS(4));
    rig_choose("COINS");
    rig_choose("FREE PLAY");
    key_in("1234>1111>258>");
    rig_tap(ACTION_MISSILE);
    assert_true(machine_setting(machine, SETTING_FREE_PLAY));
    rig_choose("FREE PLAY");
    key_in("2580>");
    rig_tap(ACTION_FIRE); // once too often
    assert_false(machine_setting(machine, SETTING_FREE_PLAY));

    rig_restart(KIOSK, "");
    rig_hold(0, SERVICE_CHORD, SECONDS(4));
    key_in("2581>");
    assert_int_equal(machine->route.screen, SCREEN_ENTER_CODE);
    key_in("2580>");
    assert_int_equal(machine->route.screen, SCREEN_SERVICE);

    rig_restart(KIOSK "code = 7391\n", ""); // the card is a way back in
    rig_hold(0, SERVICE_CHORD, SECONDS(4));
    key_in("7391>");
    assert_int_equal(machine->route.screen, SCREEN_SERVICE);
}

TEST(with_a_price_in_the_file_and_no_code_only_the_service_button_gets_in)
{
    rig_start(COIN_OP "[display]\nrotate = 180\n", "");
    rig_hold(0, SAFE_CHORD, SECONDS(4));
    rig_tap(ACTION_FIRE);
    rig_hold(0, SERVICE_CHORD, SECONDS(4));
    rig_tap(ACTION_FIRE);
    assert_int_equal(machine->route.screen, SCREEN_TITLE);
    assert_string_equal(settings_text(&machine->saved.settings, SETTING_ROTATE), "180");
    assert_string_equal(settings_text(&machine->saved.settings, SETTING_CODE), "");
    rig_hold(0, SAFE_CHORD, SECONDS(4));
    rig_tap(ACTION_SERVICE);
    assert_string_equal(settings_text(&machine->saved.settings, SETTING_ROTATE), "auto");
}

TEST(wrong_codes_bring_a_wait_that_a_power_cut_does_not_end)
{
    rig_start(COIN_OP CODE, "");
    rig_hold(0, SERVICE_CHORD, SECONDS(4));
    key_in("1>2>3>");
    rig_restart(COIN_OP CODE, "");
    rig_hold(0, SERVICE_CHORD, SECONDS(4));
    rig_tap(ACTION_FIRE);
    assert_int_equal(machine->route.screen, SCREEN_TITLE);
    rig_run(SECONDS(60));
    rig_hold(0, SERVICE_CHORD, SECONDS(4));
    key_in("2580>");
    assert_int_equal(machine->route.screen, SCREEN_SERVICE);
}

TEST(a_page_that_is_left_alone_does_not_hold_the_service_menu_open)
{
    rig_start(COIN_OP CODE, "");
    open_page("SYSTEM");
    rig_run(SECONDS(181));
    assert_int_equal(machine_screen(machine)->part, PART_ATTRACT);
}

TEST(a_chord_that_begins_with_fire_costs_no_credit)
{
    rig_start(COIN_OP CODE, "");
    coin(0);
    rig_tap(ACTION_FIRE);
    rig_input.commands[0].held = ACTION_BIT(ACTION_FIRE);
    rig_run(SECONDS(1));
    rig_hold(0, SERVICE_CHORD, SECONDS(4));
    assert_int_equal(machine->route.screen, SCREEN_ENTER_CODE);
    assert_true(count(COUNTER_CREDITS) == 1 && count(COUNTER_STARTS) == 0);
    assert_int_equal(count(COUNTER_GAMES + MODE_RAID), 0);
}

TEST(slots_have_values_and_games_and_continues_have_prices)
{
    rig_start(COIN_OP "coins_per_credit = 2\ncoin_4 = 5\ngame_price = 2\n[game]\nlives = 1\n",
              "--seed 1");
    coin(0);
    coin(0);
    rig_tap(ACTION_FIRE);
    rig_choose("ROCKS");
    assert_int_equal(machine->route.screen, SCREEN_CHOOSE);
    rig_tap(ACTION_SERVICE);
    coin(3); // on any screen
    rig_tap(ACTION_SERVICE);
    assert_true(count(COUNTER_CREDITS) == 3 && count(COUNTER_COINS_HELD) == 1);
    rig_choose("ROCKS");
    assert_int_equal(count(COUNTER_CREDITS), 1);
    assert_true(rig_run_until(SCREEN_GAME_OVER));
    rig_tap(ACTION_START);
    assert_true(machine->route.screen == SCREEN_PLAY && count(COUNTER_CREDITS) == 0);

    open_page("COINS");
    rig_choose("GIVE A CREDIT");
    assert_true(count(COUNTER_CREDITS) == 1 && count(COUNTER_SERVICE_CREDITS) == 1);
    rig_choose("CLEAR CREDITS");
    rig_choose("YES");
    assert_true(count(COUNTER_CREDITS) == 0 && count(COUNTER_COINS_HELD) == 0);
    assert_true(count(COUNTER_COINS) == 3 && count(COUNTER_SLOT_COINS + 3) == 1);
}

TEST(a_customers_choices_last_for_that_customer)
{
    rig_start(KIOSK "[audio]\nvolume = 20\n", "--seed 1");
    rig_sign_any_score();
    rig_tap(ACTION_FIRE);
    rig_choose("OPTIONS");
    rig_choose("SLOW SPEED");
    rig_tap(ACTION_MISSILE);
    rig_choose("ROCKS");
    assert_int_equal(machine->session.setup.assists, ASSIST_SLOW);
    machine->session.world.players[0].score = 500;
    rig_run(1);
    rig_tap(ACTION_PAUSE);
    rig_move_to("VOLUME");
    rig_hold(0, ACTION_BIT(ACTION_RIGHT), SECONDS(2));
    assert_int_equal(machine_setting(machine, SETTING_VOLUME), 20);
    rig_tap(ACTION_LEFT);
    assert_int_equal(machine_setting(machine, SETTING_VOLUME), 15);
    rig_choose("END GAME");
    rig_run(SECONDS(1));
    rig_tap(ACTION_FIRE);
    rig_tap(ACTION_START);
    assert_string_equal(best_at_rocks()->initials, "A--");

    rig_run(1);
    assert_true(machine_setting(machine, SETTING_VOLUME) == 20 &&
                !machine_setting(machine, SETTING_SLOW));
    rig_tap(ACTION_FIRE);
    rig_choose("ROCKS");
    machine->session.world.players[0].score = 600;
    rig_run(1);
    host_go(&host, gameplay_finish(machine));
    rig_run(SECONDS(1));
    rig_tap(ACTION_START);
    assert_string_equal(best_at_rocks()->initials, "---"); // the last stranger's were not offered
}

TEST(with_one_game_a_coin_and_start_play_it)
{
    rig_start(COIN_OP "hide = Rocks, raid endless,duel, blitz\n", "");
    rig_run(1);
    assert_int_equal(machine->session.world.mode, MODE_EVADE);
    coin(0);
    rig_tap(ACTION_START);
    assert_true(machine->route.screen == SCREEN_PLAY && machine->session.world.mode == MODE_EVADE);

    rig_start(COIN_OP, "");
    open_page("GAMES");
    rig_choose("CUSTOMERS");
    for (int entry = 0; entry < ENTRY_COUNT; entry++) {
        if (entry != MODE_DUEL)
            rig_tap(ACTION_RIGHT);
        rig_tap(ACTION_DOWN);
    }
    rig_choose("DUEL"); // the last game stays
    rig_restart(COIN_OP, "");
    assert_true(rig_run_until(SCREEN_DEMO) && rig_run_until(SCREEN_TITLE));
    coin(0);
    rig_tap(ACTION_FIRE);
    assert_true(machine->route.screen == SCREEN_PLAY && machine->session.world.mode == MODE_DUEL);
}

TEST(a_tournament_keeps_the_old_scores_and_one_score_can_be_deleted)
{
    rig_start("", "");
    best_at_rocks()[0] = (ScoreEntry){"OLD", 900, .replay_slot = NO_SLOT};
    best_at_rocks()[1] = (ScoreEntry){"BAD", 500, .replay_slot = NO_SLOT};
    open_page("SCORES");
    rig_choose("START A TOURNAMENT");
    rig_choose("YES");
    assert_int_equal(best_at_rocks()->score, 0);
    best_at_rocks()[0] = (ScoreEntry){"NEW", 700, .replay_slot = NO_SLOT};
    rig_restart("", "");
    open_page("SCORES");
    rig_choose("END THE TOURNAMENT");
    rig_choose("YES");
    rig_choose("DELETE A SCORE");
    rig_choose(" 3 BAD");
    rig_choose("YES");
    rig_restart("", "");
    const ScoreEntry *places = best_at_rocks();
    assert_true(places[0].score == 900 && places[1].score == 700 && places[2].score == 0);
}

TEST(rude_initials_never_reach_the_table)
{
    assert_true(initials_are_rude("A55") && initials_are_rude("F-U") && initials_are_rude("FVK"));
    assert_false(initials_are_rude("SAS") || initials_are_rude("AS") || initials_are_rude(""));
    rig_start("", "--game rocks");
    rig_sign_any_score();
    machine->session.world.players[0].score = 500;
    rig_run(1);
    host_go(&host, gameplay_finish(machine));
    rig_run(SECONDS(1));
    rig_tap(ACTION_FIRE);
    for (int letter = 'A'; letter < 'S'; letter++)
        rig_tap(ACTION_RIGHT);
    rig_tap(ACTION_FIRE);
    rig_tap(ACTION_FIRE);
    rig_tap(ACTION_START);
    assert_int_equal(machine->route.screen, SCREEN_INITIALS);
    assert_string_equal(best_at_rocks()->initials, "---");
}

TEST(a_museum_limits_a_go_offers_the_lesson_to_each_visitor_and_sleeps)
{
    rig_start(KIOSK "time_limit = 1\noffer_lesson = always\nsleep_after = 5\n", "--seed 1");
    for (int visitor = 0; visitor < 2; visitor++) {
        rig_tap(ACTION_FIRE);
        rig_choose("NO THANKS");
        rig_choose("ROCKS");
        while (machine->route.screen == SCREEN_PLAY) {
            machine->session.world.players[0].lives = 3;
            machine->session.world.players[0].score = 500;
            rig_run(1);
        }
        rig_run(SECONDS(2));
        assert_between(machine->session.world.tick, SECONDS(59), SECONDS(60));
        assert_true(machine->route.screen == SCREEN_GAME_OVER && !gameplay_may_continue(machine));
        assert_true(best_at_rocks()[visitor].score >= 500);
        assert_true(rig_run_until(SCREEN_TITLE));
    }
    rig_run(SECONDS(4 * 60));
    assert_false(rig_display_asked.asleep);
    rig_run(SECONDS(60));
    assert_true(rig_display_asked.asleep);
    rig_tap(ACTION_FIRE);
    assert_true(!rig_display_asked.asleep && machine->route.screen == SCREEN_TITLE);
}

static const char *audit_csv(void)
{
    static char text[4096];
    FILE *out = fmemopen(text, sizeof text, "w");
    audit_print_csv(&machine->saved, out);
    fclose(out);
    return text;
}

TEST(no_reset_touches_the_lifetime_totals_and_the_venue_stays_text)
{
    const char *file = COIN_OP "venue = =2+\"Bob\", Ltd\n";
    rig_start(file, "--seed 1");
    coin(0);
    coin(0);
    rig_tap(ACTION_FIRE);
    rig_choose("ROCKS");
    machine->session.world.players[0].score = 500;
    rig_run(SECONDS(10));
    gameplay_end(machine);
    uint32_t best = best_at_rocks()->score;
    open_page("AUDIT");
    rig_choose("RESET COUNTERS");
    rig_choose("YES");
    coin(0);
    assert_non_null(
        strstr(audit_csv(), "venue,\"'=2+\"\"Bob\"\", Ltd\",\ncredits_held,2,\ncoins,1,3\n"));

    rig_restart(file, "");
    open_page("BACKUPS");
    rig_choose("FACTORY RESET");
    rig_choose("YES");
    rig_restart(file, "");
    assert_non_null(strstr(audit_csv(), "credits_held,0,\ncoins,0,3\n"));
    assert_non_null(strstr(audit_csv(), "games/rocks,0,1\n"));
    assert_non_null(strstr(audit_csv(), "mean_seconds/rocks,0,10\n"));
    assert_int_equal(best_at_rocks()->score, 0);

    rig_stop();
    char backup[STORAGE_PATH_MAX];
    storage_path(backup, "%s", scratch_path("data/before-reset.sav"));
    assert_int_equal(rename(backup, scratch_path("data/heatlock2.sav")), 0);
    rig_restart(file, "");
    assert_int_equal(best_at_rocks()->score, best);
    assert_int_equal(count(COUNTER_COINS), 3);
}

TEST(the_lesson_and_the_range_do_not_count_as_the_game_that_must_stay)
{
    rig_start(KIOSK "hide = rocks, raid, endless, evade, blitz, duel\n", "");
    assert_true(machine->notices.count == 1 && machine_setting(machine, SETTING_HIDE) == 0);

    rig_start("[cabinet]\nhide = rocks, raid, endless, evade, blitz\n", "");
    open_page("GAMES");
    rig_choose("CUSTOMERS");
    rig_choose("DUEL");
    const MenuRow *row = &machine->menu.rows[rig_row("DUEL")];
    assert_string_equal(row->value, "SHOWN");
    assert_non_null(strstr(row->hint, "last game"));
}

TEST(good_news_is_shown_and_is_not_kept_among_the_messages)
{
    rig_start("", "");
    host_go(&host, (Route){SCREEN_CHOOSE_CODE, .setting = SETTING_CODE});
    for (const char *key = "2580"; *key; key++) {
        rig_input.ui =
            (UiInput){.keystroke_count = 1, .keystrokes = {{(uint8_t)*key, .is_text = true}}};
        rig_input.press.happened = true;
        rig_run(1);
    }
    rig_input = (Input){0};
    rig_tap(ACTION_START);
    assert_string_equal(notice_current(&machine->notices), "the code is set");
    assert_int_equal(machine->notices.count, 0);
    rig_run(SECONDS(5));
    assert_null(notice_current(&machine->notices));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(setting_a_price_takes_a_code_which_then_opens_the_menu),
        cmocka_unit_test(with_a_price_in_the_file_and_no_code_only_the_service_button_gets_in),
        cmocka_unit_test(wrong_codes_bring_a_wait_that_a_power_cut_does_not_end),
        cmocka_unit_test(a_page_that_is_left_alone_does_not_hold_the_service_menu_open),
        cmocka_unit_test(a_chord_that_begins_with_fire_costs_no_credit),
        cmocka_unit_test(slots_have_values_and_games_and_continues_have_prices),
        cmocka_unit_test(a_customers_choices_last_for_that_customer),
        cmocka_unit_test(with_one_game_a_coin_and_start_play_it),
        cmocka_unit_test(a_tournament_keeps_the_old_scores_and_one_score_can_be_deleted),
        cmocka_unit_test(rude_initials_never_reach_the_table),
        cmocka_unit_test(a_museum_limits_a_go_offers_the_lesson_to_each_visitor_and_sleeps),
        cmocka_unit_test(no_reset_touches_the_lifetime_totals_and_the_venue_stays_text),
        cmocka_unit_test(the_lesson_and_the_range_do_not_count_as_the_game_that_must_stay),
        cmocka_unit_test(good_news_is_shown_and_is_not_kept_among_the_messages),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    rig_stop();
    return failures;
}
