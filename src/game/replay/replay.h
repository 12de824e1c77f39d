// A replay is a Setup and every command since. replay_format.c gives the format.
//
// Recording is a stream through a fixed buffer, so a game of any length fits: the caller takes
// the bytes away as it goes. Playing reads a whole file in memory, such as a mapped one.
#pragma once

#include "core/bytes.h"
#include "game/engine/world.h"

enum {
    // With this many bytes waiting, take them. A tick adds at most 25.
    RECORDER_TAKE_BYTES = 4096,
    RECORDER_BUFFER_BYTES = SETUP_STAGE_TEXT_MAX + 8 * RECORDER_TAKE_BYTES,
    REPLAY_HASH_TICKS = SECONDS(3), // how often a recording notes the world's hash
    REPLAY_PROBLEM_MAX = 224,
};

typedef struct {
    Command last[PLAYER_COUNT];
    int repeats; // ticks like `last` that are not written yet
    uint32_t checksum;
    bool overflowed; // bytes were not taken in time, and the recording is useless
    uint32_t length; // of what waits in `bytes`
    uint8_t bytes[RECORDER_BUFFER_BYTES];
} Recorder;

// Bytes that are still waiting stay in front of the new game's.
void recorder_start(Recorder *recorder, const Setup *setup);
// Before each world_step, with its arguments.
void recorder_add(Recorder *recorder, const World *world, const Command commands[PLAYER_COUNT]);
void recorder_finish(Recorder *recorder, const World *world);
// Call after copying out the `length` waiting bytes.
void recorder_taken(Recorder *recorder);

typedef enum {
    REPLAY_OK,
    REPLAY_NOT_A_REPLAY,
    REPLAY_DAMAGED,
    // The rest are sound files that this build cannot play.
    REPLAY_NEWER, // in its format or a setting
    REPLAY_UNKNOWN_RULES,
    REPLAY_UNKNOWN_MODE,
    REPLAY_UNREADABLE_STAGE, // such as one that names an enemy which its rules lack
} ReplayError;

typedef struct {
    // How the recorded game ended.
    uint32_t ticks;
    uint32_t hash;
    int scores[PLAYER_COUNT];

    // Once astray, the world is no longer the recorded game. They parted after `agreed_tick`, and
    // no later than `astray_tick`.
    bool astray;
    uint32_t agreed_tick, astray_tick;

    // Why it did not open, or that it went astray, to follow the file's name. Else empty.
    char problem[REPLAY_PROBLEM_MAX];

    Command last[PLAYER_COUNT];
    int repeats;
} Replay;

// Checks the whole file and fills `setup`, and leaves `file` with just the records that are to be
// played. It calls setup_text_is_readable, and so belongs to the same one thread.
ReplayError replay_open(Replay *replay, Setup *setup, ByteReader *file);
// False at the end.
bool replay_next(Replay *replay, ByteReader *records, Command commands[PLAYER_COUNT]);
// After each world_step. False once the replay has gone astray, which a version 1 file can tell
// only at its last tick.
bool replay_check(Replay *replay, ByteReader *records, const World *world);
