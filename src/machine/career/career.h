// The player's side of the machine: the hull and assists that a game starts with, and the medals,
// practice stops and stage bests that it leaves behind.
#pragma once

#include "machine/machine.h"

bool career_hull_is_open(const Machine *machine, HullId hull);
// The chosen hull, or the first if that one is still locked.
HullId career_hull(const Machine *machine);

// Only a whole game, as shipped and under the newest rules.
bool career_awards_medals(const Session *session);

// Puts the chosen hull and assists in the session's Setup, and notes the game for a rematch.
void career_start(Machine *machine, int players);
bool career_has_assist(const Session *session, int assist);
// Applies the assists to this tick's commands. False on a tick that the slow speed leaves out.
bool career_assist(Machine *machine, Command commands[PLAYER_COUNT]);
// After each tick of a game that people are playing.
void career_watch(Machine *machine);
// Keeps the score, if the game is a player's own stage.
void career_keep_stage_best(Machine *machine);
