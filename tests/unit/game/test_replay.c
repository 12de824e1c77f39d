#include "core/checksum.h"
#include "game/bots/bot.h"
#include "game/replay/replay.h"
#include "game/replay/replay_format.h"
#include "platform/storage.h"
#include "unit/unit.h"

#include <string.h>

static ByteReader records; // of the replay that was last opened

static ByteReader *reader_of(const uint8_t *bytes, size_t size)
{
    records = (ByteReader){.data = bytes, .size = size};
    return &records;
}

static Setup setup, loaded;
static World world;
static Recorder recorder;
static Replay replay;
static uint8_t file[1 << 19];
static size_t file_size;

static void take(void)
{
    assert_true(file_size + recorder.length <= sizeof file);
    memcpy(file + file_size, recorder.bytes, recorder.length);
    file_size += recorder.length;
    recorder_taken(&recorder);
}

// A bot plays; the second player joins at some point and mashes every control there is.
static void record_setup(int ticks)
{
    static Bot bot;
    world_start(&world, &setup);
    bot_start(&bot, BOT_NOVICE, 0, 7);
    recorder_start(&recorder, &setup);
    file_size = 0;
    Random random = random_seeded(8);
    Command commands[PLAYER_COUNT] = {0};
    for (int tick = 0; tick < ticks; tick++) {
        commands[0] = tick / 300 == 1 ? (Command){0} : bot_command(&bot, &world);
        uint32_t bits = random_next(&random);
        if (tick >= 600 && bits % 4 == 0)
            commands[1] = (Command){(bits >> 4) & 0xFF,   (int8_t)(bits >> 8), (int8_t)(bits >> 12),
                                    (int8_t)(bits >> 16), bits >> 31,          (int16_t)(bits >> 9),
                                    (int16_t)(bits >> 24)};
        recorder_add(&recorder, &world, commands);
        world_step(&world, commands);
        if (recorder.length >= RECORDER_TAKE_BYTES)
            take();
    }
    recorder_finish(&recorder, &world);
    take();
    assert_false(recorder.overflowed);
}

static void record(ModeId mode, int ticks)
{
    setup_init(&setup, mode, 7, 426, 240);
    setup.tuning = tuning_for(DIFFICULTY_HARD);
    record_setup(ticks);
}

static void read_sample(const char *path)
{
    assert_int_equal(storage_read(path, file, sizeof file, &file_size), 0);
}

// After `upset_tick`, if that is not 0, the world differs from the recorded one.
static void play(uint32_t upset_tick)
{
    assert_int_equal(replay_open(&replay, &loaded, reader_of(file, file_size)), REPLAY_OK);
    world_start(&world, &loaded);
    for (Command commands[PLAYER_COUNT]; replay_next(&replay, &records, commands);) {
        world_step(&world, commands);
        world.players[0].shots += world.tick == upset_tick;
        bool agrees = replay_check(&replay, &records, &world);
        assert_int_equal(agrees, !replay.astray);
    }
    assert_int_equal(world.tick, replay.ticks);
}

static void play_to_the_end(void)
{
    play(0);
    assert_string_equal(replay.problem, "");
    assert_int_equal(replay.agreed_tick, replay.ticks);
    assert_int_equal(world_hash(&world), replay.hash);
    assert_int_equal(world.players[0].score, replay.scores[0]);
}

static void reseal(void)
{
    ByteWriter writer = {file, file_size, file_size - 4, false};
    bytes_put(&writer, checksum_add(0, file, file_size - 4), 4);
}

enum {
    FORMAT_AT = 8,
    RULES_AT = 10,
    RECORDS_AT = 12,
    TAIL_BYTES = 20, // the ending and the checksum
};

// Puts a field after the last record, where it overrides any of that name.
static void append_field(uint32_t type, const char *name, const void *value, size_t size)
{
    uint8_t tail[TAIL_BYTES];
    ByteWriter writer = {file, sizeof file, file_size - TAIL_BYTES, false};
    memcpy(tail, file + writer.at, sizeof tail);
    bytes_put(&writer, type, 1);
    bytes_put(&writer, (uint32_t)strlen(name), 1);
    bytes_put_block(&writer, name, strlen(name));
    bytes_put(&writer, (uint32_t)size, 4);
    bytes_put_block(&writer, value, size);
    bytes_put_block(&writer, tail, sizeof tail);
    file_size = writer.at;
    reseal();
}

static void assert_refused(ReplayError error, const char *words)
{
    assert_int_equal(replay_open(&replay, &loaded, reader_of(file, file_size)), error);
    if (!strstr(replay.problem, words))
        fail_msg("\"%s\" lacks \"%s\"", replay.problem, words);
}

TEST(a_replay_of_each_game_reproduces_its_hash)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        record(mode, 2000);
        uint32_t hash = world_hash(&world);
        assert_int_not_equal(world.players[1].state, PLAYER_ABSENT);
        play_to_the_end();
        assert_int_equal(replay.hash, hash);
        assert_memory_equal(&loaded, &setup, offsetof(Setup, stage_text) + setup.stage_length);
    }
}

TEST(every_number_of_a_setup_has_a_field)
{
    size_t stored = sizeof setup.rules + sizeof setup.mode + sizeof setup.stage_length;
    for (const NumberField *field = replay_number_fields; field->name; field++) {
        assert_int_equal(field->size % sizeof(int32_t), 0);
        stored += field->size;
    }
    assert_int_equal(stored + sizeof setup.stage_text, sizeof setup);
}

TEST(a_number_that_is_zero_is_left_out_for_older_builds)
{
    for (int start_tick = 0; start_tick <= 1; start_tick++) {
        setup_init(&setup, MODE_RAID, 7, 320, 240);
        setup.start_tick = start_tick;
        record_setup(10);
        assert_int_equal(memmem(file, file_size, "start_tick", 10) != NULL, start_tick);
        loaded.start_tick = 99;
        play_to_the_end();
        assert_int_equal(loaded.start_tick, start_tick);
    }
}

TEST(a_game_may_end_on_any_tick_around_a_hash)
{
    for (int ticks = 2 * REPLAY_HASH_TICKS - 2; ticks <= 2 * REPLAY_HASH_TICKS + 2; ticks++) {
        record(MODE_EVADE, ticks);
        play_to_the_end();
    }
}

TEST(a_game_longer_than_the_buffer_is_recorded_whole)
{
    record(MODE_RANGE, 45000);
    assert_true(file_size > sizeof recorder.bytes);
    play_to_the_end();
}

TEST(a_replay_that_goes_astray_says_when)
{
    record(MODE_RANGE, 1000);
    // Tick 400 is among those in which no command changes.
    const uint32_t cases[][3] = {{1, 0, 180}, {180, 0, 180}, {400, 360, 540}, {1000, 900, 1000}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        play(cases[i][0]);
        assert_true(replay.astray);
        assert_int_equal(replay.agreed_tick, cases[i][1]);
        assert_int_equal(replay.astray_tick, cases[i][2]);
    }
    assert_non_null(strstr(replay.problem, "went astray between 0:15 and 0:17"));
}

TEST(a_version_1_replay_goes_astray_at_its_end)
{
    read_sample("tests/samples/rules-1-range.replay");
    assert_int_equal(file[FORMAT_AT], 1);
    play_to_the_end();
    play(100);
    assert_true(replay.astray);
    assert_int_equal(replay.agreed_tick, 0);
    assert_int_equal(replay.astray_tick, 600);
}

TEST(the_sample_of_version_2_plays)
{
    read_sample("tests/samples/replay-v2.replay");
    assert_int_equal(file[FORMAT_AT], 2);
    play_to_the_end();
    assert_int_equal(loaded.mode, MODE_RAID);
    assert_int_equal(loaded.start_tick, SECONDS(20));
    play(200);
    assert_int_equal(replay.astray_tick, 360);
}

TEST(any_damaged_byte_or_cut_is_refused)
{
    record(MODE_ROCKS, 200);
    for (size_t at = 0; at < file_size; at++) {
        ReplayError expected = at < FORMAT_AT ? REPLAY_NOT_A_REPLAY : REPLAY_DAMAGED;
        file[at] ^= 0x10;
        assert_int_equal(replay_open(&replay, &loaded, reader_of(file, file_size)), expected);
        file[at] ^= 0x10;
        assert_int_equal(replay_open(&replay, &loaded, reader_of(file, at)), expected);
    }
}

TEST(a_well_sealed_file_with_a_record_of_no_known_type_is_damaged)
{
    record(MODE_ROCKS, 10);
    append_field(RECORD_REQUIRED_FIELD + 1, "", "", 0);
    assert_refused(REPLAY_DAMAGED, "damaged");
}

TEST(a_newer_format_or_ruleset_is_named_as_such)
{
    record(MODE_ROCKS, 10);
    file[RULES_AT] = 200;
    reseal();
    assert_refused(REPLAY_UNKNOWN_RULES, "rules 200");
    file[FORMAT_AT]++;
    reseal();
    assert_refused(REPLAY_NEWER, "newer Heatlock");
}

TEST(a_game_that_this_build_lacks_is_named)
{
    record(MODE_ROCKS, 10);
    append_field(RECORD_REQUIRED_FIELD, FIELD_MODE, "pin\033ball", 8);
    assert_refused(REPLAY_UNKNOWN_MODE, "game \"pin?ball\"");

    read_sample("tests/samples/rules-1-range.replay");
    file[RECORDS_AT] = 4;
    reseal();
    assert_refused(REPLAY_UNKNOWN_MODE, "game \"number 4\"");
}

TEST(an_enemy_that_this_build_lacks_is_named_in_either_version)
{
    const char *const samples[] = {"tests/samples/rules-1-raid.replay",
                                   "tests/samples/replay-v2.replay"};
    for (int i = 0; i < COUNT_OF(samples); i++) {
        read_sample(samples[i]);
        uint8_t *kind = memmem(file, file_size, " drone", 6);
        assert_non_null(kind);
        kind[1] = 'c';
        reseal();
        assert_refused(REPLAY_UNREADABLE_STAGE, "line 7: \"crone\" is not a kind");
    }
}

TEST(an_unknown_field_is_skipped_unless_it_is_required)
{
    record(MODE_ROCKS, 400);
    append_field(RECORD_OPTIONAL_FIELD, "signature", "\x40\x80\xFF", 3);
    play_to_the_end();
    append_field(RECORD_REQUIRED_FIELD, "gravity", "\1\0\0\0", 4);
    assert_refused(REPLAY_NEWER, "\"gravity\"");
}

TEST(a_value_that_this_build_cannot_hold_is_refused)
{
    record(MODE_ROCKS, 10);
    append_field(RECORD_REQUIRED_FIELD, "lives", "\x63\0\0\0", 4);
    assert_refused(REPLAY_NEWER, "beyond");
    append_field(RECORD_REQUIRED_FIELD, "seed", "12345678", 8);
    assert_refused(REPLAY_NEWER, "\"seed\"");

    static const char long_text[SETUP_STAGE_TEXT_MAX + 1];
    record(MODE_RAID, 10);
    append_field(RECORD_REQUIRED_FIELD, FIELD_STAGES, long_text, sizeof long_text);
    assert_refused(REPLAY_NEWER, "\"stages\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_of_each_game_reproduces_its_hash),
        cmocka_unit_test(every_number_of_a_setup_has_a_field),
        cmocka_unit_test(a_number_that_is_zero_is_left_out_for_older_builds),
        cmocka_unit_test(a_game_may_end_on_any_tick_around_a_hash),
        cmocka_unit_test(a_game_longer_than_the_buffer_is_recorded_whole),
        cmocka_unit_test(a_replay_that_goes_astray_says_when),
        cmocka_unit_test(a_version_1_replay_goes_astray_at_its_end),
        cmocka_unit_test(the_sample_of_version_2_plays),
        cmocka_unit_test(any_damaged_byte_or_cut_is_refused),
        cmocka_unit_test(a_well_sealed_file_with_a_record_of_no_known_type_is_damaged),
        cmocka_unit_test(a_newer_format_or_ruleset_is_named_as_such),
        cmocka_unit_test(a_game_that_this_build_lacks_is_named),
        cmocka_unit_test(an_enemy_that_this_build_lacks_is_named_in_either_version),
        cmocka_unit_test(an_unknown_field_is_skipped_unless_it_is_required),
        cmocka_unit_test(a_value_that_this_build_cannot_hold_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
