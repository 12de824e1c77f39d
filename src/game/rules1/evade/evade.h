// Evade: a spark with no gun, which wins by leading missiles into each other.
#pragma once

#include "game/rules1/rules1.h"

enum {
    V1_EVADE_SPARK_P1 = KIND_GAME_FIRST,
    V1_EVADE_SPARK_P2,
    V1_EVADE_LAUNCHER_FIRST, // plus the Law of the seekers it sends
    V1_EVADE_KIND_COUNT = V1_EVADE_LAUNCHER_FIRST + LAW_COUNT,
};

enum {
    V1_EVADE_SPARK_SPEED = FIXED(5), // pixels a tick, after a pointer
    V1_EVADE_STICK_SPEED = FIXED(3), // a stick cannot stop as exactly, so it goes slower
    V1_EVADE_WAVE_TICKS = SECONDS(20),
};

extern const Game v1_evade_game;
