// The lesson: six things to do, one at a time. Each waits for the player, and nothing hurts.
#pragma once

#include "game/modes/game.h"

enum {
    LESSON_SHIP = KIND_GAME_FIRST,
    LESSON_GEM,
    LESSON_DRONE,
    LESSON_ROCK,
    LESSON_LAUNCHER,
    LESSON_SWARMER,
    LESSON_KIND_COUNT,
};

enum {
    LESSON_SHIP_SPEED = FIXED_RATIO(9, 4), // pixels a tick
    LESSON_TOP_PIXELS = 96,                // the instructions are above this
    LESSON_DRONES = 5,
    LESSON_SWARMERS = 8,
    LESSON_SWARM_PIXELS = 60, // from the ship, so that only a late vent reaches them
    LESSON_SALVO_LEAST = 3,
};

// Where that swarmer belongs, as they circle the ship.
Vec lesson_swarm_place(const World *world, const Actor *ship, int place);

extern const Kind lesson_kinds[LESSON_KIND_COUNT];
extern const Game lesson_game;

Command lesson_play(Bot *bot);
