// What a host keeps so that its machine can be taken back in time. timeline.h uses it.
#pragma once

#include "game/engine/world.h"
#include "machine/data/saved.h"
#include "platform/storage.h"
#include "platform/worker.h"

enum {
    TAPE_BYTES_MAX = 4 * 1024 * 1024 // about two hours of two analogue sticks
};

// A game's recording, held whole because a file could not be wound back.
typedef struct {
    uint32_t game_id;
    bool lost;
    size_t length;
    uint8_t bytes[TAPE_BYTES_MAX];
} Tape;

typedef struct {
    bool enabled;
    Tape tape;

    // A ranked game that has ended, and a save that has been asked for. Netplay may yet undo
    // either, so they wait there until they have settled.
    bool replay_due, save_due;
    int settle_frames;
    uint64_t ended_tick;
    bool ended_placed; // in a top ten
    uint32_t ended_hash;
    Job job;
    // The worker's while the job is busy.
    Tape ended;
    char ended_path[STORAGE_PATH_MAX];

    bool loaded_since_save, running_ahead;
    uint64_t heard_tick; // the latest whose sounds were played
    int netplay_frames;  // until netplay is taken to have ended
    bool is_guest;       // the machine is another player's, and these two are put by
    Saved guest_saved;
    uint32_t own_identity;
    uint32_t missed_game_id; // of the game that had ended when the guest came

    // Room to work in while a state is loaded.
    Saved own_saved;
    Setup setup;
    World world;
} Timeline;
