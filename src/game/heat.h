// Missiles follow heat: how ships gain and lose it, and how a missile chooses what to follow.
//
// Heat is a bargain. In the red band the gun is stronger and points double, but more seekers come
// and they turn tighter. A hot hull sheds heat faster, so holding fire settles in the red, and only
// something on top of that overheats it.
#pragma once

#include "game/world.h"

enum {
    // A ship that reaches HEAT_MAX vents until it is down to this, with a slow gun and no bonus.
    HEAT_RECOVERED = 350,
    HEAT_COLD = 250, // below this a ship counts as cold
};

void heat_add(World *world, Actor *ship, int heat);
void heat_shed(Actor *ship, int heat);
// Once a tick for each ship: cools it and settles its band.
void heat_step(World *world, Player *player, Actor *ship);

// Whether any ship is in the red, which is when launchers hurry.
bool heat_any_red(const World *world);

enum {
    // Even a cold hull can be seen.
    HEAT_AMBIENT = 150,
    // Closer than this, being nearer hardly adds to the pull.
    HEAT_NEAR_PIXELS = 32,
};

static inline int heat_strength(int heat)
{
    return (heat + HEAT_AMBIENT) * 256;
}

// How strongly something draws a missile: hot and near is what counts.
int heat_pull(int heat, int distance_pixels);

// False if that heat, that far off, cannot have more than this pull. It takes no root and no
// division: the nearest it could be is the offset's longer side.
static inline bool heat_may_pull_more(int heat, Vec offset, int pull)
{
    int at_least = fixed_floor(int_max(int_abs(offset.x), int_abs(offset.y)));
    return heat_strength(heat) >= (int64_t)(pull + 1) * (at_least + HEAT_NEAR_PIXELS);
}

// Once a tick, before any missile steers.
void heat_list_decoys(World *world);

// The missile's target. It keeps the one it has until that is gone or a decoy outshines it, and
// only then picks again; between rivals, a seeker also goes over to the hotter. NULL when there is
// nothing to follow.
const Actor *heat_lock(World *world, Actor *missile);

// The nearest seeker that is locked on to the ship, or NULL.
const Actor *heat_nearest_lock(const World *world, const Actor *ship);

// Whether the enemy notices any ship. Its range grows with the ship's heat, from `cold_pixels` at
// none to `hot_pixels` at HEAT_MAX.
bool heat_is_sensed(const World *world, const Actor *enemy, int cold_pixels, int hot_pixels);
