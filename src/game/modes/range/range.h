// The Range: a test stage for the guidance laws, with nothing at stake.
//
// It runs in the units of the reference design, a 550x400 stage stepped 20 times a second, and is
// drawn to fit. Each step takes three ticks, over which a missile glides to where the step ends.
#pragma once

#include "game/modes/game.h"

enum {
    RANGE_DOT = KIND_GAME_FIRST,
    RANGE_MISSILE,
    RANGE_KIND_COUNT,
};

enum {
    RANGE_STAGE_WIDTH = 550,
    RANGE_STAGE_HEIGHT = 400,
    RANGE_INSET = 20,
    RANGE_TICKS_PER_STEP = 3,
};

extern const Game range_game;
