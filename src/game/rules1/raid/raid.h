// Raid: a vertical scroller. This is what the view, the menus and the editor may know of it.
#pragma once

#include "game/rules1/rules1.h"

enum {
    V1_RAID_SHIP_P1 = KIND_GAME_FIRST,
    V1_RAID_SHIP_P2,
    V1_RAID_FIREBALL, // a burst fuel tank, about to set off its neighbours
    V1_RAID_BOSS_GUN,
    V1_RAID_BOSS_RACK,
    V1_RAID_BOSS_PLATE,
    V1_RAID_BOSS_ORB,

    // A stage can place these, and pickups. First, what flies.
    V1_RAID_DRONE,
    V1_RAID_ZIGZAG,
    V1_RAID_CHASER,
    V1_RAID_HORNET,
    V1_RAID_CARRIER,
    V1_RAID_BULWARK,
    V1_RAID_LANCER,
    V1_RAID_BOMBER,
    V1_RAID_URCHIN,
    V1_RAID_MINE,
    V1_RAID_WRAITH,
    // On the ground.
    V1_RAID_TURRET,
    V1_RAID_SILO,
    V1_RAID_TANK,
    // Scenery that works on heat.
    V1_RAID_CLOUD,
    V1_RAID_VENT,
    V1_RAID_CORONA,
    // The cores of bosses.
    V1_RAID_LEVIATHAN,
    V1_RAID_RIME,
    V1_RAID_CRUCIBLE,
    V1_RAID_PHANTOM,
    V1_RAID_HELIOS,
    V1_RAID_KIND_COUNT,
};

enum {
    V1_RAID_SCROLL_SPEED = FIXED_HALF, // pixels a tick
    V1_RAID_TITLE_TICKS = SECONDS(4),  // how long a stage's title and hint should show
    V1_RAID_ENDING_TICKS = SECONDS(14),
    V1_RAID_LEAN_MAX = 2,
};

extern const Game v1_raid_game;
extern const Kind v1_raid_kinds[V1_RAID_KIND_COUNT];

// For its title, hint and backdrop.
static inline const V1Stage *v1_raid_stage(const World *world)
{
    return &world->rules1.raid.campaign.stages[world->rules1.raid.stage];
}

static inline bool v1_raid_is_boss(int kind)
{
    return kind >= V1_RAID_LEVIATHAN;
}

// Whether an entry's movement applies to the kind. The rest keep to the ground, or to their own.
static inline bool v1_raid_takes_movement(int kind)
{
    return kind >= V1_RAID_DRONE && kind <= V1_RAID_WRAITH;
}

// How the ship's flame trails, from -RAID_LEAN_MAX (to the left) to RAID_LEAN_MAX. The ship's own
// bank is its frame.
int v1_raid_flame_lean(const Actor *ship);
