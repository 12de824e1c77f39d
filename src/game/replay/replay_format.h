// What the recorder and the reader of replays share. replay_format.c gives the format.
#pragma once

#include "core/bytes.h"
#include "core/command.h"

#define REPLAY_MAGIC "HEATPLAY"

enum {
    REPLAY_FORMAT_VERSION = 2,
    REPLAY_MAGIC_BYTES = sizeof REPLAY_MAGIC - 1,
    REPLAY_CHECKSUM_BYTES = 4,
};

// A record's first byte.
enum {
    // Below RECORD_HASH it is one tick, with CHANGED_BITS bits for each player.
    CHANGED_BUTTONS = 1,
    CHANGED_STICK = 2,
    CHANGED_POINTER = 4,
    CHANGED_BITS = 3,

    RECORD_HASH = 0x40,
    RECORD_OPTIONAL_FIELD = 0x41,
    RECORD_REQUIRED_FIELD = 0x42, // a reader that does not know it cannot play the game
    RECORD_REPEAT = 0x80,         // plus a count of ticks in which no command changed
    RECORD_REPEATS_MAX = 0x7F,
};

#define FIELD_MODE "mode"
#define FIELD_STAGES "stages"

// A member of Setup that is made of 32-bit numbers.
typedef struct {
    const char *name;
    size_t offset, size;
} NumberField;

// Ends with a NULL name.
extern const NumberField replay_number_fields[];

// One description of a tick serves both directions: it reads if it has a reader, else writes.
typedef struct {
    ByteReader *reader;
    ByteWriter *writer;
} Codec;

void replay_code_tick(Codec codec, unsigned changes, Command commands[PLAYER_COUNT]);
