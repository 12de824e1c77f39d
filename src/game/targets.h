// Finds the enemy that pulls a player's missile hardest, without weighing every one.
#pragma once

#include "game/world.h"

// Once a tick, before any missile steers.
void targets_survey(const World *world);
// NULL if there is none to follow.
const Actor *targets_pick(const World *world, const Actor *missile);
