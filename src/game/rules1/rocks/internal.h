// Shared by the files of Rocks, and by nothing else.
#pragma once

#include "game/rules1/rocks/rocks.h"

// Pixels and ticks. The reference turns 10 degrees, gains 0.3 and tops out at 8 in a 30 Hz step on
// a larger field; these are those figures converted, and then tuned.
enum {
    V1_SHIP_TURN = DEGREES(9) / 2,
    V1_SHIP_THRUST = FIXED_RATIO(75, 1000),
    V1_SHIP_TOP_SPEED = FIXED(3),
    V1_SHIP_DRAG = FIXED_RATIO(99, 100), // speed kept each tick
    V1_SHOT_SPEED = FIXED(4),
    V1_SHOT_TICKS = 46,
};

extern const Kind v1_rocks_kinds[V1_ROCKS_KIND_COUNT];

void v1_ship_fly(World *world, Actor *ship);

Actor *v1_rock_spawn(World *world, V1Material material, V1RockSize size, Vec at);
void v1_rock_burst(World *world, Actor *rock, int player);
// Leaves a random pickup, `percent` of the time.
void v1_rocks_maybe_drop(World *world, const Actor *from, int percent);

void v1_saucer_step(World *world, Actor *saucer);
void v1_mine_step(World *world, Actor *mine);
void v1_hunter_step(World *world, Actor *hunter);
void v1_raider_ended(World *world, Actor *raider, int player);

void v1_furnace_spawn(World *world, Vec at);
void v1_furnace_step(World *world, Actor *furnace);
void v1_furnace_ended(World *world, Actor *furnace, int player);
void v1_furnace_pod_step(World *world, Actor *pod);
