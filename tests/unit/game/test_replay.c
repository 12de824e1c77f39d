#include "core/checksum.h"
#include "game/bot.h"
#include "game/replay.h"
#include "unit/unit.h"

#include <string.h>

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
static void record(ModeId game, int ticks)
{
    static Bot bot;
    setup_init(&setup, game, 7, 426, 240);
    setup.tuning = tuning_for(DIFFICULTY_HARD);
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
        recorder_add(&recorder, commands);
        world_step(&world, commands);
        if (recorder.length >= RECORDER_TAKE_BYTES)
            take();
    }
    recorder_finish(&recorder, &world);
    take();
    assert_false(recorder.overflowed);
}

static void play_to_the_end(void)
{
    assert_int_equal(replay_open(&replay, &loaded, file, file_size), REPLAY_OK);
    world_start(&world, &loaded);
    for (Command commands[PLAYER_COUNT]; replay_next(&replay, commands);)
        world_step(&world, commands);
    assert_int_equal(world.tick, replay.ticks);
    assert_int_equal(world_hash(&world), replay.hash);
    assert_int_equal(world.players[0].score, replay.scores[0]);
}

static void reseal(void)
{
    ByteWriter writer = {file, file_size, file_size - 4, false};
    bytes_put(&writer, checksum_add(0, file, file_size - 4), 4);
}

TEST(a_replay_of_each_game_reproduces_its_hash)
{
    for (ModeId game = 0; game < MODE_COUNT; game++) {
        record(game, 2000);
        uint32_t hash = world_hash(&world);
        assert_int_not_equal(world.players[1].state, PLAYER_ABSENT);
        play_to_the_end();
        assert_int_equal(replay.hash, hash);
    }
}

TEST(a_game_longer_than_the_buffer_is_recorded_whole)
{
    record(MODE_RANGE, 45000);
    assert_true(file_size > sizeof recorder.bytes);
    play_to_the_end();
}

TEST(any_damaged_byte_or_cut_is_refused)
{
    record(MODE_ROCKS, 200);
    for (size_t at = 0; at < file_size; at++) {
        ReplayError expected = at < 8 ? REPLAY_NOT_A_REPLAY : REPLAY_DAMAGED;
        file[at] ^= 0x10;
        assert_int_equal(replay_open(&replay, &loaded, file, file_size), expected);
        file[at] ^= 0x10;
        assert_int_equal(replay_open(&replay, &loaded, file, at), expected);
    }
}

TEST(a_newer_format_or_rules_version_is_named_as_such)
{
    for (int version_at = 8; version_at <= 10; version_at += 2) {
        record(MODE_ROCKS, 10);
        file[version_at]++;
        reseal();
        assert_int_equal(replay_open(&replay, &loaded, file, file_size), REPLAY_NEWER);
    }
}

TEST(a_well_sealed_file_with_impossible_numbers_is_refused)
{
    record(MODE_ROCKS, 10);
    file[12] = MODE_COUNT;
    reseal();
    assert_int_equal(replay_open(&replay, &loaded, file, file_size), REPLAY_DAMAGED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_of_each_game_reproduces_its_hash),
        cmocka_unit_test(a_game_longer_than_the_buffer_is_recorded_whole),
        cmocka_unit_test(any_damaged_byte_or_cut_is_refused),
        cmocka_unit_test(a_newer_format_or_rules_version_is_named_as_such),
        cmocka_unit_test(a_well_sealed_file_with_impossible_numbers_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
