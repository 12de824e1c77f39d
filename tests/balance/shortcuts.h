// Shortcuts: the best strategies that never dodge (script.h). A search finds them, the files in
// shortcuts/ keep them, and every balance run judges those that are kept.
#pragma once

#include "balance/series.h"

enum {
    SHORTCUTS_KEPT = 4
};

// Tries that many, half at random and half by varying the best so far, and rewrites the mode's
// file. It starts from those already kept. Between rivals, they play the novice.
bool shortcuts_search(ModeId mode, int tries);

// Returns how many are kept for the mode.
int shortcuts_load(ModeId mode, Script scripts[SHORTCUTS_KEPT]);

// For a game that is played for score: none may reach par, or 1.5 times the novice.
void judge_shortcuts(ModeId mode, const Series *novice);
// Between rivals: none may win more than `percent` of its matches against that bot.
void judge_shortcuts_against(ModeId mode, Style rival, int percent);
