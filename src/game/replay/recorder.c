// Writes replays, always in the newest format.
#include "core/checksum.h"
#include "game/replay/replay.h"
#include "game/replay/replay_format.h"

#include <string.h>

static ByteWriter begin_writing(Recorder *recorder)
{
    return (ByteWriter){recorder->bytes, sizeof recorder->bytes, recorder->length, false};
}

static void end_writing(Recorder *recorder, const ByteWriter *writer)
{
    recorder->checksum = checksum_add(recorder->checksum, recorder->bytes + recorder->length,
                                      writer->at - recorder->length);
    recorder->length = (uint32_t)writer->at;
    recorder->overflowed |= writer->overrun;
}

static void write_repeats(Recorder *recorder, ByteWriter *writer)
{
    if (recorder->repeats > 0)
        bytes_put(writer, RECORD_REPEAT | (uint32_t)recorder->repeats, 1);
    recorder->repeats = 0;
}

static void write_field(ByteWriter *writer, const char *name, const void *value, size_t size)
{
    bytes_put(writer, RECORD_REQUIRED_FIELD, 1);
    bytes_put(writer, (uint32_t)strlen(name), 1);
    bytes_put_block(writer, name, strlen(name));
    bytes_put(writer, (uint32_t)size, 4);
    bytes_put_block(writer, value, size);
}

static bool is_zero(const uint8_t *bytes, size_t size)
{
    while (size > 0 && bytes[size - 1] == 0)
        size--;
    return size == 0;
}

void recorder_start(Recorder *recorder, const Setup *setup)
{
    memset(recorder, 0, offsetof(Recorder, length));
    ByteWriter writer = begin_writing(recorder);
    bytes_put_block(&writer, REPLAY_MAGIC, REPLAY_MAGIC_BYTES);
    bytes_put(&writer, REPLAY_FORMAT_VERSION, 2);
    bytes_put(&writer, (uint32_t)setup->rules, 2);
    const char *mode = modes[setup->mode].name;
    write_field(&writer, FIELD_MODE, mode, strlen(mode));
    for (const NumberField *field = replay_number_fields; field->name; field++) {
        // Every target is little-endian, so numbers are written as they lie.
        const uint8_t *value = (const uint8_t *)setup + field->offset;
        if (!is_zero(value, field->size))
            write_field(&writer, field->name, value, field->size);
    }
    if (setup->stage_length > 0)
        write_field(&writer, FIELD_STAGES, setup->stage_text, (size_t)setup->stage_length);
    end_writing(recorder, &writer);
}

static void write_hash(Recorder *recorder, const World *world)
{
    ByteWriter writer = begin_writing(recorder);
    write_repeats(recorder, &writer);
    bytes_put(&writer, RECORD_HASH, 1);
    bytes_put(&writer, world_hash(world), 4);
    end_writing(recorder, &writer);
}

static unsigned changes_between(const Command *a, const Command *b)
{
    bool buttons = a->held != b->held || a->pointing != b->pointing;
    bool stick = a->stick_x != b->stick_x || a->stick_y != b->stick_y || a->spin != b->spin;
    bool pointer = a->pointer_x != b->pointer_x || a->pointer_y != b->pointer_y;
    return buttons * CHANGED_BUTTONS | stick * CHANGED_STICK | pointer * CHANGED_POINTER;
}

void recorder_add(Recorder *recorder, const World *world, const Command commands[PLAYER_COUNT])
{
    if (world->tick > 0 && world->tick % REPLAY_HASH_TICKS == 0)
        write_hash(recorder, world);
    unsigned changes = 0;
    for (int number = 0; number < PLAYER_COUNT; number++) {
        changes |= changes_between(&recorder->last[number], &commands[number])
                   << (number * CHANGED_BITS);
        recorder->last[number] = commands[number];
    }
    if (changes == 0 && ++recorder->repeats < RECORD_REPEATS_MAX)
        return;
    ByteWriter writer = begin_writing(recorder);
    write_repeats(recorder, &writer);
    if (changes != 0) {
        bytes_put(&writer, changes, 1);
        replay_code_tick((Codec){.writer = &writer}, changes, recorder->last);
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
    bytes_put(&writer, recorder->checksum, REPLAY_CHECKSUM_BYTES);
    end_writing(recorder, &writer);
}

void recorder_taken(Recorder *recorder)
{
    recorder->length = 0;
}
