// A replay is a Setup and every command since. docs/replays.md gives the format.
//
// Recording is a stream through a fixed buffer, so a game of any length fits: the caller takes
// the bytes away as it goes. Playing reads a whole file in memory, such as a mapped one.
#pragma once

#include "core/bytes.h"
#include "game/world.h"

enum {
    // With this many bytes waiting, take them. A tick adds at most 23.
    RECORDER_TAKE_BYTES = 4096,
    RECORDER_BUFFER_BYTES = SETUP_STAGE_TEXT_MAX + 8 * RECORDER_TAKE_BYTES,
};

typedef struct {
    Command last[PLAYER_COUNT];
    int repeats; // ticks like `last` that are not written yet
    uint32_t checksum;
    bool overflowed; // bytes were not taken in time, and the recording is useless
    size_t length;   // of what waits in `bytes`
    uint8_t bytes[RECORDER_BUFFER_BYTES];
} Recorder;

void recorder_start(Recorder *recorder, const Setup *setup);
// With the commands given to each world_step.
void recorder_add(Recorder *recorder, const Command commands[PLAYER_COUNT]);
void recorder_finish(Recorder *recorder, const World *world);
// Call after copying out the `length` waiting bytes.
void recorder_taken(Recorder *recorder);

typedef enum {
    REPLAY_OK,
    REPLAY_NOT_A_REPLAY,
    REPLAY_NEWER,
    REPLAY_DAMAGED,
} ReplayError;

typedef struct {
    // How the recorded game ended.
    uint32_t ticks;
    uint32_t hash;
    int scores[PLAYER_COUNT];

    ByteReader reader;
    Command last[PLAYER_COUNT];
    int repeats;
} Replay;

// Checks the whole file and fills `setup`. The bytes must outlast the Replay.
ReplayError replay_open(Replay *replay, Setup *setup, const uint8_t *bytes, size_t size);
// False at the end.
bool replay_next(Replay *replay, Command commands[PLAYER_COUNT]);
// The cause and the cure, to follow a file's name.
const char *replay_error_text(ReplayError error);
