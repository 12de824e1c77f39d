// What comes before, between and after games: courses, seats, tallies and continues.
#include "game/modes/duel/duel.h"
#include "machine/career/results.h"
#include "machine/play/gameplay.h"
#include "unit/machine/rig.h"
#include "unit/unit.h"

#include <string.h>

#define COIN_OP "[cabinet]\nfree_play = no\n"

static World *const world = &host.machine.session.world;

static void tap(int player, Action action)
{
    rig_hold(player, ACTION_BIT(action), 1);
    rig_hold(player, 0, 1);
}

static void choose(const char *game)
{
    host_go(&host, GO(SCREEN_CHOOSE));
    rig_run(1);
    rig_choose(game);
}

static uint32_t credits(void)
{
    return machine->saved.audit.counts[COUNTER_CREDITS];
}

static void wait_for_the_card(void)
{
    assert_true(rig_run_until(SCREEN_GAME_OVER));
    rig_run(SECONDS(1));
}

static void win_match(int player)
{
    world->duel.wins[player] = DUEL_ROUNDS_TO_WIN;
    world->duel.phase = DUEL_REPLAY;
    wait_for_the_card();
}

TEST(a_course_is_chosen_played_again_and_shown_with_its_score)
{
    rig_start("", "--course 99");
    rig_open_game_menu("EVADE");
    rig_choose("BLITZ");
    rig_tap(ACTION_RIGHT);
    rig_tap(ACTION_RIGHT);
    rig_choose("START");
    assert_true(world->mode == MODE_BLITZ && world->wave == 2);
    world->players[0].score = 500;
    world->finished = true;
    wait_for_the_card();
    rig_choose("PLAY AGAIN");
    assert_true(world->mode == MODE_BLITZ && world->wave == 2 && world->tick < SECONDS(1));
    assert_non_null(strstr(rig_printed_scores(), " 500 course 2 normal"));
}

TEST(each_rival_picks_a_hull_and_the_tally_lasts_while_they_stay)
{
    rig_start("", "");
    rig_open_game_menu("DUEL");
    rig_choose("DUEL");
    tap(1, ACTION_START);
    tap(0, ACTION_RIGHT);
    tap(1, ACTION_LEFT);
    tap(0, ACTION_FIRE);
    assert_int_equal(machine->route.screen, SCREEN_JOIN);
    tap(1, ACTION_FIRE);
    assert_true(machine->route.screen == SCREEN_PLAY && machine->session.stand_ins == 0);
    win_match(1);
    rig_choose("PLAY AGAIN");
    assert_true(world->players[0].hull == HULL_EMBER && world->players[1].hull == HULL_FROST);
    win_match(1);
    rig_choose("CHANGE HULLS");
    tap(1, ACTION_LEFT);
    tap(0, ACTION_FIRE);
    tap(1, ACTION_FIRE);
    assert_int_equal(world->players[1].hull, HULL_EMBER);
    win_match(0);
    assert_true(machine->rivals.wins[0] == 1 && machine->rivals.wins[1] == 2);
}

TEST(a_second_player_starts_a_fresh_match_for_one_credit)
{
    rig_start(COIN_OP, "");
    audit_add(&machine->saved.audit, COUNTER_CREDITS, 3);
    choose("DUEL");
    assert_int_equal(machine->session.stand_ins, 2);
    world->duel.wins[0] = machine->rivals.wins[0] = 2;
    tap(1, ACTION_START);
    // Neither can lose their credit by getting up, nor start again for nothing.
    rig_run(SECONDS(1));
    tap(0, ACTION_MISSILE);
    tap(1, ACTION_MISSILE);
    rig_tap(ACTION_PAUSE);
    assert_true(machine->route.screen == SCREEN_JOIN && credits() == 1);
    assert_true(rig_run_until(SCREEN_PLAY));
    assert_true(machine->session.stand_ins == 0 && credits() == 1);
    assert_true(world->duel.wins[0] == 0 && machine->rivals.wins[0] == 0);
}

TEST(bought_seats_outlast_the_chord_and_the_service_menu)
{
    rig_start(COIN_OP, "");
    audit_add(&machine->saved.audit, COUNTER_CREDITS, 2);
    choose("DUEL");
    tap(1, ACTION_START);
    rig_run(SECONDS(1));
    rig_hold(0, PLAY_BUTTONS, SECONDS(4));
    assert_int_equal(machine->route.screen, SCREEN_JOIN);
    rig_tap(ACTION_SERVICE);
    rig_choose("EXIT");
    assert_true(rig_run_until(SCREEN_PLAY));
    assert_true(machine->session.stand_ins == 0 && credits() == 0);
}

TEST(the_last_credit_seats_whoever_asks_for_the_next_match)
{
    const char *const rows[] = {"PLAY AGAIN", "CHANGE HULLS"};
    for (int row = 0; row < COUNT_OF(rows); row++) {
        rig_start(COIN_OP, "");
        audit_add(&machine->saved.audit, COUNTER_CREDITS, 3);
        choose("DUEL");
        tap(1, ACTION_START);
        assert_true(rig_run_until(SCREEN_PLAY));
        win_match(0);
        rig_move_to(rows[row]);
        tap(1, ACTION_START);
        assert_true(rig_run_until(SCREEN_PLAY));
        assert_true(machine->session.stand_ins == 1 && credits() == 0);
    }
}

TEST(presses_that_were_meant_for_the_ship_do_nothing_to_a_seat)
{
    rig_start("", "");
    choose("DUEL");
    tap(1, ACTION_START);
    tap(0, ACTION_FIRE);
    tap(1, ACTION_FIRE);
    rig_run(SECONDS(1));
    assert_int_equal(machine->route.screen, SCREEN_JOIN);
    tap(0, ACTION_FIRE);
    assert_true(machine->route.screen == SCREEN_PLAY && machine->session.stand_ins == 0);
}

TEST(one_credit_holds_one_seat)
{
    rig_start(COIN_OP, "");
    audit_add(&machine->saved.audit, COUNTER_CREDITS, 1);
    rig_open_game_menu("DUEL");
    rig_choose("DUEL");
    tap(1, ACTION_START);
    tap(0, ACTION_FIRE);
    assert_true(machine->route.screen == SCREEN_PLAY && machine->session.stand_ins == 2);
    assert_int_equal(credits(), 0);
}

// Returns whether the run won a medal.
static bool play_run(int player, int score)
{
    machine->saved.progress.medals = 0;
    world->players[player].score = score;
    world->players[player].stats.lures = 1;
    rig_run(1);
    bool won = machine->saved.progress.medals != 0;
    world->players[player].stats.lures = 0;
    world->players[player].lives = 0;
    actor_find(world, world->players[player].ship)->gone = true;
    world->players[player].state = PLAYER_OUT;
    wait_for_the_card();
    return won;
}

TEST(a_run_after_a_continue_is_marked_and_wins_no_medal)
{
    for (int heir = 0; heir < PLAYER_COUNT; heir++) {
        rig_start("", "");
        choose("EVADE");
        assert_true(play_run(0, 100));
        assert_null(strstr(rig_printed_scores(), "continued"));
        rig_move_to("CONTINUE");
        tap(heir, ACTION_FIRE);
        assert_false(play_run(heir, 900));
        rig_restart("", "");
        assert_non_null(
            strstr(rig_printed_scores(), "evade 1 --- 900 wave 1 normal rules 2 continued\n"));
        machine->table = table_under(RULES_VERSION, MODE_EVADE);
        host_go(&host, GO(SCREEN_SCORES));
        assert_string_equal(machine->menu.rows[rig_row("---")].value, "C WAVE  1");
    }
}

TEST(a_newcomer_at_the_card_pays_for_a_game_and_gets_their_own_ship)
{
    const char *const rows[] = {"CONTINUE", "PLAY AGAIN"};
    for (int row = 0; row < COUNT_OF(rows); row++) {
        rig_start(COIN_OP "game_price = 2\ncontinue_price = 1\n", "");
        audit_add(&machine->saved.audit, COUNTER_CREDITS, 4);
        choose("EVADE");
        play_run(0, 100);
        rig_move_to(rows[row]);
        tap(1, ACTION_START);
        assert_true(machine->route.screen == SCREEN_PLAY && credits() == 0);
        assert_true(!player_is_in(&world->players[0]) && player_is_in(&world->players[1]));
    }
}

TEST(a_newcomer_waits_for_the_last_players_initials)
{
    rig_start("[cabinet]\nkiosk = yes\n", "");
    choose("EVADE");
    play_run(0, 5000000);
    tap(1, ACTION_START);
    assert_int_equal(machine->route.screen, SCREEN_INITIALS);
}

TEST(at_home_anybodys_press_plays_again_in_the_same_seat)
{
    rig_start("", "");
    host_go(&host,
            gameplay_play(machine, (Rematch){MODE_EVADE, RULES_VERSION, DIFFICULTY_NORMAL, 2}));
    play_run(1, 100);
    tap(0, ACTION_START);
    assert_true(!player_is_in(&world->players[0]) && player_is_in(&world->players[1]));
}

TEST(a_push_of_the_other_stick_does_not_take_the_credit)
{
    rig_start(COIN_OP, "");
    audit_add(&machine->saved.audit, COUNTER_CREDITS, 2);
    choose("EVADE");
    play_run(0, 100);
    rig_input.commands[1].held = ACTION_BIT(ACTION_LEFT);
    tap(0, ACTION_START);
    assert_true(player_is_in(&world->players[0]) && credits() == 0);
}

TEST(a_bot_is_called_a_bot)
{
    rig_start("", "");
    choose("DUEL");
    world->duel.wins[1] = DUEL_ROUNDS_TO_WIN - 1;
    while (!world->caption.is_result || world->duel.wins[1] < DUEL_ROUNDS_TO_WIN) {
        world->duel.wins[0] = 0;
        rig_run(1);
        assert_int_equal(machine->route.screen, SCREEN_PLAY);
    }
    rig_run(SECONDS(1) / 2);
    assert_string_equal(machine->session.view.notices.banner.headline, "THE BOT WINS");
    wait_for_the_card();
    assert_string_equal(results_title(machine), "THE BOT WINS");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_course_is_chosen_played_again_and_shown_with_its_score),
        cmocka_unit_test(each_rival_picks_a_hull_and_the_tally_lasts_while_they_stay),
        cmocka_unit_test(a_second_player_starts_a_fresh_match_for_one_credit),
        cmocka_unit_test(bought_seats_outlast_the_chord_and_the_service_menu),
        cmocka_unit_test(the_last_credit_seats_whoever_asks_for_the_next_match),
        cmocka_unit_test(presses_that_were_meant_for_the_ship_do_nothing_to_a_seat),
        cmocka_unit_test(one_credit_holds_one_seat),
        cmocka_unit_test(a_run_after_a_continue_is_marked_and_wins_no_medal),
        cmocka_unit_test(a_newcomer_at_the_card_pays_for_a_game_and_gets_their_own_ship),
        cmocka_unit_test(a_newcomer_waits_for_the_last_players_initials),
        cmocka_unit_test(at_home_anybodys_press_plays_again_in_the_same_seat),
        cmocka_unit_test(a_push_of_the_other_stick_does_not_take_the_credit),
        cmocka_unit_test(a_bot_is_called_a_bot),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    rig_stop();
    return failures;
}
