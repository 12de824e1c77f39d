// Shared by the files of Rocks, and by nothing else.
#pragma once

#include "game/rocks/rocks.h"

// Pixels and ticks. The reference turns 10 degrees, gains 0.3 and tops out at 8 in a 30 Hz step on
// a larger field; these are those figures converted, and then tuned.
enum {
    SHIP_TURN = DEGREES(9) / 2,
    SHIP_THRUST = FIXED_RATIO(75, 1000),
    SHIP_TOP_SPEED = FIXED(3),
    SHIP_DRAG = FIXED_RATIO(99, 100), // speed kept each tick
    SHOT_SPEED = FIXED(4),
    SHOT_TICKS = 46,
};

extern const Kind rocks_kinds[ROCKS_KIND_COUNT];

void ship_fly(World *world, Actor *ship);

Actor *rock_spawn(World *world, Material material, RockSize size, Vec at);
void rock_burst(World *world, Actor *rock, int player);
// Leaves a random pickup, `percent` of the time.
void rocks_maybe_drop(World *world, const Actor *from, int percent);

void saucer_step(World *world, Actor *saucer);
void mine_step(World *world, Actor *mine);
void hunter_step(World *world, Actor *hunter);
void raider_ended(World *world, Actor *raider, int player);

void furnace_spawn(World *world, Vec at);
void furnace_step(World *world, Actor *furnace);
void furnace_ended(World *world, Actor *furnace, int player);
void furnace_pod_step(World *world, Actor *pod);

Command rocks_play(Bot *bot);
