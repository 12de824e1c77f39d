// Whether a death was fair, judged without the rules that are meant to make it so: the game is
// wound back half a second, and other inputs are tried until one keeps the ship for a second.
#pragma once

#include "game/engine/world.h"

// Before each world_step, with its commands.
void escape_remember(const World *world, const Command commands[PLAYER_COUNT]);
// After the step in which the player lost a ship.
bool escape_existed(const World *world, int player);
