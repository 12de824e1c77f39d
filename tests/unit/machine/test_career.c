// After a game: the results card, another go, medals, hulls, assists and practice.
#include "unit/unit.h"

#include "game/rules/combat.h"
#include "host/files/replay_files.h"
#include "machine/career/career.h"
#include "machine/career/grades.h"
#include "machine/play/gameplay.h"
#include "platform/storage.h"
#include "unit/machine/rig.h"

#define ONE_LIFE "[game]\nlives = 1\n"
#define COINS "[cabinet]\nfree_play = no\n"

static World *const world = &host.machine.session.world;
static Player *const player = &host.machine.session.world.players[0];

static void start(const char *game)
{
    host_go(&host, GO(SCREEN_CHOOSE));
    rig_choose(game);
    assert_int_equal(machine->route.screen, SCREEN_PLAY);
    rig_run(5);
}

static void lose_with(int score)
{
    player->score = score;
    Actor *ship = actor_find(world, player->ship);
    player_lose_ship(world, ship, actor_spawn(world, KIND_SEEKER_LEAD, ship->at));
    assert_true(rig_run_until(SCREEN_GAME_OVER));
    rig_run(SECONDS(1) + 1);
}

static const ScoreEntry *best_at(ModeId mode)
{
    return &machine->saved.tables[top_ten_version(RULES_VERSION, mode) - 1][mode].places[0];
}

TEST(one_press_on_the_card_starts_the_same_game_again)
{
    rig_start(ONE_LIFE "difficulty = hard\n", "");
    start("EVADE");
    lose_with(0);
    assert_int_equal(player->stats.killer_kind, KIND_SEEKER_LEAD);
    rig_tap(ACTION_FIRE);
    assert_int_equal(machine->route.screen, SCREEN_PLAY);
    assert_int_equal(world->mode, MODE_EVADE);
    assert_int_equal(machine->session.difficulty, DIFFICULTY_HARD);
    assert_in_range(world->tick, 0, 2);
    assert_int_equal(machine->saved.audit.counts[COUNTER_STARTS], 2);
}

TEST(another_go_costs_a_credit_and_a_paid_game_cannot_be_restarted)
{
    rig_start(ONE_LIFE "continues = no\n" COINS, "");
    rig_tap(ACTION_COIN);
    start("ROCKS");
    rig_tap(ACTION_PAUSE);
    for (int row = 0; row < machine->menu.count; row++)
        assert_string_not_equal(machine->menu.rows[row].label, "RESTART");
    rig_choose("RESUME");
    lose_with(0);
    rig_tap(ACTION_FIRE);
    assert_int_equal(machine->route.screen, SCREEN_GAME_OVER);
    rig_tap(ACTION_COIN);
    rig_tap(ACTION_FIRE);
    assert_int_equal(machine->route.screen, SCREEN_PLAY);
    assert_int_equal(machine->saved.audit.counts[COUNTER_CREDITS], 0);
}

TEST(pause_restarts_shows_the_controls_and_sets_the_volume)
{
    rig_start("", "");
    start("ROCKS");
    player->score = 700;
    rig_run(SECONDS(1));
    rig_tap(ACTION_PAUSE);
    rig_choose("CONTROLS");
    assert_int_equal(machine->route.screen, SCREEN_CONTROLS);
    rig_tap(ACTION_FIRE);
    rig_move_to("VOLUME");
    rig_tap(ACTION_LEFT);
    assert_int_equal(machine_setting(machine, SETTING_VOLUME), 75);
    rig_choose("RESTART");
    assert_int_equal(machine->route.screen, SCREEN_PLAY);
    assert_in_range(world->tick, 0, 2);
    assert_int_equal(best_at(MODE_ROCKS)->score, 700);

    rig_run(2);
    char path[STORAGE_PATH_MAX];
    machine_save_soon(machine);
    archive_flush(&host.archive);
    replay_path(path, host.archive.folder, session_table(&machine->session), best_at(MODE_ROCKS));
    static uint8_t bytes[RECORDER_BUFFER_BYTES];
    static Setup setup;
    static Replay replay;
    size_t size;
    assert_int_equal(storage_read(path, bytes, sizeof bytes, &size), 0);
    assert_int_equal(replay_open(&replay, &setup, &(ByteReader){bytes, size}), REPLAY_OK);
    assert_int_equal(replay.scores[0], 700);
}

TEST(grades_are_measured_against_par)
{
    int par = modes[MODE_ROCKS].par;
    assert_string_equal(grade_name(grade_of(MODE_ROCKS, 0)), "C");
    assert_string_equal(grade_name(grade_of(MODE_ROCKS, par - 1)), "B+");
    assert_string_equal(grade_name(grade_of(MODE_ROCKS, par)), "A");
    assert_string_equal(grade_name(grade_of(MODE_ROCKS, 3 * par)), "S");
    assert_string_equal(grade_name(grade_of(MODE_ROCKS, SCORE_MAX)), "S+");
}

TEST(medals_are_won_once_kept_and_open_the_hulls)
{
    rig_start("", "");
    rig_open_game_menu("ROCKS");
    rig_choose("HULL"); // to look at one that is locked
    start("ROCKS");
    assert_int_equal(player->hull, HULL_LANCE);
    player->stats = (PlayerStats){.lures = 215, .red_lures = 100, .best_chain = 30};
    rig_run(1);
    assert_int_equal(medal_count(machine->career.new_medals), 2 + 1 + 1);
    assert_string_equal(medals[medal_nearest(world, 0, machine->saved.progress.medals)].title,
                        "COLD BLOOD");

    rig_restart("", "");
    assert_false(career_hull_is_open(machine, HULL_FROST));
    start("ROCKS");
    assert_int_equal(player->hull, HULL_LANCE);
    rig_open_game_menu("ROCKS");
    rig_choose("HULL");
    rig_choose("HULL"); // on past it, to the one that is still locked
    start("ROCKS");
    rig_hold(1, ACTION_BIT(ACTION_START), 1);
    assert_true(player->hull == HULL_EMBER && world->players[1].hull == HULL_LANCE);
    player->stats.lures = 1;
    rig_run(1);
    assert_int_equal(machine->career.new_medals, 0);

    rig_start("[game]\nhull = frost\nall_hulls = yes\n", "");
    start("RAID");
    assert_int_equal(player->hull, HULL_FROST);
}

TEST(bots_win_no_medals)
{
    rig_start("", "--game evade --bot expert --seed 1");
    rig_run(SECONDS(30));
    assert_true(player->stats.lures > 0);
    assert_int_equal(machine->saved.progress.medals, 0);
}

TEST(assists_work_and_mark_the_score)
{
    rig_start(ONE_LIFE, "");
    host_go(&host, GO(SCREEN_OPTIONS));
    rig_choose("AUTO-FIRE");
    rig_choose("SLOW SPEED");
    start("RAID");
    uint32_t before = world->tick;
    rig_run(40);
    assert_int_equal(world->tick - before, 30);
    assert_true(player->shots >= 5);
    rig_hold(0, ACTION_BIT(ACTION_FIRE), 2);
    int shots = player->shots;
    rig_input.commands[0].held = ACTION_BIT(ACTION_FIRE);
    rig_run(40);
    assert_in_range(player->shots, shots, shots + 1);
    rig_input = (Input){0};

    // No tap is lost, whichever tick it falls on.
    player->flares = 4;
    for (int tap = 0; tap < 4; tap++) {
        rig_tap(ACTION_FLARE);
        rig_run(3);
    }
    assert_int_equal(player->flares, 0);

    lose_with(900);
    rig_restart("", "");
    assert_int_equal(best_at(MODE_RAID)->assists, ASSIST_AUTO_FIRE | ASSIST_SLOW);
}

TEST(at_the_slow_speed_things_move_evenly_and_the_world_is_left_alone)
{
    rig_start("[game]\nslow = yes\n", "");
    start("RAID");
    Actor *shot = actor_spawn(world, KIND_SHOT, vec_pixels(20, 250));
    shot->player = 0;
    shot->velocity = vec_pixels(0, -4);
    rig_run(1);
    Fixed last = 0;
    for (int frame = 0; frame < 12; frame++) {
        rig_run(1);
        uint32_t hash = world_hash(world);
        const World *posed = slow_motion_pose(&machine->slow_motion, world);
        Fixed shown = posed->actors[shot - world->actors].at.y;
        if (frame > 0)
            assert_int_equal(last - shown, FIXED(3));
        last = shown;
        assert_int_equal(world_hash(world), hash);
    }
}

TEST(practice_offers_what_has_been_reached_and_has_no_top_ten)
{
    rig_start(ONE_LIFE, "");
    start("RAID");
    world->wave = 2;
    rig_run(1);
    machine->saved.progress.reach[MODE_RAID].bosses = 1 << 1;
    rig_restart(ONE_LIFE, "");
    rig_open_game_menu("RAID");
    rig_choose("PRACTICE");
    const char *const stops[] = {"STAGE 2", "STAGE 1", "STAGE 1 BOSS", "STAGE 2"};
    for (int i = 0; i < COUNT_OF(stops); i++) {
        assert_string_equal(machine->menu.rows[machine->menu.cursor].value, stops[i]);
        if (i + 1 < COUNT_OF(stops))
            rig_tap(ACTION_RIGHT);
    }
    rig_choose("START");
    rig_run(5);
    assert_int_equal(machine->session.setup.start_wave, 2);
    player->stats.lures = 1;
    lose_with(800);
    assert_int_equal(best_at(MODE_RAID)->score + machine->saved.progress.medals, 0);
}

TEST(a_mid_boss_has_no_tune_medal_or_practice_stop)
{
    rig_start("", "");
    start("RAID");
    session_use_bots(&machine->session, BOT_EXPERT);
    for (int is_boss = 0; is_boss < 2; is_boss++) {
        while (world->boss_health_max == 0) {
            player->shield_ticks = SECONDS(1);
            rig_run(1);
        }
        assert_int_equal(world_has_boss(world), is_boss);
        machine->career.wave = world->wave;
        machine->career.wave_ticks = SECONDS(60);
        career_watch(machine);
        assert_int_equal(machine->saved.progress.reach[MODE_RAID].bosses, is_boss << 1);
        FOR_EACH_ACTOR (Actor, actor, world)
            if (actor_kind(world, actor)->blast == BLAST_BOSS)
                combat_destroy(world, actor, 0);
        assert_int_equal(player->stats.bosses, is_boss);
        rig_run(SECONDS(5));
    }
}

static void start_sample_stage(void)
{
    rig_restart(ONE_LIFE, "");
    rig_open_game_menu("RAID");
    rig_choose("EXTRA STAGES");
    rig_choose("Sample");
    assert_true(rig_run_until(SCREEN_PLAY));
}

TEST(a_players_own_stage_keeps_its_best_score)
{
    rig_start("", "");
    rig_install_sample_stage();
    const int scores[] = {400, 900, 600};
    for (int i = 0; i < COUNT_OF(scores); i++) {
        start_sample_stage();
        assert_int_equal(machine->career.stage_best, i == 0 ? 0 : i == 1 ? 400 : 900);
        lose_with(scores[i]);
    }
    rig_choose("PLAY AGAIN");
    assert_true(machine->session.own_stage);
    assert_int_equal(machine->career.stage_best, 900);
}

TEST(the_stage_longest_unplayed_makes_room_for_a_new_best)
{
    static Progress progress;
    for (uint32_t stage = 1; stage <= STAGE_BESTS_MAX + 1; stage++) {
        progress_note_stage(&progress, stage, 10 * stage);
        progress_note_stage(&progress, 1, 5);
    }
    assert_int_equal(progress_stage_best(&progress, 1), 10);
    assert_int_equal(progress_stage_best(&progress, 2), 0);
    assert_int_equal(progress_stage_best(&progress, 3), 30);
}

TEST(the_high_score_holds_after_a_continue)
{
    rig_start("", "");
    rig_install_sample_stage();
    start_sample_stage();
    lose_with(5000);
    rig_choose("CONTINUE");
    rig_run(5);
    assert_int_equal(player->score, 0);
    assert_int_equal(gameplay_high_score(machine), 5000);
}

// Saves a hull and some medals in the records of 1.1.0, which opened Ember at eight.
static void restart_with_ember_from_1_1(int medals_held)
{
    static Records records;
    rig_start("", "");
    rig_stop();
    ByteWriter writer = records_begin(&records);
    for (int medal = 0; medal < medals_held; medal++)
        record_end_block(&writer, record_begin(&writer, "medal/%s", medals[medal].key));
    size_t record = record_begin(&writer, "setting/hull");
    record_put_text(&writer, "ember");
    bytes_put(&writer, 0, 1);
    record_put_text(&writer, "");
    record_end_block(&writer, record);
    records_finish(&records, &writer);
    for (SaveFileId id = 0; id <= SAVE_COPY; id++)
        assert_int_equal(
            storage_write(host.archive.save.files[id].path, records.bytes, records.size), 0);
    rig_restart("", "");
}

TEST(a_hull_that_was_locked_in_1_1_0_was_only_looked_at)
{
    restart_with_ember_from_1_1(8);
    assert_int_equal(career_hull(machine), HULL_EMBER);

    restart_with_ember_from_1_1(7);
    assert_int_equal(career_hull(machine), HULL_LANCE);
    machine->saved.progress.medals |= 1U << 7;
    rig_restart("", "");
    assert_int_equal(career_hull(machine), HULL_LANCE);

    restart_with_ember_from_1_1(5);
    rig_open_game_menu("ROCKS");
    rig_choose("HULL");
    rig_restart("", "");
    assert_int_equal(career_hull(machine), HULL_EMBER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_press_on_the_card_starts_the_same_game_again),
        cmocka_unit_test(another_go_costs_a_credit_and_a_paid_game_cannot_be_restarted),
        cmocka_unit_test(pause_restarts_shows_the_controls_and_sets_the_volume),
        cmocka_unit_test(grades_are_measured_against_par),
        cmocka_unit_test(medals_are_won_once_kept_and_open_the_hulls),
        cmocka_unit_test(bots_win_no_medals),
        cmocka_unit_test(assists_work_and_mark_the_score),
        cmocka_unit_test(a_mid_boss_has_no_tune_medal_or_practice_stop),
        cmocka_unit_test(at_the_slow_speed_things_move_evenly_and_the_world_is_left_alone),
        cmocka_unit_test(practice_offers_what_has_been_reached_and_has_no_top_ten),
        cmocka_unit_test(a_players_own_stage_keeps_its_best_score),
        cmocka_unit_test(the_stage_longest_unplayed_makes_room_for_a_new_best),
        cmocka_unit_test(the_high_score_holds_after_a_continue),
        cmocka_unit_test(a_hull_that_was_locked_in_1_1_0_was_only_looked_at),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_stop();
    return failed;
}
