// Counts flashes on the frames that a player would see.
#pragma once

#include "game/engine/world.h"

// Call after every step of a game, from its first. It draws the frame.
int flashes_in_last_second(const World *world);
