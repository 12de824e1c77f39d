// A Raid in the arena, on a stage that a test writes.
#pragma once

#include "game/modes/raid/raid.h"
#include "unit/arena.h"

#define KIND(name) ((uint8_t)raid_kind_named(name))

// Fills in a 320x240 game of one stage with these lines, for a test to adjust and start.
Setup *sortie_setup(const char *lines);
// Starts it, and returns the first ship, shielded for as long as any test lasts.
Actor *sortie_launch(const Setup *setup);
// Both at once.
Actor *sortie_start(const char *lines);
// The first actor of that kind, or NULL.
Actor *sortie_find(int kind);
