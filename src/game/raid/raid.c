#include "game/raid/raid.h"

#include "game/rocks/internal.h"

static void start(World *world, const Setup *setup)
{
    (void)setup;
    world->raid.stage_ticks = 0;
}

static void step(World *world)
{
    world->raid.stage_ticks++;
}

// An empty field, until Raid has rules of its own.
const Game raid_game = {
    .name = "raid",
    .kinds = rocks_kinds,
    .kind_count = ROCKS_KIND_COUNT,
    .ship_kinds = {ROCKS_SHIP_P1, ROCKS_SHIP_P2},
    .start = start,
    .step = step,
    .spawn_point = player_centre_spawn,
    .play = rocks_play,
};
