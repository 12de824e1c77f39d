// The way to a game and to the next: presses, scores to beat, first medals, and games seen again.
#include "unit/unit.h"

#include "game/rules/ruleset.h"
#include "machine/career/medals.h"
#include "machine/play/gameplay.h"
#include "unit/machine/rig.h"

#include <string.h>

#define ONE_LIFE "[game]\nlives = 1\n"

static Session *const session = &host.machine.session;
static World *const world = &host.machine.session.world;
static Player *const player = &host.machine.session.world.players[0];

static void start(const char *settings, const char *game)
{
    rig_start(settings, "--seed 1 --size 480x270");
    host.draws = false;
    rig_tap(ACTION_FIRE);
    rig_choose(game);
}

static void lose_with(int score)
{
    rig_run(2);
    player->score = score;
    Actor *ship = actor_find(world, player->ship);
    player_lose_ship(world, ship, actor_spawn(world, KIND_SEEKER_LEAD, ship->at));
    rig_run(1);
}

// Within a tick of play, so that the buttons are carried over as they are for a player.
static void crash(void)
{
    while (machine->route.screen == SCREEN_PLAY) {
        Actor *ship = actor_find(world, player->ship);
        ship->arriving = player->shield_ticks = 0;
        actor_spawn(world, KIND_HOSTILE_SHOT, ship->at);
        rig_run(1);
    }
}

static void let_a_bot_play(BotLevel level, int ticks)
{
    static Bot bot;
    bot_start(&bot, level, 0, 1);
    for (; ticks > 0 && machine->route.screen == SCREEN_PLAY; ticks--) {
        rig_input.commands[0] = bot_command(&bot, world);
        rig_run(1);
    }
    rig_input = (Input){0};
}

TEST(two_presses_go_from_the_title_to_playing)
{
    static const char *const games[] = {"RAID", "EVADE", "ROCKS", "DUEL"};
    for (int i = 0; i < 3 * COUNT_OF(games); i++) {
        int way = i % 3;
        rig_start("", "");
        host.draws = false;
        machine->launch.headless = false;
        machine->saved.profile.lesson_offered = true;
        int presses = 0;
        for (; presses < 10 && machine->route.screen != SCREEN_PLAY; presses++) {
            bool at_menu = machine->route.screen == SCREEN_CHOOSE;
            if (way == 2) {
                at_menu ? rig_click_on(games[i / 3]) : rig_click((Point){5, 5});
                continue;
            }
            if (at_menu)
                rig_move_to(games[i / 3]);
            rig_tap(way ? ACTION_START : ACTION_FIRE);
        }
        assert_int_equal(presses, 2);
    }
}

TEST(one_press_within_a_second_goes_from_the_last_ship_to_playing)
{
    static const char *const games[] = {"RAID", "EVADE", "ROCKS"};
    for (int i = 0; i < 2 * COUNT_OF(games); i++) {
        bool by_start = i % 2;
        start(ONE_LIFE, games[i / 2]);
        player->score = 500000;
        rig_input.commands[0].held = ACTION_BIT(ACTION_FIRE);
        rig_run(SECONDS(4));
        crash();
        rig_run(by_start ? 0 : SECONDS(1) / 2); // a player takes a moment to let go
        rig_input.commands[0].held = 0;
        rig_run(by_start ? 1 : SECONDS(1) / 2 - 4);
        rig_tap(by_start ? ACTION_START : ACTION_FIRE);
        assert_true(machine->route.screen == SCREEN_PLAY && world->tick <= 2 &&
                    player_is_in(player));
        assert_int_equal(machine->saved.audit.counts[COUNTER_CONTINUES], 0);
    }
}

TEST(every_score_of_a_sitting_is_signed_once_at_its_end)
{
    start(ONE_LIFE, "RAID");
    const int scores[] = {30000, 50000, 20};
    for (int i = 0; i < COUNT_OF(scores); i++) {
        lose_with(scores[i]);
        rig_run(SECONDS(1));
        rig_choose(i + 1 < COUNT_OF(scores) ? "PLAY AGAIN" : "END GAME");
    }
    assert_int_equal(machine->route.screen, SCREEN_INITIALS);
    rig_run(SECONDS(1));
    rig_tap(ACTION_FIRE);
    rig_tap(ACTION_START);
    assert_int_equal(machine->route.screen, SCREEN_TOP_TEN);
    assert_true(strstr(rig_printed_scores(), "1 A-- 50000") &&
                strstr(rig_printed_scores(), "2 A-- 30000"));

    // Switching off in the middle of a sitting leaves the last initials.
    rig_tap(ACTION_FIRE);
    rig_tap(ACTION_FIRE);
    lose_with(70000);
    rig_tap(ACTION_START);
    rig_restart("", "");
    assert_non_null(strstr(rig_printed_scores(), "raid 1 A-- 70000"));
}

TEST(in_public_a_prompt_press_goes_again_and_a_late_one_signs_first)
{
    start(ONE_LIFE "[cabinet]\nkiosk = yes\n", "RAID");
    lose_with(900000);
    rig_run(SECONDS(1));
    rig_tap(ACTION_FIRE);
    assert_int_equal(machine->route.screen, SCREEN_PLAY);
    lose_with(0);
    rig_run(SECONDS(8));
    rig_tap(ACTION_FIRE);
    assert_int_equal(machine->route.screen, SCREEN_INITIALS);
    rig_run(SECONDS(1));
    rig_tap(ACTION_FIRE);
    rig_tap(ACTION_START);
    assert_int_equal(machine->route.screen, SCREEN_PLAY);
    assert_non_null(strstr(rig_printed_scores(), "1 A-- 900000"));
}

TEST(empty_places_have_scores_to_beat_which_are_in_no_file)
{
    start(ONE_LIFE, "RAID");
    int par = modes[MODE_RAID].par;
    assert_int_equal(gameplay_score_to_beat(machine), par / 20);
    player->score = par / 2;
    assert_int_equal(gameplay_score_to_beat(machine), par * 6 / 10);
    player->score = par;
    assert_int_equal(gameplay_score_to_beat(machine), 0);
    player->score = 0;
    lose_with(500);
    rig_run(SECONDS(1));
    rig_choose("END GAME");
    assert_int_equal(machine->route.screen, SCREEN_TOP_TEN); // too low to sign
    rig_run(SECONDS(1));
    assert_true(rig_row("TO BEAT") == 1 && rig_row(" 1 ---") == machine->menu.cursor);
    rig_restart("", "");
    assert_ptr_equal(strstr(rig_printed_scores(), "raid 1 --- 500 "), rig_printed_scores());
    assert_string_equal(strchr(rig_printed_scores(), '\n'), "\n");
}

TEST(the_card_plays_the_best_chain_and_waits_at_home_but_not_in_a_kiosk)
{
    start(ONE_LIFE, "EVADE");
    let_a_bot_play(BOT_NOVICE, SECONDS(600));
    rig_run(SECONDS(2));
    assert_true(session_shows_highlight(session) && player->stats.best_chain > 3);
    uint32_t hash = world_hash(world);
    int longest = 0;
    for (int tick = 0; tick < SECONDS(60); tick++) {
        rig_run(1);
        longest = int_max(longest, highlight_world(&session->highlight)->players[0].chain);
    }
    assert_int_equal(longest, player->stats.best_chain);
    assert_int_equal(world_hash(world), hash);
    rig_choose("CONTINUE");
    assert_true(session_has_player(session, 0) && !session_shows_highlight(session));

    start(ONE_LIFE "[cabinet]\nkiosk = yes\n", "EVADE");
    lose_with(0);
    rig_run(SECONDS(21));
    assert_int_equal(machine_screen(machine)->part, PART_ATTRACT);
}

TEST(a_first_game_gives_one_medal_or_two)
{
    static const char *const games[] = {"RAID", "EVADE", "ROCKS"};
    for (int i = 0; i < 2 * COUNT_OF(games); i++) {
        start("", games[i / 2]);
        if (i % 2)
            let_a_bot_play(BOT_NOVICE, SECONDS(600));
        rig_input.commands[0].held = ACTION_BIT(ACTION_FIRE) | ACTION_BIT(ACTION_LEFT);
        assert_true(rig_run_until(SCREEN_GAME_OVER));
        int count = medal_count(machine->saved.progress.medals);
        if (count < 1 || count > 2)
            fail_msg("%s, %s: %#x", games[i / 2], i % 2 ? "the novice bot" : "two keys",
                     machine->saved.progress.medals);
    }
}

static void seek(Action direction, int presses)
{
    while (presses-- > 0)
        rig_tap(direction);
    while (session->seeking)
        rig_run(1);
}

TEST(a_replay_is_sought_both_ways_to_the_same_world_and_escape_leaves_it)
{
    start("[game]\nlives = 9\n", "ROCKS");
    let_a_bot_play(BOT_EXPERT, SECONDS(110));
    host_go(&host, gameplay_finish(machine));
    rig_run(1);
    archive_flush(&host.archive);
    host_go(&host, (Route){SCREEN_WATCH, .rank = 1});
    rig_run(SECONDS(7));
    rig_tap(ACTION_FIRE);
    uint32_t tick = world->tick, hash = world_hash(world);
    for (int presses = 1; presses <= 19; presses += 18) {
        seek(ACTION_RIGHT, presses);
        assert_int_equal(world->tick, tick + presses * SECONDS(5));
        uint32_t later = world_hash(world);
        seek(ACTION_LEFT, 1);
        seek(ACTION_RIGHT, 1);
        assert_int_equal(world_hash(world), later);
        for (int left = presses; left > 0; left--) {
            uint32_t from = world->tick;
            rig_input.commands[0].held = ACTION_BIT(ACTION_LEFT);
            rig_run(1);
            assert_true(world->tick + SECONDS(15) >= from); // it has not gone back to the start
            rig_hold(0, 0, 1);
            seek(ACTION_LEFT, 0);
        }
        assert_true(world->tick == tick && world_hash(world) == hash);
    }
    seek(ACTION_LEFT, 3);
    assert_int_equal(world->tick, 0);
    seek(ACTION_RIGHT, 30);
    assert_true(machine->route.screen == SCREEN_WATCH && !session->replay.astray);
    rig_tap(ACTION_PAUSE);
    assert_int_equal(machine->route.screen, SCREEN_SCORES);
}

TEST(a_ship_stays_put_after_the_click_that_started_it_and_can_reach_the_edge)
{
    static const char *const games[] = {"RAID", "EVADE"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        rig_start("", "--seed 1");
        rig_tap(ACTION_FIRE);
        rig_click_on(games[i]);
        Vec spawn = world_game(world)->spawn_point(world, 0);
        rig_input.commands[0].pointer_x++;
        rig_run(SECONDS(2));
        const Actor *ship = actor_peek(world, player->ship);
        assert_true(vec_within(vec_sub(ship->at, spawn), FIXED(4)));
        player->shield_ticks = SECONDS(10);
        rig_input.commands[0].pointer_x = rig_input.commands[0].pointer_y = 0;
        rig_run(SECONDS(4));
        assert_true(vec_within(ship->at, FIXED(30)));
    }
}

TEST(options_open_a_players_pages_at_home_and_ask_for_the_code_in_public)
{
    start("", "OPTIONS");
    rig_choose("SOUND");
    rig_choose("VOLUME");
    rig_tap(ACTION_PAUSE);
    assert_int_equal(machine->route.screen, SCREEN_OPTIONS);
    rig_choose("SERVICE MENU");
    rig_choose("AUDIT");

    start("[cabinet]\npublic = yes\ncode = 2580\nhide = hangar\n", "OPTIONS");
    assert_int_equal(machine->menu.count, 2);
    rig_choose("SERVICE MENU");
    assert_int_equal(machine->route.screen, SCREEN_ENTER_CODE);
}

TEST(a_hidden_games_variant_takes_its_picture)
{
    start("[cabinet]\nhide = raid, rocks, duel, range\n", "ENDLESS RAID");
    assert_int_equal(world->mode, MODE_ENDLESS);
    host_go(&host, GO(SCREEN_CHOOSE));
    assert_int_equal(rig_row("MORE"), 2);
    rig_choose("LESSON");
    assert_int_equal(world->mode, MODE_LESSON);
}

TEST(with_a_credit_in_hand_start_goes_again_and_after_a_coin_it_continues)
{
    for (int i = 1; i < 4; i++) {
        int in_hand = i % 2, coins = i / 2;
        rig_start(ONE_LIFE "[cabinet]\nfree_play = no\n", "--seed 1");
        audit_add(&machine->saved.audit, COUNTER_CREDITS, 1 + in_hand);
        rig_tap(ACTION_FIRE);
        rig_choose("RAID");
        lose_with(900000);
        if (coins)
            rig_tap(ACTION_COIN);
        rig_tap(ACTION_START);
        assert_int_equal(machine->route.screen, SCREEN_PLAY);
        assert_int_equal(machine->saved.audit.counts[COUNTER_CONTINUES], coins);
    }
}

static int ticks_of_tapping_to_play(void)
{
    int ticks = 0;
    for (; ticks < SECONDS(10) && machine->route.screen != SCREEN_PLAY; ticks += 10)
        rig_hold(0, ticks % 20 ? 0 : ACTION_BIT(ACTION_FIRE), 9);
    return ticks;
}

TEST(tapping_goes_again_unless_it_began_in_play)
{
    start(ONE_LIFE "[cabinet]\nkiosk = yes\n", "RAID");
    rig_input.commands[0].held = ACTION_BIT(ACTION_FIRE);
    crash();
    assert_between(ticks_of_tapping_to_play(), 30, SECONDS(1) + 10);

    start(ONE_LIFE, "RAID");
    for (int tap = 0; tap < 5; tap++)
        rig_hold(0, ACTION_BIT(ACTION_FIRE), 9);
    crash();
    assert_int_equal(ticks_of_tapping_to_play(), SECONDS(10));
    rig_run(SECONDS(1));
    rig_choose("CONTINUE");
    assert_int_equal(machine->saved.audit.counts[COUNTER_CONTINUES], 1);
}

TEST(a_missile_does_not_end_the_game_of_a_player_who_is_still_holding_fire)
{
    start(ONE_LIFE, "RAID");
    rig_input.commands[0].held = ACTION_BIT(ACTION_FIRE);
    rig_run(SECONDS(1));
    crash();
    rig_run(SECONDS(1));
    rig_input.commands[0].held |= ACTION_BIT(ACTION_MISSILE);
    rig_run(2);
    assert_int_equal(machine->route.screen, SCREEN_GAME_OVER);
}

TEST(a_stick_that_is_still_held_from_play_leaves_the_cursor_on_play_again)
{
    start(ONE_LIFE, "RAID");
    rig_input.commands[0].held = ACTION_BIT(ACTION_DOWN);
    rig_run(SECONDS(1));
    crash();
    for (int tick = 0; tick < SECONDS(2); tick++) {
        rig_run(1);
        assert_int_equal(machine->menu.cursor, rig_row("PLAY AGAIN"));
    }
}

TEST(tapping_through_a_time_limit_spends_no_credit)
{
    rig_start("[cabinet]\nfree_play = no\ntime_limit = 1\n", "--seed 1");
    audit_add(&machine->saved.audit, COUNTER_CREDITS, 2);
    rig_tap(ACTION_FIRE);
    rig_choose("RAID");
    machine->cabinet.go_ticks = SECONDS(58);
    for (int tap = 0; tap < 30; tap++)
        rig_hold(0, ACTION_BIT(ACTION_FIRE), 9);
    assert_int_equal(machine->route.screen, SCREEN_GAME_OVER);
}

TEST(a_mouse_left_over_end_game_goes_on_playing_until_it_is_moved)
{
    for (int i = 0; i < 4; i++) {
        bool pauses = i % 2, moves = i / 2;
        start(ONE_LIFE, "RAID");
        rig_input.labels[0].kind = DEVICE_MOUSE;
        Point row = {0};
        for (int go = 0; go < 2; go++) {
            rig_input.commands[0] = (Command){
                .pointing = true, .pointer_x = (int16_t)row.x, .pointer_y = (int16_t)row.y};
            rig_run(1);
            pauses ? rig_tap(ACTION_PAUSE) : crash();
            rig_run(SECONDS(1));
            row = rect_centre(menu_row_rect(&machine->menu, rig_row("END GAME")));
            if (go == 0)
                rig_tap(ACTION_START);
        }
        rig_click((Point){row.x + (moves ? 20 : 1), row.y});
        assert_int_equal(machine->route.screen, moves ? SCREEN_TOP_TEN : SCREEN_PLAY);
    }
}

TEST(no_score_to_beat_is_skipped_and_ranks_are_those_that_are_printed)
{
    int par = modes[MODE_RAID].par;
    start(ONE_LIFE, "RAID");
    const int scores[] = {500, par * 7 / 10};
    for (int i = 0; i < COUNT_OF(scores); i++) {
        lose_with(scores[i]);
        rig_tap(ACTION_START);
    }
    const int ladder[] = {500,          par / 20,     par / 10, par * 3 / 20, par / 5,
                          par * 3 / 10, par * 4 / 10, par / 2,  par * 6 / 10, par * 7 / 10,
                          par * 8 / 10, par,          0};
    for (int i = 0; i < COUNT_OF(ladder); i++) {
        assert_int_equal(gameplay_score_to_beat(machine), ladder[i]);
        player->score = ladder[i];
    }
    machine->table = session_table(session);
    host_go(&host, GO(SCREEN_SCORES));
    assert_true(rig_row(" 1 ---") == 3 && rig_row(" 2 ---") == TABLE_PLACES);
    assert_non_null(strstr(rig_printed_scores(), "raid 2 --- 500 "));
}

TEST(a_low_score_is_signed_if_it_beats_an_earlier_best)
{
    start(ONE_LIFE, "RAID");
    const int scores[] = {500, 400, 800};
    for (int i = 0; i < COUNT_OF(scores); i++) {
        lose_with(scores[i]);
        rig_run(SECONDS(1));
        rig_choose("END GAME");
        assert_int_equal(machine->route.screen, i == 2 ? SCREEN_INITIALS : SCREEN_TOP_TEN);
        rig_tap(ACTION_FIRE);
        rig_tap(ACTION_FIRE);
    }
}

TEST(the_card_never_hides_the_ship_of_the_best_chain)
{
    static const char *const sizes[] = {"320x240", "480x270", "270x480"};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        char arguments[32];
        snprintf(arguments, sizeof arguments, "--seed 1 --size %s", sizes[i]);
        rig_start(ONE_LIFE, arguments);
        host.draws = false;
        rig_tap(ACTION_FIRE);
        rig_choose("EVADE");
        let_a_bot_play(BOT_NOVICE, SECONDS(600));
        rig_run(SECONDS(3));
        assert_true(session_shows_highlight(session));
        // The menu is at the foot of the card.
        Rect card = machine->menu.area;
        card = rect_union(card, rect_moved(card, (Point){0, card.height - PAGE_SIZE_PIXELS}));
        for (int tick = 0; tick < CLIP_TICKS_MAX; tick++) {
            rig_run(1);
            const World *shown = highlight_world(&session->highlight);
            const Actor *ship = actor_peek(shown, shown->players[0].ship);
            if (!ship)
                continue;
            Point at = vec_round(ship->at), pan = session->highlight.pan;
            at = (Point){at.x + pan.x, at.y + pan.y};
            assert_true(rect_contains(machine->safe_area, at) && !rect_contains(card, at));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_presses_go_from_the_title_to_playing),
        cmocka_unit_test(one_press_within_a_second_goes_from_the_last_ship_to_playing),
        cmocka_unit_test(every_score_of_a_sitting_is_signed_once_at_its_end),
        cmocka_unit_test(in_public_a_prompt_press_goes_again_and_a_late_one_signs_first),
        cmocka_unit_test(empty_places_have_scores_to_beat_which_are_in_no_file),
        cmocka_unit_test(the_card_plays_the_best_chain_and_waits_at_home_but_not_in_a_kiosk),
        cmocka_unit_test(a_first_game_gives_one_medal_or_two),
        cmocka_unit_test(a_replay_is_sought_both_ways_to_the_same_world_and_escape_leaves_it),
        cmocka_unit_test(a_ship_stays_put_after_the_click_that_started_it_and_can_reach_the_edge),
        cmocka_unit_test(options_open_a_players_pages_at_home_and_ask_for_the_code_in_public),
        cmocka_unit_test(a_hidden_games_variant_takes_its_picture),
        cmocka_unit_test(with_a_credit_in_hand_start_goes_again_and_after_a_coin_it_continues),
        cmocka_unit_test(tapping_goes_again_unless_it_began_in_play),
        cmocka_unit_test(a_missile_does_not_end_the_game_of_a_player_who_is_still_holding_fire),
        cmocka_unit_test(a_stick_that_is_still_held_from_play_leaves_the_cursor_on_play_again),
        cmocka_unit_test(tapping_through_a_time_limit_spends_no_credit),
        cmocka_unit_test(a_mouse_left_over_end_game_goes_on_playing_until_it_is_moved),
        cmocka_unit_test(no_score_to_beat_is_skipped_and_ranks_are_those_that_are_printed),
        cmocka_unit_test(a_low_score_is_signed_if_it_beats_an_earlier_best),
        cmocka_unit_test(the_card_never_hides_the_ship_of_the_best_chain),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    rig_stop();
    return failures;
}
