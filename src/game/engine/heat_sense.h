// How missiles and enemies sense heat, which is the same under every version of the rules.
#pragma once

#include "game/engine/world.h"

enum {
    // Added to every heat, so that even a cold hull draws a missile.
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

// Once a tick, before any missile steers: files the enemies by place, for heat_pick_target.
void heat_survey_targets(const World *world);
// The enemy that pulls a player's missile hardest, or NULL if there is none to follow.
const Actor *heat_pick_target(const World *world, const Actor *missile);

// The nearest seeker that is locked on to the ship, or NULL.
const Actor *heat_nearest_lock(const World *world, const Actor *ship);

// Whether the enemy notices any ship. Its range grows with the ship's heat, from `cold_pixels` at
// none to `hot_pixels` at HEAT_MAX.
bool heat_is_sensed(const World *world, const Actor *enemy, int cold_pixels, int hot_pixels);
