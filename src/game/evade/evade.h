// Evade: a spark with no gun, which wins by leading missiles into each other.
#pragma once

#include "game/game.h"

enum {
    EVADE_SPARK_P1 = KIND_GAME_FIRST,
    EVADE_SPARK_P2,
    EVADE_LAUNCHER_FIRST, // plus the Law of the seekers it sends
    EVADE_KIND_COUNT = EVADE_LAUNCHER_FIRST + LAW_COUNT,
};

enum {
    EVADE_SPARK_SPEED = FIXED(5), // pixels a tick, after a pointer
    EVADE_STICK_SPEED = FIXED(3), // a stick cannot stop as exactly, so it goes slower
    EVADE_WAVE_TICKS = SECONDS(20),
};

extern const Game evade_game;

Command evade_play(Bot *bot);
