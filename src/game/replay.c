#include "game/replay.h"

#include "core/checksum.h"

#include <string.h>

static const uint8_t magic[] = {'H', 'E', 'A', 'T', 'P', 'L', 'A', 'Y'};

enum {
    FORMAT_VERSION = 1,
    CHECKSUM_BYTES = 4,
    ENDING_BYTES = 4 * (2 + PLAYER_COUNT),

    // A record starts with a byte: either REPEAT plus a count of unchanged ticks, or one tick's
    // CHANGED bits for each player, followed by the fields that they name.
    REPEAT = 0x80,
    REPEATS_MAX = 0x7F,
    CHANGED_BUTTONS = 1,
    CHANGED_STICK = 2,
    CHANGED_POINTER = 4,
    CHANGED_BITS = 3,
    POINTING_BIT = 0x8000,
};

// One description of the format serves both directions: it reads if it has a reader, else writes.
typedef struct {
    ByteReader *reader;
    ByteWriter *writer;
} Codec;

static uint32_t code(Codec codec, uint32_t value, int width)
{
    if (codec.reader)
        return bytes_get(codec.reader, width);
    bytes_put(codec.writer, value, width);
    return value;
}

static void code_int(Codec codec, int *value)
{
    *value = (int)code(codec, (uint32_t)*value, 4);
}

static void code_setup_numbers(Codec codec, Setup *setup)
{
    static const ModeId numbered[] = {MODE_ROCKS, MODE_RAID, MODE_EVADE, MODE_RANGE};
    uint32_t game = 0;
    while (game < COUNT_OF(numbered) &&
           numbered[game] != (setup->mode == MODE_ENDLESS ? MODE_RAID : setup->mode))
        game++;
    game = code(codec, game, 1);
    bool endless = code(codec, setup->mode == MODE_ENDLESS, 1);
    setup->mode = game < COUNT_OF(numbered) ? numbered[game] : MODE_COUNT;
    if (endless && setup->mode == MODE_RAID)
        setup->mode = MODE_ENDLESS;
    setup->seed = code(codec, setup->seed, 4);
    code_int(codec, &setup->field_width);
    code_int(codec, &setup->field_height);
    code_int(codec, &setup->players);
    code_int(codec, &setup->tuning.lives);
    code_int(codec, &setup->tuning.extra_life_points);
    code_int(codec, &setup->tuning.enemy_speed_percent);
    code_int(codec, &setup->tuning.enemy_fire_percent);
    code_int(codec, &setup->tuning.seeker_agility_percent);
    code_int(codec, &setup->tuning.hazard_percent);
    code_int(codec, &setup->start_tick);
    code_int(codec, &setup->stage_length);
}

static void code_tick(Codec codec, unsigned changes, Command commands[PLAYER_COUNT])
{
    for (Command *command = commands; command < commands + PLAYER_COUNT; command++) {
        if (changes & CHANGED_BUTTONS) {
            uint32_t bits = code(codec, command->held | (command->pointing ? POINTING_BIT : 0), 2);
            command->held = (uint16_t)(bits & ~(uint32_t)POINTING_BIT);
            command->pointing = bits & POINTING_BIT;
        }
        if (changes & CHANGED_STICK) {
            command->stick_x = (int8_t)code(codec, (uint8_t)command->stick_x, 1);
            command->stick_y = (int8_t)code(codec, (uint8_t)command->stick_y, 1);
            command->spin = (int8_t)code(codec, (uint8_t)command->spin, 1);
        }
        if (changes & CHANGED_POINTER) {
            command->pointer_x = (int16_t)code(codec, (uint16_t)command->pointer_x, 2);
            command->pointer_y = (int16_t)code(codec, (uint16_t)command->pointer_y, 2);
        }
        changes >>= CHANGED_BITS;
    }
}

static ByteWriter begin_writing(Recorder *recorder)
{
    return (ByteWriter){recorder->bytes, sizeof recorder->bytes, recorder->length, false};
}

static void end_writing(Recorder *recorder, const ByteWriter *writer)
{
    recorder->checksum = checksum_add(recorder->checksum, recorder->bytes + recorder->length,
                                      writer->at - recorder->length);
    recorder->length = writer->at;
    recorder->overflowed |= writer->overrun;
}

static void write_repeats(Recorder *recorder, ByteWriter *writer)
{
    if (recorder->repeats > 0)
        bytes_put(writer, REPEAT | (uint32_t)recorder->repeats, 1);
    recorder->repeats = 0;
}

void recorder_start(Recorder *recorder, const Setup *setup)
{
    memset(recorder, 0, offsetof(Recorder, bytes));
    static Setup numbers; // the codec wants to assign; too large for a stack
    memcpy(&numbers, setup, offsetof(Setup, stage_text));

    ByteWriter writer = begin_writing(recorder);
    bytes_put_block(&writer, magic, sizeof magic);
    bytes_put(&writer, FORMAT_VERSION, 2);
    bytes_put(&writer, (uint32_t)setup->rules, 2);
    code_setup_numbers((Codec){.writer = &writer}, &numbers);
    bytes_put_block(&writer, setup->stage_text, (size_t)setup->stage_length);
    end_writing(recorder, &writer);
}

static unsigned changes_between(const Command *a, const Command *b)
{
    bool buttons = a->held != b->held || a->pointing != b->pointing;
    bool stick = a->stick_x != b->stick_x || a->stick_y != b->stick_y || a->spin != b->spin;
    bool pointer = a->pointer_x != b->pointer_x || a->pointer_y != b->pointer_y;
    return buttons * CHANGED_BUTTONS | stick * CHANGED_STICK | pointer * CHANGED_POINTER;
}

void recorder_add(Recorder *recorder, const Command commands[PLAYER_COUNT])
{
    unsigned changes = 0;
    for (int number = 0; number < PLAYER_COUNT; number++) {
        changes |= changes_between(&recorder->last[number], &commands[number])
                   << (number * CHANGED_BITS);
        recorder->last[number] = commands[number];
    }
    if (changes == 0 && ++recorder->repeats < REPEATS_MAX)
        return;
    ByteWriter writer = begin_writing(recorder);
    write_repeats(recorder, &writer);
    if (changes != 0) {
        bytes_put(&writer, changes, 1);
        code_tick((Codec){.writer = &writer}, changes, recorder->last);
    }
    end_writing(recorder, &writer);
}

void recorder_finish(Recorder *recorder, const World *world)
{
    ByteWriter writer = begin_writing(recorder);
    write_repeats(recorder, &writer);
    bytes_put(&writer, world->tick, 4);
    bytes_put(&writer, world_hash(world), 4);
    for (int number = 0; number < PLAYER_COUNT; number++)
        bytes_put(&writer, (uint32_t)world->players[number].score, 4);
    end_writing(recorder, &writer);
    bytes_put(&writer, recorder->checksum, CHECKSUM_BYTES);
    end_writing(recorder, &writer);
}

void recorder_taken(Recorder *recorder)
{
    recorder->length = 0;
}

// Reads the ending and the checksum, and leaves the reader only what comes before them.
static bool open_ending(Replay *replay)
{
    ByteReader *reader = &replay->reader;
    if (reader->overrun || reader->size - reader->at < ENDING_BYTES + CHECKSUM_BYTES)
        return false;
    ByteReader ending = *reader;
    reader->size -= ENDING_BYTES + CHECKSUM_BYTES;
    ending.at = reader->size;
    replay->ticks = bytes_get(&ending, 4);
    replay->hash = bytes_get(&ending, 4);
    for (int number = 0; number < PLAYER_COUNT; number++)
        replay->scores[number] = (int)bytes_get(&ending, 4);
    uint32_t checksum = checksum_add(0, ending.data, ending.at);
    return bytes_get(&ending, CHECKSUM_BYTES) == checksum;
}

ReplayError replay_open(Replay *replay, Setup *setup, const uint8_t *bytes, size_t size)
{
    *replay = (Replay){.reader = {.data = bytes, .size = size}};
    ByteReader *reader = &replay->reader;
    const uint8_t *start = bytes_get_block(reader, sizeof magic);
    if (!start || memcmp(start, magic, sizeof magic) != 0)
        return REPLAY_NOT_A_REPLAY;
    uint32_t format = bytes_get(reader, 2);
    uint32_t rules = bytes_get(reader, 2);
    // Every version ends in the checksum, so a flipped bit is never taken for a newer build.
    if (!open_ending(replay))
        return REPLAY_DAMAGED;
    if (format > FORMAT_VERSION || rules > RULES_VERSION)
        return REPLAY_NEWER;

    memset(setup, 0, offsetof(Setup, stage_text));
    setup->rules = (int)rules;
    code_setup_numbers((Codec){.reader = reader}, setup);
    if (!setup_is_valid(setup))
        return REPLAY_DAMAGED;
    const uint8_t *stage = bytes_get_block(reader, (size_t)setup->stage_length);
    if (!stage)
        return REPLAY_DAMAGED;
    memcpy(setup->stage_text, stage, (size_t)setup->stage_length);
    return REPLAY_OK;
}

bool replay_next(Replay *replay, Command commands[PLAYER_COUNT])
{
    if (replay->repeats > 0) {
        replay->repeats--;
    } else {
        uint32_t record = bytes_get(&replay->reader, 1);
        if (record & REPEAT)
            replay->repeats = (int)(record & REPEATS_MAX) - 1;
        else
            code_tick((Codec){.reader = &replay->reader}, record, replay->last);
    }
    memcpy(commands, replay->last, sizeof replay->last);
    return !replay->reader.overrun;
}

const char *replay_error_text(ReplayError error)
{
    static const char *const texts[] = {
        [REPLAY_OK] = "is a good replay",
        [REPLAY_NOT_A_REPLAY] = "is not a Heatlock replay; --record makes one",
        [REPLAY_NEWER] = "was recorded by a newer Heatlock; upgrade to play it",
        [REPLAY_DAMAGED] = "is damaged or cut short; copy or record it again",
    };
    return texts[error];
}
