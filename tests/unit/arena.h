// A quiet field on which a test places its own actors.
#pragma once

#include "game/engine/world.h"

extern World arena;

// Starts a 320x240 game with that many unshielded ships, and nothing else on the field or due.
// Returns the first ship.
Actor *arena_start(ModeId game, int players);
// An actor that has been there long enough to hurt and be hurt.
Actor *arena_place(int kind, int x, int y);
// Runs with the first player holding these ACTION_BITs. Returns how many `counted` events there
// were.
int arena_run(int ticks, uint16_t held, EventType counted);
int arena_count(int kind);
