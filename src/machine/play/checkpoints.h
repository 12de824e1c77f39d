// Moments of a replay to seek from, since a world cannot run backwards. Most of a world never
// changes, so each keeps only the blocks that differ from the first, and they are spaced so that
// the room lasts to the replay's end.
#pragma once

#include "game/engine/world.h"
#include "game/replay/replay.h"

enum {
    CHECKPOINTS_MAX = 64
};

typedef struct {
    uint32_t ticks, offset; // into the replay, and into its records
    Replay replay;
    uint32_t changes_at;
} Checkpoint;

typedef struct {
    int count;
    Checkpoint list[CHECKPOINTS_MAX]; // in order of time
    World first;
    uint32_t used;
    uint8_t changes[2 * sizeof(World)];
} Checkpoints;

// Each takes the moment's world and place. The second keeps it only if one is due.
void checkpoints_start(Checkpoints *checkpoints, const World *world, const Checkpoint *place);
void checkpoints_offer(Checkpoints *checkpoints, const World *world, const Checkpoint *place);

// The last that is at or before that tick.
const Checkpoint *checkpoints_find(const Checkpoints *checkpoints, uint32_t ticks);
void checkpoints_restore(const Checkpoints *checkpoints, const Checkpoint *from, World *world);
