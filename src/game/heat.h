// Missiles follow heat: how ships gain and lose it, and how a missile chooses what to follow.
#pragma once

#include "game/world.h"

// A ship that reaches HEAT_MAX is overheated, and its gun is slow, until it cools to this.
enum {
    HEAT_RECOVERED = 550
};

void heat_add(World *world, Actor *ship, int heat);
// Once a tick for each ship.
void heat_cool(Player *player, Actor *ship);

// How strongly something draws a missile: hot and near is what counts.
int heat_pull(int heat, int distance_pixels);

// Once a tick, before any missile steers.
void heat_list_decoys(World *world);

// The missile's target. It keeps the one it has until that is gone or a decoy outshines it, and
// only then picks again. NULL when there is nothing to follow.
const Actor *heat_lock(World *world, Actor *missile);

// The nearest seeker that is locked on to the ship, or NULL.
const Actor *heat_nearest_lock(const World *world, const Actor *ship);

// Whether the enemy notices any ship. Its range grows with the ship's heat, from `cold_pixels` at
// none to `hot_pixels` at HEAT_MAX.
bool heat_is_sensed(const World *world, const Actor *enemy, int cold_pixels, int hot_pixels);
