// The machine as its customers meet it.
// wrap: view_step
#include "unit/unit.h"

#include "host/files/replay_files.h"
#include "machine/play/gameplay.h"
#include "unit/machine/rig.h"
#include "unit/machine/scratch.h"

#include <string.h>
#include <sys/stat.h>

#define ONE_LIFE "[game]\nlives = 1\n"
#define KIOSK "[cabinet]\nkiosk = yes\n"
#define COINS "[cabinet]\nfree_play = no\ncoins_per_credit = 2\n"

static bool flashes_allowed; // on the last tick of a world

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
void __real_view_step(View *view, const World *world, const ViewOptions *options);

void __wrap_view_step(View *view, const World *world, const ViewOptions *options)
{
    flashes_allowed = options->flashes;
    __real_view_step(view, world, options);
}
// NOLINTEND(bugprone-reserved-identifier)

static uint32_t booked(CounterId id)
{
    return machine->saved.audit.counts[id];
}

static const ScoreEntry *best_at_rocks(int place)
{
    return &machine->saved.tables[top_ten_version(RULES_VERSION, MODE_ROCKS) - 1][MODE_ROCKS]
                .places[place];
}

static void start_rocks(void)
{
    rig_sign_any_score();
    rig_tap(ACTION_FIRE);
    rig_choose("ROCKS");
    assert_int_equal(machine->route.screen, SCREEN_PLAY);
}

// Spins and fires for a score, then charges about until everybody is out.
static void play_to_game_over(void)
{
    for (int tick = 0; machine->route.screen == SCREEN_PLAY; tick++) {
        for (int i = 0; i < PLAYER_COUNT; i++) {
            const Player *player = &machine->session.world.players[i];
            unsigned firing = ACTION_BIT(ACTION_LEFT) | (tick / 4 % 2) << ACTION_FIRE;
            unsigned charging = ACTION_BIT(ACTION_UP) | (tick % 90 < 5) << ACTION_LEFT;
            unsigned held = player->score ? charging : firing;
            rig_input.commands[i].held = player->state == PLAYER_FLYING ? (uint16_t)held : 0;
        }
        rig_run(1);
    }
    rig_input = (Input){0};
    assert_int_equal(machine->route.screen, SCREEN_GAME_OVER);
    rig_run(SECONDS(1) + 1);
}

static void play_to_initials(void)
{
    play_to_game_over();
    rig_choose("END GAME");
    assert_int_equal(machine->route.screen, SCREEN_INITIALS);
    rig_run(SECONDS(1));
}

TEST(the_attract_mode_goes_round)
{
    rig_start("", "--seed 1");
    const ScreenId cycle[] = {SCREEN_LESSON, SCREEN_DEMO, SCREEN_TOP_TEN, SCREEN_TITLE};
    for (int i = 0; i < COUNT_OF(cycle); i++) {
        for (ScreenId now = machine->route.screen; machine->route.screen == now;)
            rig_run(1);
        assert_int_equal(machine->route.screen, cycle[i]);
    }
    assert_int_equal(machine->table.mode, MODE_RAID);
    assert_int_equal(best_at_rocks(0)->score, 0);
}

TEST(a_stick_and_three_buttons_go_from_title_to_a_saved_score_and_its_replay)
{
    rig_start(ONE_LIFE, "--seed 1");
    start_rocks();
    play_to_initials();
    int score = machine->session.outcome.scores[0];
    const Action presses[] = {ACTION_FIRE, ACTION_FIRE,  ACTION_MISSILE, ACTION_DOWN,
                              ACTION_FIRE, ACTION_RIGHT, ACTION_FIRE,    ACTION_FIRE};
    for (int i = 0; i < COUNT_OF(presses); i++)
        rig_tap(presses[i]);
    assert_int_equal(machine->route.screen, SCREEN_TOP_TEN);

    rig_restart("[game]\nlives = 9\ndifficulty = hard\n", "--rotate 90");
    assert_string_equal(best_at_rocks(0)->initials, "AKL");
    assert_int_equal(best_at_rocks(0)->score, score);

    rig_tap(ACTION_FIRE);
    rig_choose("SCORES");
    rig_choose(" 1 AKL");
    rig_run(10);
    rig_tap(ACTION_FIRE);
    assert_true(flashes_allowed);
    uint32_t paused_at = machine->session.replay_ticks;
    rig_tap(ACTION_UP);
    rig_tap(ACTION_UP);
    assert_int_equal(machine->session.replay_ticks, paused_at);
    rig_tap(ACTION_FIRE);
    assert_int_equal(machine->session.replay_ticks, paused_at + 4);
    assert_false(flashes_allowed); // fast-forward would squeeze them together
    assert_true(rig_run_until(SCREEN_SCORES));
    assert_int_equal(machine->session.outcome.scores[0], score);

    host_go(&host, GO(SCREEN_DEMO));
    rig_run(3);
    assert_true(machine->session.by_replay);
    assert_int_equal(machine->notices.count, 0);
}

TEST(a_lost_replay_is_reported_and_the_demo_does_without)
{
    rig_start(ONE_LIFE, "--seed 1");
    start_rocks();
    play_to_initials();
    rig_restart("", "");
    assert_string_equal(best_at_rocks(0)->initials, "---");
    char path[STORAGE_PATH_MAX];
    replay_path(path, host.archive.folder, machine->table, best_at_rocks(0));
    assert_int_equal(remove(path), 0);
    host_go(&host, GO(SCREEN_DEMO));
    rig_run(3);
    assert_true(machine->session.kind == SESSION_DEMO && machine->session.by_bots);
    rig_tap(ACTION_FIRE);
    rig_choose("SCORES");
    rig_choose(" 1 ---");
    rig_run(3);
    assert_int_equal(machine->route.screen, SCREEN_SCORES);
    assert_int_equal(machine->notices.count, 1);
}

static void sign_a_game(void)
{
    rig_start(ONE_LIFE, "--seed 1");
    start_rocks();
    play_to_initials();
    rig_tap(ACTION_START);
    assert_true(rig_run_until(SCREEN_TITLE));
}

static void lead_replay_astray(void)
{
    rig_run(10);
    assert_true(machine->session.by_replay);
    machine->session.world.players[0].shots++;
    rig_run(REPLAY_HASH_TICKS);
}

TEST(a_replay_that_goes_astray_says_so_in_the_top_tens_and_the_demo)
{
    sign_a_game();
    machine->table.mode = MODE_ROCKS;
    host_go(&host, (Route){SCREEN_WATCH, .rank = 1});
    lead_replay_astray();
    assert_int_equal(machine->route.screen, SCREEN_SCORES);
    assert_non_null(strstr(machine->notices.texts[0], "went astray"));

    for (int round = 0; round < 2; round++) {
        host_go(&host, GO(SCREEN_DEMO));
        lead_replay_astray();
        assert_true(machine->route.screen == SCREEN_DEMO && machine->session.by_bots);
        assert_int_equal(machine->notices.count, 2);
    }
}

TEST(an_old_rulesets_top_ten_stays_on_view)
{
    rig_start(ONE_LIFE, "--seed 1");
    // No menu starts this game; it stands for one that 1.0.0 played.
    host_go(&host, gameplay_play(machine, (Rematch){MODE_ROCKS, RULES_1, DIFFICULTY_NORMAL, 1}));
    play_to_initials();
    int score = machine->session.outcome.scores[0];
    rig_restart("", "");
    assert_int_equal(best_at_rocks(0)->score, 0);
    host_go(&host, GO(SCREEN_SCORES));
    rig_tap(ACTION_LEFT);
    assert_true(machine->table.rules == 1 && machine->table.mode == MODE_ROCKS);
    rig_choose(" 1 ---");
    assert_true(rig_run_until(SCREEN_SCORES));
    assert_int_equal(machine->session.outcome.scores[0], score);
    assert_int_equal(machine->notices.count, 0);
}

TEST(waves_among_the_extra_stages_play_their_own_game)
{
    rig_start("", "");
    rig_install_sample_stage();
    FILE *file = fopen(scratch_path("data/stages/mine.txt"), "w");
    assert_non_null(file);
    fputs("heatlock waves 1\nwave A\n1 hounds\n", file);
    fclose(file);
    rig_restart("", "");
    rig_open_game_menu("EVADE");
    rig_choose("EXTRA STAGES");
    assert_int_equal(machine->menu.count, 2); // not the stage of Raid
    rig_choose("mine");
    assert_true(rig_run_until(SCREEN_PLAY));
    assert_int_equal(machine->session.world.mode, MODE_EVADE);
}

TEST(a_stage_that_is_a_pipe_is_refused_and_saving_goes_on)
{
    rig_start("", "");
    rig_install_sample_stage();
    assert_int_equal(mkfifo(scratch_path("data/stages/pipe.txt"), 0666), 0);
    rig_restart("", "");
    rig_open_game_menu("RAID");
    rig_choose("EXTRA STAGES");
    rig_choose("pipe");
    rig_run(2);
    assert_non_null(
        strstr(machine->notices.texts[0], "pipe.txt: cannot read the stage: It is a pipe"));
    rig_restart("", "");
    assert_int_equal(booked(COUNTER_BOOTS), 3);
}

TEST(the_pointer_alone_starts_a_game_and_signs_it)
{
    rig_start(ONE_LIFE, "--seed 1");
    rig_click((Point){5, 5});
    rig_click((Point){470, 6});
    assert_int_equal(machine->route.screen, SCREEN_CHOOSE);
    rig_sign_any_score();
    Rect card = menu_row_rect(&machine->menu, rig_row("ROCKS"));
    rig_click((Point){rect_centre(card).x, card.y + card.height + 4});
    Point level = rect_centre(menu_row_rect(&machine->menu, rig_row("NORMAL")));
    rig_click((Point){level.x - 20, level.y});
    rig_click_on("ROCKS");
    rig_input.commands[0].pointing = false; // so that the ship can spin
    play_to_game_over();
    rig_click_on("END GAME");
    assert_int_equal(machine->route.screen, SCREEN_INITIALS);
    rig_run(SECONDS(1));
    Point corner = {machine->page.x + 18, machine->page.y + 104};
    for (int i = 1; i <= INITIALS_LENGTH; i++)
        rig_click((Point){corner.x + 20 * i, corner.y});
    rig_click((Point){corner.x + 180, corner.y + 60});
    assert_int_equal(machine->route.screen, SCREEN_TOP_TEN);
    assert_string_equal(best_at_rocks(0)->initials, "BCD");
    assert_int_equal(best_at_rocks(0)->difficulty, DIFFICULTY_EASY);
}

TEST(coins_buy_starts_and_continues_and_outlast_the_power)
{
    rig_start(ONE_LIFE COINS, "--seed 1");
    rig_tap(ACTION_COIN);
    rig_tap(ACTION_START);
    rig_choose("ROCKS");
    assert_int_equal(machine->route.screen, SCREEN_CHOOSE);
    rig_restart(ONE_LIFE COINS, "--seed 1");
    rig_tap(ACTION_COIN);
    start_rocks();
    rig_hold(1, ACTION_BIT(ACTION_START), 1);
    assert_false(session_has_player(&machine->session, 1));

    play_to_game_over();
    uint32_t first_run = machine->session.best[0].score;
    rig_tap(ACTION_START);
    assert_int_equal(machine->route.screen, SCREEN_GAME_OVER);
    rig_tap(ACTION_COIN);
    rig_tap(ACTION_COIN);
    rig_tap(ACTION_START);
    assert_true(machine->route.screen == SCREEN_PLAY && session_has_player(&machine->session, 0));
    assert_int_equal(machine->session.world.players[0].score, 0);
    assert_int_equal(booked(COUNTER_COINS), 4);
    assert_int_equal(booked(COUNTER_CREDITS), 0);
    assert_int_equal(booked(COUNTER_STARTS), 1);
    assert_int_equal(booked(COUNTER_CONTINUES), 1);

    rig_tap(ACTION_PAUSE);
    rig_choose("END GAME");
    assert_int_equal(best_at_rocks(0)->score, first_run);
}

TEST(a_second_player_joins_and_both_sign)
{
    rig_start(ONE_LIFE, "--seed 2");
    start_rocks();
    rig_hold(1, ACTION_BIT(ACTION_FIRE), 1);
    assert_true(session_has_player(&machine->session, 1));
    play_to_initials();
    rig_tap(ACTION_FIRE);
    rig_tap(ACTION_START);
    assert_int_equal(machine->route.screen, SCREEN_INITIALS);
    rig_run(SECONDS(1));
    rig_hold(1, ACTION_BIT(ACTION_RIGHT), 1);
    rig_hold(1, ACTION_BIT(ACTION_FIRE), 1);
    assert_true(rig_run_until(SCREEN_TOP_TEN));

    const int *scores = machine->session.outcome.scores;
    int second_leads = scores[1] > scores[0];
    assert_string_equal(best_at_rocks(second_leads)->initials, "A--");
    assert_int_equal(best_at_rocks(second_leads)->score, scores[0]);
    assert_string_equal(best_at_rocks(!second_leads)->initials, "B--");
    assert_int_equal(best_at_rocks(!second_leads)->score, scores[1]);
    assert_true(score_has_replay(best_at_rocks(0)) && score_has_replay(best_at_rocks(1)));
}

static void assert_paused_then_resume(void)
{
    rig_run(1);
    uint32_t tick = machine->session.world.tick;
    rig_display.visible = true;
    rig_run(30);
    assert_int_equal(machine->route.screen, SCREEN_PAUSE);
    assert_int_equal(machine->session.world.tick, tick);
    rig_hold(0, ACTION_BIT(ACTION_FIRE), 20);
    assert_int_equal(machine->route.screen, SCREEN_PLAY);
    assert_int_equal(machine->session.world.players[0].shots, 0);
}

TEST(a_game_pauses_when_asked_or_when_it_loses_a_controller_or_its_screen)
{
    rig_start("", "--seed 1");
    start_rocks();
    rig_tap(ACTION_PAUSE);
    assert_paused_then_resume();
    rig_tap(ACTION_START);
    assert_paused_then_resume();
    rig_input.controller_lost[0] = true;
    assert_paused_then_resume();
    rig_display.visible = false;
    assert_paused_then_resume();
    rig_tap(ACTION_SERVICE);
    rig_tap(ACTION_SERVICE);
    assert_paused_then_resume();

    rig_input.controller_lost[1] = true;
    rig_run(1);
    assert_int_equal(machine->route.screen, SCREEN_PLAY);
}

static void assert_returns_to_attract(void)
{
    uint64_t left_at = machine->ticks;
    rig_input.commands[1].held = ACTION_BIT(ACTION_FLARE); // a stuck button is nobody
    assert_true(rig_run_until(SCREEN_TITLE));
    assert_true(machine->ticks - left_at < SECONDS(150));
    rig_input = (Input){0};
}

TEST(a_kiosk_cannot_be_quit_and_whatever_is_abandoned_returns_to_attract)
{
    rig_start("[cabinet]\nkiosk = yes\n", "--seed 1");
    rig_tap(ACTION_FIRE);
    assert_string_equal(machine->menu.rows[machine->menu.count - 1].label, "BACK");
    rig_choose("OPTIONS");
    assert_int_equal(machine->menu.count, 3); // the two assists, and BACK
    assert_returns_to_attract();
    start_rocks();
    rig_tap(ACTION_PAUSE);
    assert_string_equal(machine->menu.rows[machine->menu.count - 1].label, "END GAME");
    assert_returns_to_attract();
    rig_tap(ACTION_FIRE);
    rig_choose("LESSON & RANGE");
    rig_choose("RANGE");
    assert_returns_to_attract();
    assert_int_equal(machine->state, MACHINE_RUNNING);
}

TEST(counters_survive_years)
{
    rig_start("", "--seed 1");
    machine->ticks = UINT32_MAX - SECONDS(2);
    machine->saved.audit.counts[COUNTER_SECONDS_ON] = UINT32_MAX - 1;
    rig_run(SECONDS(4));
    assert_int_equal(booked(COUNTER_SECONDS_ON), UINT32_MAX);
    rig_hold(0, ACTION_BIT(ACTION_MISSILE) | ACTION_BIT(ACTION_FLARE), SECONDS(4));
    assert_int_equal(machine->notices.count, 0); // it does not take this for start-up
    start_rocks();
}

TEST(a_full_table_drops_its_last_and_stays_in_order)
{
    ScoreTable table = {0};
    Random random = random_seeded(1);
    for (int game = 0; game < 500; game++) {
        ScoreEntry entry = {.score = random_between(&random, 1, game + 1), .wave = (uint16_t)game};
        scores_insert(&table, &entry);
        for (int i = 1; i < TABLE_PLACES && table.places[i].score; i++) {
            const ScoreEntry *above = &table.places[i - 1], *below = &table.places[i];
            assert_true(above->score > below->score ||
                        (above->score == below->score && above->wave < below->wave));
        }
    }
    assert_int_equal(scores_place_for(&(ScoreTable){0}, 0), TABLE_PLACES);
}

// Taps fire and missile in turn, a tap every `period` ticks.
static void keep_firing(int period, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        Action button = tick / period % 4 == 3 ? ACTION_MISSILE : ACTION_FIRE;
        rig_input.commands[0].held = tick % period < 2 ? ACTION_BIT(button) : 0;
        rig_run(1);
    }
    rig_input.commands[0].held = 0;
}

static void start_rocks_under(const char *settings)
{
    rig_start(settings, "--seed 1");
    start_rocks();
    machine->session.world.players[0].score = 500;
    rig_run(SECONDS(1));
}

static void start_rocks_with_a_score(void)
{
    start_rocks_under(ONE_LIFE);
}

TEST(presses_carried_over_from_play_choose_nothing)
{
    for (int period = 4; period <= 40; period += 12) {
        start_rocks_under(ONE_LIFE KIOSK);
        while (machine->route.screen == SCREEN_PLAY)
            keep_firing(period, period);
        keep_firing(period, SECONDS(15));
        assert_int_equal(machine->route.screen, SCREEN_GAME_OVER);
        keep_firing(period, SECONDS(45));
        assert_int_equal(machine->route.screen, SCREEN_INITIALS);
        assert_string_equal(best_at_rocks(0)->initials, "---");
        rig_run(SECONDS(1));
        rig_tap(ACTION_FIRE);
        assert_string_equal(best_at_rocks(0)->initials, "A--");
    }
}

TEST(a_pause_holds_while_fire_is_still_tapped_and_start_counts_at_once)
{
    start_rocks_with_a_score();
    keep_firing(10, 20);
    rig_tap(ACTION_PAUSE);
    keep_firing(10, SECONDS(5) + 10);
    assert_int_equal(machine->route.screen, SCREEN_PAUSE);
    assert_int_equal(machine->screen_ticks, SECONDS(5) + 11);
    rig_tap(ACTION_START);
    assert_int_equal(machine->route.screen, SCREEN_PLAY);
}

TEST(a_stuck_button_does_not_lock_fire_out_of_the_menus)
{
    start_rocks_with_a_score();
    rig_input.commands[0].held = ACTION_BIT(ACTION_FLARE);
    rig_run(1);
    rig_hold(1, ACTION_BIT(ACTION_PAUSE), 1);
    rig_run(SECONDS(6));
    rig_hold(0, ACTION_BIT(ACTION_FLARE) | ACTION_BIT(ACTION_FIRE), 1);
    assert_int_equal(machine->route.screen, SCREEN_PLAY);
}

TEST(an_upgrade_is_not_taken_by_the_fire_that_beat_the_boss)
{
    start_rocks_with_a_score();
    World *world = &machine->session.world;
    while (!world_offers_upgrades(&machine->session.world)) {
        world->players[0].shield_ticks = SECONDS(1);
        FOR_EACH_ACTOR (Actor, actor, world)
            actor->gone |= actor->role != ROLE_SHIP;
        keep_firing(10, 10);
    }
    keep_firing(10, SECONDS(6));
    assert_false(world->rocks.pilots[0].chosen);
    rig_run(SECONDS(1));
    rig_tap(ACTION_FIRE);
    assert_true(world->rocks.pilots[0].chosen);
}

TEST(a_score_is_signed_before_a_restart_or_a_quit)
{
    for (int quits = 0; quits <= 1; quits++) {
        start_rocks_with_a_score();
        rig_tap(ACTION_PAUSE);
        rig_choose(quits ? "QUIT" : "RESTART");
        rig_run(SECONDS(1));
        assert_true(machine->route.screen == SCREEN_INITIALS && machine->state == MACHINE_RUNNING);
        rig_tap(ACTION_FIRE);
        rig_tap(ACTION_START);
        assert_string_equal(best_at_rocks(0)->initials, "A--");
        assert_true(quits ? machine->state == MACHINE_QUIT : machine->route.screen == SCREEN_PLAY);
    }
}

// On that screen the keys are letters, and are in no command.
TEST(keys_carried_over_from_play_type_no_initials)
{
    start_rocks_under(ONE_LIFE KIOSK);
    while (machine->route.screen != SCREEN_INITIALS)
        keep_firing(10, 10);
    for (int tap = 0; tap < 60; tap++) {
        rig_input.press.happened = true;
        rig_input.ui =
            (UiInput){.keystroke_count = 1, .keystrokes = {{"zxc"[tap % 3], .is_text = true}}};
        rig_run(1);
        rig_input.ui = (UiInput){0};
        rig_run(15);
    }
    assert_int_equal(machine->route.screen, SCREEN_INITIALS);
    assert_string_equal(best_at_rocks(0)->initials, "---");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_attract_mode_goes_round),
        cmocka_unit_test(a_stick_and_three_buttons_go_from_title_to_a_saved_score_and_its_replay),
        cmocka_unit_test(a_lost_replay_is_reported_and_the_demo_does_without),
        cmocka_unit_test(a_replay_that_goes_astray_says_so_in_the_top_tens_and_the_demo),
        cmocka_unit_test(an_old_rulesets_top_ten_stays_on_view),
        cmocka_unit_test(waves_among_the_extra_stages_play_their_own_game),
        cmocka_unit_test(a_stage_that_is_a_pipe_is_refused_and_saving_goes_on),
        cmocka_unit_test(the_pointer_alone_starts_a_game_and_signs_it),
        cmocka_unit_test(coins_buy_starts_and_continues_and_outlast_the_power),
        cmocka_unit_test(a_second_player_joins_and_both_sign),
        cmocka_unit_test(a_game_pauses_when_asked_or_when_it_loses_a_controller_or_its_screen),
        cmocka_unit_test(a_kiosk_cannot_be_quit_and_whatever_is_abandoned_returns_to_attract),
        cmocka_unit_test(counters_survive_years),
        cmocka_unit_test(a_full_table_drops_its_last_and_stays_in_order),
        cmocka_unit_test(presses_carried_over_from_play_choose_nothing),
        cmocka_unit_test(a_pause_holds_while_fire_is_still_tapped_and_start_counts_at_once),
        cmocka_unit_test(a_stuck_button_does_not_lock_fire_out_of_the_menus),
        cmocka_unit_test(an_upgrade_is_not_taken_by_the_fire_that_beat_the_boss),
        cmocka_unit_test(a_score_is_signed_before_a_restart_or_a_quit),
        cmocka_unit_test(keys_carried_over_from_play_type_no_initials),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    rig_stop();
    return failures;
}
