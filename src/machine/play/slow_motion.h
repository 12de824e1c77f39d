// The slower speed. It leaves out one tick in four, and so that this does not judder, each frame
// shows the actors part of the way back to where the last tick found them.
#pragma once

#include "game/engine/world.h"

typedef struct {
    int phase; // ticks run since one was left out
    Command carried[PLAYER_COUNT];
    // By slot.
    uint32_t generations[ACTOR_CAPACITY];
    Vec before[ACTOR_CAPACITY];
} SlowMotion;

void slow_motion_start(SlowMotion *slow);
// Before each world_step. False for one to be left out, whose commands count in the next.
bool slow_motion_step(SlowMotion *slow, const World *world, Command commands[PLAYER_COUNT]);
// The world as it should be drawn. It lasts until the next call.
const World *slow_motion_pose(const SlowMotion *slow, const World *world);
