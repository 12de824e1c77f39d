// Medals teach the heat by asking for feats, and enough of them open further hulls.
#pragma once

#include "game/engine/world.h"

enum {
    MEDAL_TIERS = 3, // bronze, silver and gold of each theme
    MEDAL_COUNT = 8 * MEDAL_TIERS,
};

// A bit for each medal.
typedef uint32_t MedalSet;

typedef struct {
    const char *key; // in the saved data
    const char *title, *task;
    int (*measure)(const World *world, int player);
    int goal;
    ModeId only_in; // MODE_COUNT for any
} Medal;

// Also the order of SPRITE_MEDAL's frames, and again for those not yet won.
extern const Medal medals[MEDAL_COUNT];

static inline bool medal_is_in(MedalSet set, int medal)
{
    return set >> medal & 1;
}

static inline int medal_count(MedalSet set)
{
    return __builtin_popcount(set);
}

// All that the player's run has been good enough for so far.
MedalSet medals_earned(const World *world, int player);
// Of those not held, the one that this run came nearest to; MEDAL_COUNT if none can be won here.
int medal_nearest(const World *world, int player, MedalSet held);
// How many medals it takes to open the hull.
int medals_for_hull(HullId hull);
