#pragma once

#include "game/game.h"

extern const Game raid_game;

static inline bool raid_finished(const World *world)
{
    return world->raid.stage_ticks < 0;
}
