// The heaviest load that the view is built for, made to order.
#pragma once

#include "game/engine/world.h"

enum {
    SWARM_SEEKERS = 200
};

// Call before each world_step. Tops the field up with seekers of every law, and shields the first
// player. Unless they are `armed`, they never grow old enough to hit each other.
void swarm_top_up(World *world, bool armed);
