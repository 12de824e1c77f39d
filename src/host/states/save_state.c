// A save state has four parts, and then zeroes. Numbers are little-endian, and sizes in bytes are
// in brackets.
//
//   Header  "HLST", the version (4), the size that is used (4), and Fletcher's two sums of the
//           32-bit words that follow (8).
//   Game    Its id (4; 0 if none is running), the difficulty (1), a bit for each ship that a bot
//           flies (1), whether it has a top ten (1), and whether it is on the player's own text
//           (1).
//   Image   Its size (4), and the name of the build (32). The rest is that build's own: the
//           controls and the machine as they lie in memory.
//   Replay  Its size (4), and a whole replay of the game so far.
#include "host/states/save_state.h"

#include "core/padding.h"
#include "platform/controls/panel/panel.h"

#include <string.h>

static const char magic[4] = "HLST";

enum {
    FORMAT_VERSION = 1,
    HEADER_BYTES = sizeof magic + 4 + 4 + 8, // then the version, the size and the checksum
    // Most of a machine is pools that stand empty, so only blocks with something in them are kept.
    BLOCK_BYTES = 64,
    BLOCK_COUNT = (sizeof(Machine) + BLOCK_BYTES - 1) / BLOCK_BYTES,
    BLOCK_MAP_BYTES = (BLOCK_COUNT + 7) / 8,
    BUILD_NAME_BYTES = 32,
};

// Fletcher's two sums, a word at a time. A CRC would take longer than all the rest of a save.
static uint64_t fletcher(const uint8_t *bytes, size_t size)
{
    uint32_t sum = 0, sum_of_sums = 0;
    for (size_t at = 0; at + sizeof sum <= size; at += sizeof sum) {
        uint32_t word;
        memcpy(&word, bytes + at, sizeof word);
        sum += word;
        sum_of_sums += sum;
    }
    return (uint64_t)sum_of_sums << 32 | sum;
}

static void name_build(char name[BUILD_NAME_BYTES])
{
    memset(name, 0, BUILD_NAME_BYTES);
    snprintf(name, BUILD_NAME_BYTES, "%s %u %u", HEATLOCK_VERSION, (unsigned)sizeof(Machine),
             (unsigned)panel_snapshot_size());
}

UNOPTIMISED static void clear_padding(Machine *machine)
{
    CLEAR_PADDING(Machine, machine);
}

// What is left over from earlier games would only fill the state.
static void clear_unused(Machine *machine)
{
    Session *session = &machine->session;
    for (int player = 0; player < PLAYER_COUNT; player++)
        if (!session->by_bots && !(session->stand_ins >> player & 1))
            memset(&session->bots[player], 0, sizeof *session->bots);
    uint32_t window_used = session->by_replay ? session->window.size : 0;
    memset(session->window.bytes + window_used, 0, sizeof session->window.bytes - window_used);
    memset(machine->recorder.bytes, 0, sizeof machine->recorder.bytes);
    clear_padding(machine);
}

static size_t block_size(int block)
{
    size_t left = sizeof(Machine) - (size_t)block * BLOCK_BYTES;
    return left < BLOCK_BYTES ? left : BLOCK_BYTES;
}

static void put_image(ByteWriter *writer, const Machine *machine)
{
    static const uint8_t empty[BLOCK_MAP_BYTES];
    uint8_t *map = writer->data + writer->at;
    bytes_put_block(writer, empty, BLOCK_MAP_BYTES);
    for (int block = 0; block < BLOCK_COUNT && !writer->overrun; block++) {
        const uint8_t *bytes = (const uint8_t *)machine + (size_t)block * BLOCK_BYTES;
        if (memcmp(bytes, empty, block_size(block)) == 0)
            continue;
        map[block / 8] |= (uint8_t)(1 << block % 8);
        bytes_put_block(writer, bytes, block_size(block));
    }
}

// The recording is given an ending, and so is a whole replay. The recorder is then put back.
static void put_replay(ByteWriter *writer, Machine *machine, ByteReader recorded)
{
    Recorder *recorder = &machine->recorder;
    uint8_t before[offsetof(Recorder, bytes)];
    memcpy(before, recorder, sizeof before);
    if (machine->recording && recorded.data)
        recorder_finish(recorder, &machine->session.world);
    size_t size = recorded.size + recorder->length;
    bool fits = recorder->length && size + 2 * sizeof(uint32_t) <= writer->size - writer->at;
    bytes_put(writer, fits ? (uint32_t)size : 0, 4);
    if (fits) {
        bytes_put_block(writer, recorded.data, recorded.size);
        bytes_put_block(writer, recorder->bytes, recorder->length);
    }
    memcpy(recorder, before, sizeof before);
}

static void put_notes(ByteWriter *writer, GameNotes notes)
{
    bytes_put(writer, notes.id, 4);
    bytes_put(writer, notes.difficulty, 1);
    bytes_put(writer, (uint32_t)notes.stand_ins, 1);
    bytes_put(writer, notes.has_table, 1);
    bytes_put(writer, notes.own_stage, 1);
}

bool save_state_write(uint8_t bytes[SAVE_STATE_BYTES], Machine *machine, ByteReader recorded)
{
    ByteWriter writer = {bytes, SAVE_STATE_BYTES, HEADER_BYTES, false};
    put_notes(&writer, gameplay_notes(machine));

    ByteWriter image_size = writer;
    bytes_put(&writer, 0, 4);
    char build[BUILD_NAME_BYTES];
    name_build(build);
    bytes_put_block(&writer, build, sizeof build);
    bytes_put(&writer, machine->identity, 4);
    bytes_put(&writer, (uint32_t)machine->ticks, 4);
    bytes_put(&writer, (uint32_t)recorded.size, 4);
    panel_save(&writer);
    NoticeBoard notices = machine->notices;
    machine->notices = (NoticeBoard){0};
    clear_unused(machine);
    put_image(&writer, machine);
    machine->notices = notices;
    bytes_put(&image_size, (uint32_t)(writer.at - image_size.at - 4), 4);

    put_replay(&writer, machine, recorded);
    memset(bytes + writer.at, 0, SAVE_STATE_BYTES - writer.at);
    size_t size = (writer.at + 3) / 4 * 4;
    uint64_t sum = fletcher(bytes + HEADER_BYTES, size - HEADER_BYTES);
    ByteWriter header = {bytes, HEADER_BYTES, 0, false};
    bytes_put_block(&header, magic, sizeof magic);
    bytes_put(&header, FORMAT_VERSION, 4);
    bytes_put(&header, (uint32_t)size, 4);
    bytes_put_block(&header, &sum, sizeof sum);
    return !writer.overrun;
}

static ByteReader get_part(ByteReader *reader, size_t size)
{
    const uint8_t *data = bytes_get_block(reader, size);
    return (ByteReader){.data = data, .size = data ? size : 0};
}

static bool is_whole_image(ByteReader image)
{
    const uint8_t *map = bytes_get_block(&image, BLOCK_MAP_BYTES);
    size_t size = 0;
    for (int block = 0; map && block < BLOCK_COUNT; block++)
        size += map[block / 8] >> block % 8 & 1 ? block_size(block) : 0;
    return map && size == image.size - image.at;
}

// False if it is this build's, but is not whole.
static bool open_image(SaveState *state, ByteReader part)
{
    char build[BUILD_NAME_BYTES];
    name_build(build);
    const uint8_t *theirs = bytes_get_block(&part, sizeof build);
    state->has_image = theirs && memcmp(theirs, build, sizeof build) == 0;
    if (!state->has_image)
        return true;
    state->identity = bytes_get(&part, 4);
    state->ticks = bytes_get(&part, 4);
    state->recorded_bytes = bytes_get(&part, 4);
    state->panel = get_part(&part, panel_snapshot_size());
    state->image = get_part(&part, part.size - part.at);
    return !part.overrun && is_whole_image(state->image) &&
           (!state->replay.size || state->recorded_bytes <= state->replay.size);
}

const char *save_state_open(SaveState *state, const uint8_t *bytes, size_t size)
{
    *state = (SaveState){0};
    ByteReader reader = {.data = bytes, .size = size};
    const uint8_t *mark = bytes_get_block(&reader, sizeof magic);
    uint32_t version = bytes_get(&reader, 4), used = bytes_get(&reader, 4);
    const uint8_t *stored_sum = bytes_get_block(&reader, sizeof(uint64_t));
    if (reader.overrun || memcmp(mark, magic, sizeof magic) != 0)
        return "is not one of Heatlock's";
    if (version > FORMAT_VERSION)
        return "is from a newer Heatlock";
    if (version == 0 || used < HEADER_BYTES || used > size || used > SAVE_STATE_BYTES || used % 4)
        return "is damaged";
    uint64_t sum = fletcher(bytes + HEADER_BYTES, used - HEADER_BYTES);
    reader.size = used;

    GameNotes *notes = &state->notes;
    notes->id = bytes_get(&reader, 4);
    notes->difficulty = bytes_get(&reader, 1);
    notes->stand_ins = (int)bytes_get(&reader, 1);
    notes->has_table = bytes_get(&reader, 1);
    notes->own_stage = bytes_get(&reader, 1);
    ByteReader image = get_part(&reader, bytes_get(&reader, 4));
    state->replay = get_part(&reader, bytes_get(&reader, 4));
    bool whole = memcmp(stored_sum, &sum, sizeof sum) == 0 && !reader.overrun &&
                 notes->difficulty < DIFFICULTY_COUNT && open_image(state, image);
    return whole ? NULL : "is damaged";
}

void save_state_load_image(const SaveState *state, Machine *machine)
{
    NoticeBoard notices = machine->notices;
    const uint8_t *map = state->image.data, *kept = map + BLOCK_MAP_BYTES;
    memset(machine, 0, sizeof *machine);
    for (int block = 0; block < BLOCK_COUNT; block++) {
        if (map[block / 8] >> block % 8 & 1) {
            memcpy((uint8_t *)machine + (size_t)block * BLOCK_BYTES, kept, block_size(block));
            kept += block_size(block);
        }
    }
    machine->notices = notices;
}
