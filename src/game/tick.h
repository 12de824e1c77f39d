// One tick of the newest rules: players, then the game, then actors, then collisions.
#pragma once

#include "game/world.h"

void tick_step(World *world, const Command commands[PLAYER_COUNT]);
