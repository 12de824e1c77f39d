// What each game is judged by. Every ranked mode gets the common targets; a file here named after a
// mode adds its own.
#pragma once

#include "balance/series.h"

// The rows that every ranked mode plays, by Style.
void judge_common(ModeId mode, Series by[STYLE_COUNT]);

// Plays the expert in the other hulls, to compare with its series in the first.
void judge_hulls(ModeId mode, Series *lance);

// For a game with an ending.
void judge_ending(const Series by[STYLE_COUNT]);

// The upgrades of Rocks, against none and against each other. It adds to the expert's runs.
void judge_upgrades(const Series *expert);

void judge_rocks(const Series by[STYLE_COUNT]);
void judge_raid(const Series by[STYLE_COUNT]);
void judge_duel(const Series by[STYLE_COUNT]);
void judge_evade(const Series by[STYLE_COUNT]);
void judge_blitz(const Series by[STYLE_COUNT]);
