// Save states as a front end uses them: slots and rewind, run-ahead, netplay, and a later release.
#include "unit/unit.h"

#include "host/files/replay_files.h"
#include "host/states/timeline.h"
#include "unit/machine/rig.h"
#include "unit/machine/scratch.h"

#include <string.h>

#define ONE_LIFE "[game]\nlives = 1\n"

static uint8_t slot[SAVE_STATE_BYTES], other[SAVE_STATE_BYTES];
static World *const world = &host.machine.session.world;

static void switch_on(const char *settings, const char *arguments)
{
    if (host.timeline.enabled)
        timeline_close(&host);
    rig_restart(settings, arguments);
    timeline_enable(&host);
}

static void switch_on_afresh(const char *settings, const char *arguments)
{
    rig_start("", "");
    switch_on(settings, arguments);
}

static void run(int ticks, unsigned held)
{
    rig_input.commands[0].held = (uint16_t)held;
    while (ticks-- > 0)
        timeline_advance(&host);
}

// The moves are a function of the world's tick, so they are the same after any load.
static void play_a_tick(void)
{
    Random dice = random_seeded(world->tick / 20);
    run(1, random_next(&dice) &
               (ACTION_BIT(ACTION_LEFT) | ACTION_BIT(ACTION_UP) | ACTION_BIT(ACTION_FIRE)));
}

static void play(int ticks)
{
    while (ticks-- > 0 && machine->route.screen == SCREEN_PLAY)
        play_a_tick();
}

static void start_rocks(void)
{
    host_go(&host,
            gameplay_play(machine, (Rematch){MODE_ROCKS, RULES_VERSION, DIFFICULTY_NORMAL, 1}));
}

static void play_to_the_end(void)
{
    play(SECONDS(600));
    assert_int_equal(machine->route.screen, SCREEN_GAME_OVER);
    host_go(&host, gameplay_finish(machine));
    run(1, 0);
}

static const ScoreEntry *rocks(void)
{
    return SAVED_TABLE(&machine->saved, table_under(RULES_VERSION, MODE_ROCKS))->places;
}

static void assert_replay_plays(const ScoreEntry *entry)
{
    static uint8_t bytes[SAVE_STATE_BYTES];
    static Setup setup;
    static World replayed;
    char path[STORAGE_PATH_MAX];
    replay_path(path, host.archive.folder, table_under(RULES_VERSION, MODE_ROCKS), entry);
    ByteReader records = {bytes};
    assert_int_equal(storage_read(path, bytes, sizeof bytes, &records.size), 0);
    Replay replay;
    assert_int_equal(replay_open(&replay, &setup, &records), REPLAY_OK);
    world_start(&replayed, &setup);
    for (Command commands[PLAYER_COUNT]; replay_next(&replay, &records, commands);)
        world_step(&replayed, commands);
    assert_int_equal(world_hash(&replayed), entry->replay_hash);
    assert_int_equal(replayed.players[0].score, entry->score);
}

static void save(StatePurpose purpose)
{
    assert_true(timeline_save(&host, purpose, slot));
}

static void load(StatePurpose purpose)
{
    assert_true(timeline_load(&host, purpose, slot, sizeof slot));
}

TEST(a_state_resumes_after_a_restart_and_its_game_is_entered_once)
{
    switch_on_afresh(ONE_LIFE, "--seed 1");
    start_rocks();
    play(SECONDS(5));
    save(FOR_PLAYER);
    play(SECONDS(2));
    uint32_t hash = world_hash(world);

    switch_on_afresh(ONE_LIFE, "--seed 2");
    settings_change(&machine->saved.settings, SETTING_VOLUME, "35");
    machine->saved.progress.medals |= 1U << 7;
    for (int attempt = 0; attempt < 3; attempt++) {
        load(FOR_PLAYER);
        play(SECONDS(2));
        assert_int_equal(world_hash(world), hash);
        play_to_the_end();
    }
    switch_on(ONE_LIFE, "");
    assert_true(rocks()[0].score > 0 && rocks()[0].rewound && rocks()[1].score == 0);
    assert_true(machine_setting(machine, SETTING_VOLUME) == 35 &&
                machine->saved.progress.medals >> 7 & 1);
    assert_replay_plays(rocks());
    assert_non_null(strstr(rig_printed_scores(), " rewound\n"));
    machine->table = table_under(RULES_VERSION, MODE_ROCKS);
    host_go(&host, GO(SCREEN_SCORES));
    assert_memory_equal(machine->menu.rows[rig_row("---")].value, "R ", 2);
}

TEST(a_lost_game_keeps_its_replay_when_it_is_wound_back)
{
    switch_on_afresh(ONE_LIFE, "--seed 1");
    start_rocks();
    save(FOR_PLAYER);
    play(SECONDS(600));
    load(FOR_PLAYER);
    switch_on(ONE_LIFE, "");
    assert_true(rocks()[0].score > 0 && rocks()[1].score == 0);
    assert_replay_plays(rocks());
}

TEST(a_state_from_the_initials_signs_its_own_score_wherever_that_has_moved)
{
    switch_on_afresh(ONE_LIFE, "--seed 1");
    rig_sign_any_score();
    start_rocks();
    play_to_the_end();
    save(FOR_PLAYER);
    scores_insert(SAVED_TABLE(&machine->saved, machine->table), &(ScoreEntry){"TOP", 9999999});
    load(FOR_PLAYER);
    run(SECONDS(1), 0);
    run(1, ACTION_BIT(ACTION_FIRE));
    assert_string_equal(rocks()[0].initials, "TOP");
    assert_string_equal(rocks()[1].initials, "A--");
}

TEST(a_state_from_the_initials_does_not_undo_the_signing)
{
    switch_on_afresh(ONE_LIFE, "--seed 1");
    rig_sign_any_score();
    start_rocks();
    play_to_the_end();
    run(SECONDS(1), 0);
    save(FOR_PLAYER);
    run(1, ACTION_BIT(ACTION_FIRE));
    run(1, ACTION_BIT(ACTION_START));
    load(FOR_PLAYER);
    run(1, 0);
    run(1, ACTION_BIT(ACTION_START));
    assert_string_equal(rocks()[0].initials, "A--");
}

TEST(a_state_from_duels_seats_makes_no_credit_and_loses_none)
{
    switch_on_afresh("[cabinet]\nfree_play = no\n", "");
    const uint32_t *credits = &machine->saved.audit.counts[COUNTER_CREDITS];
    audit_add(&machine->saved.audit, COUNTER_CREDITS, 1);
    host_go(&host, (Route){SCREEN_JOIN, .seats = 1});
    save(FOR_PLAYER);
    for (int load_count = 0; load_count < 2; load_count++) {
        load(FOR_PLAYER);
        run(1, 0);
        run(1, ACTION_BIT(ACTION_PAUSE));
        assert_true(machine->route.screen == SCREEN_CHOOSE && *credits == 1);
    }
    // Once the credit is spent, the state's seat starts no match.
    for (int load_count = 0; load_count < 2; load_count++) {
        load(FOR_PLAYER);
        run(1, 0);
        run(1, ACTION_BIT(ACTION_FIRE));
        assert_int_equal(machine->route.screen, load_count ? SCREEN_CHOOSE : SCREEN_PLAY);
        assert_int_equal(*credits, 0);
    }
}

TEST(a_state_from_a_false_start_returns_no_credit)
{
    switch_on_afresh("[cabinet]\nfree_play = no\ncode = 2580\n", "");
    audit_add(&machine->saved.audit, COUNTER_CREDITS, 1);
    run(SECONDS(1), 0);
    run(1, ACTION_BIT(ACTION_FIRE));
    run(1, 0);
    run(2, ACTION_BIT(ACTION_FIRE));
    assert_true(machine->cabinet.may_be_false_start);
    save(FOR_PLAYER);
    load(FOR_PLAYER);
    run(SECONDS(4), PLAY_BUTTONS);
    assert_int_equal(machine->saved.audit.counts[COUNTER_CREDITS], 0);
}

// RetroArch's Preemptive Frames: a save on every frame, and a load when the input changes.
TEST(a_guess_that_is_never_taken_back_is_recorded)
{
    switch_on_afresh(ONE_LIFE, "--seed 1");
    start_rocks();
    for (int round = 0; round < 10; round++) {
        save(FOR_RUN_AHEAD);
        load(FOR_RUN_AHEAD);
        run(1, 0);
        save(FOR_RUN_AHEAD);
        run(1, ACTION_BIT(ACTION_LEFT));
    }
    save(FOR_RUN_AHEAD);
    play_to_the_end();
    switch_on(ONE_LIFE, "");
    assert_replay_plays(rocks());
}

TEST(running_ahead_changes_nothing_and_is_not_rewinding)
{
    ScoreEntry results[2];
    for (int ahead = 0; ahead < 2; ahead++) {
        switch_on_afresh(ONE_LIFE, "--seed 1");
        start_rocks();
        for (int tick = 0; machine->route.screen == SCREEN_PLAY; tick++) {
            play_a_tick();
            if (!ahead || tick % 8) // states are slow under the sanitizers
                continue;
            save(FOR_RUN_AHEAD);
            run(2, rig_input.commands[0].held);
            load(FOR_RUN_AHEAD);
        }
        play_to_the_end();
        switch_on(ONE_LIFE, "");
        results[ahead] = rocks()[0];
        assert_true(!rocks()[0].rewound && rocks()[1].score == 0);
        assert_replay_plays(rocks());
    }
    assert_int_equal(results[0].replay_hash, results[1].replay_hash);
}

TEST(a_guest_keeps_their_own_data_and_gains_what_is_won)
{
    switch_on_afresh(ONE_LIFE "[audio]\nvolume = 10\n", "--seed 1");
    for (int place = 0; place < TABLE_PLACES; place++) // none that this game could take
        scores_insert(SAVED_TABLE(&machine->saved, table_under(RULES_VERSION, MODE_ROCKS)),
                      &(ScoreEntry){"HST", 9999999, .replay_slot = NO_SLOT});
    start_rocks();
    save(FOR_NETPLAY);

    switch_on_afresh("", "--seed 2");
    scores_insert(SAVED_TABLE(&machine->saved, machine->table),
                  &(ScoreEntry){"GST", 5, .replay_slot = NO_SLOT});
    settings_change(&machine->saved.settings, SETTING_VOLUME, "35");
    machine_save_now(machine);
    run(1, 0);
    load(FOR_NETPLAY);
    assert_int_equal(machine_setting(machine, SETTING_VOLUME), 10);
    run(1, ACTION_BIT(ACTION_SERVICE));
    assert_int_equal(machine->route.screen, SCREEN_PLAY);
    while (machine->route.screen == SCREEN_PLAY) {
        play(SECONDS(1));
        save(FOR_NETPLAY);
    }
    play_to_the_end();
    run(SECONDS(3), 0); // with no more saves, netplay has ended
    archive_flush(&host.archive);

    for (int restarts = 0; restarts < 2; restarts++) {
        assert_true(rocks()[0].score > 7 && !rocks()[0].rewound);
        assert_true(rocks()[1].score == 5 && rocks()[2].score == 0);
        assert_int_equal(machine_setting(machine, SETTING_VOLUME), 35);
        assert_replay_plays(rocks());
        switch_on("", "");
    }
}

static void play_online_to_the_end(void)
{
    start_rocks();
    while (machine->route.screen == SCREEN_PLAY) {
        save(FOR_NETPLAY);
        play(SECONDS(1));
    }
}

TEST(a_guest_gains_nothing_that_the_host_won_while_waiting)
{
    switch_on_afresh(ONE_LIFE, "--seed 1");
    play_online_to_the_end();
    machine->earned.medals |= 1U << 7;
    play_to_the_end();
    save(FOR_NETPLAY);

    switch_on_afresh("", "--seed 2");
    load(FOR_NETPLAY);
    machine_save_now(machine);
    run(1, 0);
    switch_on("", "");
    assert_int_equal(rocks()[0].score, 0);
    assert_int_equal(machine->saved.progress.medals, 0);
}

TEST(a_guest_has_initials_on_every_score_that_they_go_on)
{
    switch_on_afresh(ONE_LIFE, "--seed 1");
    rig_sign_any_score();
    save(FOR_NETPLAY);
    switch_on_afresh("", "--seed 2");
    load(FOR_NETPLAY);
    play_online_to_the_end();
    play_online_to_the_end();
    play_to_the_end();
    save(FOR_NETPLAY);
    run(SECONDS(1), 0);
    run(1, ACTION_BIT(ACTION_FIRE));
    switch_on("", "");
    assert_string_equal(rocks()[0].initials, "A--");
    assert_string_equal(rocks()[1].initials, "A--");
}

TEST(an_old_state_that_comes_by_netplay_takes_no_score_away)
{
    switch_on_afresh(ONE_LIFE, "--seed 1");
    assert_true(timeline_save(&host, FOR_NETPLAY, other));
    play_online_to_the_end();
    play_to_the_end();
    assert_true(timeline_load(&host, FOR_NETPLAY, other, sizeof other));
    switch_on("", "");
    assert_true(rocks()[0].score > 0);
    assert_replay_plays(rocks());
}

TEST(a_damaged_state_is_refused_and_changes_nothing)
{
    switch_on_afresh("", "--seed 1");
    start_rocks();
    play(SECONDS(1));
    save(FOR_PLAYER);
    play(SECONDS(1));
    uint32_t hash = world_hash(world);
    size_t used = bytes_get(&(ByteReader){slot, sizeof slot, 8}, 4);
    for (size_t at = 0; at < used; at += at < 100 ? 1 : used / 50) {
        slot[at] ^= 0x10;
        assert_false(timeline_load(&host, FOR_PLAYER, slot, sizeof slot));
        slot[at] ^= 0x10;
        assert_false(timeline_load(&host, FOR_PLAYER, slot, at));
    }
    assert_int_equal(world_hash(world), hash);
    assert_true(machine->notices.count > 0 && !machine->session.rewound);
}

TEST(a_state_from_another_release_is_rebuilt_from_its_replay)
{
    size_t size;
    assert_int_equal(storage_read("tests/samples/state-v1.state", other, sizeof other, &size), 0);
    switch_on_afresh("", "");
    assert_true(timeline_load(&host, FOR_PLAYER, other, size));
    assert_true(machine->route.screen == SCREEN_PAUSE && world->mode == MODE_ROCKS);
    assert_int_equal(world->tick, SECONDS(5));
    host_go(&host, GO(SCREEN_PLAY));
    play(SECONDS(600));
    host_go(&host, gameplay_finish(machine));
    switch_on("", "");
    assert_true(machine->saved.tables[RULES_2 - 1][MODE_ROCKS].places[0].rewound);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_state_resumes_after_a_restart_and_its_game_is_entered_once),
        cmocka_unit_test(a_lost_game_keeps_its_replay_when_it_is_wound_back),
        cmocka_unit_test(a_state_from_the_initials_signs_its_own_score_wherever_that_has_moved),
        cmocka_unit_test(a_state_from_the_initials_does_not_undo_the_signing),
        cmocka_unit_test(a_state_from_duels_seats_makes_no_credit_and_loses_none),
        cmocka_unit_test(a_state_from_a_false_start_returns_no_credit),
        cmocka_unit_test(a_guess_that_is_never_taken_back_is_recorded),
        cmocka_unit_test(running_ahead_changes_nothing_and_is_not_rewinding),
        cmocka_unit_test(a_guest_keeps_their_own_data_and_gains_what_is_won),
        cmocka_unit_test(a_guest_gains_nothing_that_the_host_won_while_waiting),
        cmocka_unit_test(a_guest_has_initials_on_every_score_that_they_go_on),
        cmocka_unit_test(an_old_state_that_comes_by_netplay_takes_no_score_away),
        cmocka_unit_test(a_damaged_state_is_refused_and_changes_nothing),
        cmocka_unit_test(a_state_from_another_release_is_rebuilt_from_its_replay),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    rig_stop();
    return failures;
}
