// Reads replays of every released format.
#include "game/replay/replay.h"

#include "core/checksum.h"
#include "game/replay/replay_format.h"
#include "game/rules/ruleset.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    ENDING_BYTES = 4 * (2 + PLAYER_COUNT),
    NAME_MAX_BYTES = 32, // a longer name is cut, and then matches nothing
};

#define UPGRADE "; upgrade to play it"

typedef struct {
    char text[NAME_MAX_BYTES + 1];
} Name;

typedef struct {
    uint32_t type;
    uint32_t hash;
    Name name; // of a field
    const uint8_t *value;
    size_t size;
} Record;

// The names that a file gives, before they are checked against this build.
typedef struct {
    Name mode;
    Name unknown_field; // the last required one that this build cannot take; else empty
} Claims;

__attribute__((format(printf, 3, 4))) static ReplayError refuse(Replay *replay, ReplayError error,
                                                                const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(replay->problem, sizeof replay->problem, format, arguments);
    va_end(arguments);
    return error;
}

static ReplayError refuse_as_damaged(Replay *replay)
{
    return refuse(replay, REPLAY_DAMAGED, "is damaged or cut short; copy or record it again");
}

// Safe to print, and never empty.
static Name name_from(const uint8_t *bytes, size_t size)
{
    Name name = {"?"};
    for (size_t i = 0; bytes && i < size && i < NAME_MAX_BYTES; i++)
        name.text[i] = (char)(bytes[i] >= ' ' && bytes[i] <= '~' ? bytes[i] : '?');
    return name;
}

static bool stands_for_ticks(uint32_t type)
{
    return type < RECORD_HASH || type > RECORD_REPEAT;
}

static int ticks_of(uint32_t type)
{
    return !stands_for_ticks(type) ? 0
           : type & RECORD_REPEAT  ? (int)(type & RECORD_REPEATS_MAX)
                                   : 1;
}

// A tick's changes go into `commands`. A record of no known type is an overrun.
static Record read_record(ByteReader *reader, Command commands[PLAYER_COUNT])
{
    Record record = {.type = bytes_get(reader, 1)};
    if (record.type < RECORD_HASH) {
        replay_code_tick((Codec){.reader = reader}, record.type, commands);
    } else if (record.type == RECORD_HASH) {
        record.hash = bytes_get(reader, 4);
    } else if (record.type == RECORD_OPTIONAL_FIELD || record.type == RECORD_REQUIRED_FIELD) {
        size_t name_size = bytes_get(reader, 1);
        record.name = name_from(bytes_get_block(reader, name_size), name_size);
        record.size = bytes_get(reader, 4);
        record.value = bytes_get_block(reader, record.size);
    } else if (!stands_for_ticks(record.type)) {
        reader->overrun = true;
    }
    return record;
}

static bool take_stages(Setup *setup, const uint8_t *text, size_t size)
{
    if (size > sizeof setup->stage_text)
        return false;
    memcpy(setup->stage_text, text, size);
    setup->stage_length = (int)size;
    return true;
}

// False if this build does not know the field, or has no room for its value.
static bool take_field(Setup *setup, Claims *claims, const Record *record)
{
    if (strcmp(record->name.text, FIELD_MODE) == 0) {
        claims->mode = name_from(record->value, record->size);
        return true;
    }
    if (strcmp(record->name.text, FIELD_STAGES) == 0)
        return take_stages(setup, record->value, record->size);
    const NumberField *field = replay_number_fields;
    while (field->name && strcmp(record->name.text, field->name) != 0)
        field++;
    if (!field->name || record->size > field->size)
        return false;
    memcpy((uint8_t *)setup + field->offset, record->value, record->size);
    return true;
}

// A field may stand anywhere among the records, so this looks at them all. They must add up to
// the `ticks` that the ending gives.
static bool read_fields(ByteReader reader, uint32_t ticks, Setup *setup, Claims *claims)
{
    uint64_t counted = 0;
    Command unused[PLAYER_COUNT] = {0};
    while (!reader.overrun && reader.at < reader.size) {
        Record record = read_record(&reader, unused);
        counted += (uint64_t)ticks_of(record.type);
        if (record.value && !take_field(setup, claims, &record) &&
            record.type == RECORD_REQUIRED_FIELD)
            claims->unknown_field = record.name;
    }
    return !reader.overrun && *claims->mode.text && counted == ticks;
}

// Version 1 has its numbers in a fixed order, before the records.
static bool read_version_1_setup(ByteReader *reader, Setup *setup, Claims *claims)
{
    static const Name games[] = {{"rocks"}, {"raid"}, {"evade"}, {"range"}};
    uint32_t game = bytes_get(reader, 1);
    bool endless = bytes_get(reader, 1);
    if (game < COUNT_OF(games))
        claims->mode = games[game];
    else
        snprintf(claims->mode.text, sizeof claims->mode.text, "number %u", game);
    if (endless && strcmp(claims->mode.text, "raid") == 0)
        claims->mode = (Name){"endless"};

    setup->seed = bytes_get(reader, 4);
    Tuning *tuning = &setup->tuning;
    int *const numbers[] = {
        &setup->field_width,
        &setup->field_height,
        &setup->players,
        &tuning->lives,
        &tuning->extra_life_points,
        &tuning->enemy_speed_percent,
        &tuning->enemy_fire_percent,
        &tuning->seeker_agility_percent,
        &tuning->hazard_percent,
        &setup->start_tick,
    };
    for (int i = 0; i < COUNT_OF(numbers); i++)
        *numbers[i] = (int)bytes_get(reader, 4);
    size_t size = bytes_get(reader, 4);
    const uint8_t *text = bytes_get_block(reader, size);
    return text && take_stages(setup, text, size);
}

// Reads the ending and the checksum, and leaves the reader only what comes before them.
static bool open_ending(Replay *replay, ByteReader *reader)
{
    if (reader->overrun || reader->size - reader->at < ENDING_BYTES + REPLAY_CHECKSUM_BYTES)
        return false;
    ByteReader ending = *reader;
    reader->size -= ENDING_BYTES + REPLAY_CHECKSUM_BYTES;
    ending.at = reader->size;
    replay->ticks = bytes_get(&ending, 4);
    replay->hash = bytes_get(&ending, 4);
    for (int number = 0; number < PLAYER_COUNT; number++)
        replay->scores[number] = (int)bytes_get(&ending, 4);
    uint32_t checksum = checksum_add(0, ending.data, ending.at);
    return bytes_get(&ending, REPLAY_CHECKSUM_BYTES) == checksum;
}

// Whether this build can play what a sound file describes.
static ReplayError judge(Replay *replay, Setup *setup, const Claims *claims)
{
    setup->mode = mode_named(claims->mode.text);
    if (setup->mode == MODE_COUNT)
        return refuse(replay, REPLAY_UNKNOWN_MODE,
                      "is of the game \"%s\", which this Heatlock lacks" UPGRADE,
                      claims->mode.text);
    if (setup->rules > RULES_VERSION)
        return refuse(replay, REPLAY_UNKNOWN_RULES,
                      "was played under rules %d, which this Heatlock lacks" UPGRADE, setup->rules);
    if (!ruleset_has_mode(setup->rules, setup->mode))
        return refuse(replay, REPLAY_UNKNOWN_MODE, "is of the game \"%s\", which rules %d lack",
                      claims->mode.text, setup->rules);
    if (*claims->unknown_field.text)
        return refuse(replay, REPLAY_NEWER,
                      "uses \"%s\" in a way that needs a newer Heatlock" UPGRADE,
                      claims->unknown_field.text);
    if (!setup_is_valid(setup))
        return refuse(replay, REPLAY_NEWER, "has a setting beyond this Heatlock's range" UPGRADE);
    TextError error;
    if (!setup_text_is_readable(setup, &error))
        return refuse(replay, REPLAY_UNREADABLE_STAGE,
                      "holds a stage that this Heatlock cannot play, at line %d: %s", error.line,
                      error.cause);
    return REPLAY_OK;
}

ReplayError replay_open(Replay *replay, Setup *setup, ByteReader *file)
{
    *replay = (Replay){0};
    const uint8_t *magic = bytes_get_block(file, REPLAY_MAGIC_BYTES);
    if (!magic || memcmp(magic, REPLAY_MAGIC, REPLAY_MAGIC_BYTES) != 0)
        return refuse(replay, REPLAY_NOT_A_REPLAY, "is not a Heatlock replay; --record makes one");
    uint32_t format = bytes_get(file, 2);
    uint32_t rules = bytes_get(file, 2);
    // Every version ends in the checksum, so a flipped bit is never taken for a newer build.
    if (!open_ending(replay, file) || format == 0 || rules == 0)
        return refuse_as_damaged(replay);
    if (format > REPLAY_FORMAT_VERSION)
        return refuse(replay, REPLAY_NEWER, "was recorded by a newer Heatlock" UPGRADE);

    memset(setup, 0, offsetof(Setup, stage_text));
    setup->rules = (int)rules;
    Claims claims = {0};
    if ((format == 1 && !read_version_1_setup(file, setup, &claims)) ||
        !read_fields(*file, replay->ticks, setup, &claims))
        return refuse_as_damaged(replay);
    return judge(replay, setup, &claims);
}

bool replay_next(Replay *replay, ByteReader *records, Command commands[PLAYER_COUNT])
{
    while (replay->repeats == 0 && !records->overrun)
        replay->repeats = ticks_of(read_record(records, replay->last).type);
    memcpy(commands, replay->last, sizeof replay->last);
    replay->repeats = int_max(replay->repeats - 1, 0);
    return !records->overrun;
}

static void compare(Replay *replay, const World *world, bool agrees)
{
    if (replay->astray)
        return;
    if (agrees) {
        replay->agreed_tick = world->tick;
        return;
    }
    replay->astray = true;
    replay->astray_tick = world->tick;
    uint32_t from = replay->agreed_tick / TICKS_PER_SECOND;
    uint32_t to = (world->tick + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    snprintf(replay->problem, sizeof replay->problem,
             "went astray between %u:%02u and %u:%02u, and is not the game that was recorded",
             from / 60, from % 60, to / 60, to % 60);
}

bool replay_check(Replay *replay, ByteReader *records, const World *world)
{
    if (replay->repeats > 0)
        return !replay->astray;
    while (!records->overrun && records->at < records->size &&
           !stands_for_ticks(records->data[records->at])) {
        Record record = read_record(records, replay->last);
        if (record.type == RECORD_HASH)
            compare(replay, world, world_hash(world) == record.hash);
    }
    if (records->at == records->size)
        compare(replay, world, world->tick == replay->ticks && world_hash(world) == replay->hash);
    return !replay->astray;
}
