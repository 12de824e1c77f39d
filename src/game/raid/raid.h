// Raid: a vertical scroller. This is what the view, the menus and the editor may know of it.
#pragma once

#include "game/game.h"

enum {
    RAID_SHIP_P1 = KIND_GAME_FIRST,
    RAID_SHIP_P2,
    RAID_FIREBALL, // a burst fuel tank, about to set off its neighbours
    RAID_BOSS_GUN,
    RAID_BOSS_RACK,
    RAID_BOSS_PLATE,
    RAID_BOSS_ORB,

    // A stage can place these, and pickups. First, what flies.
    RAID_DRONE,
    RAID_ZIGZAG,
    RAID_CHASER,
    RAID_HORNET,
    RAID_CARRIER,
    RAID_BULWARK,
    RAID_LANCER,
    RAID_BOMBER,
    RAID_URCHIN,
    RAID_MINE,
    RAID_WRAITH,
    // On the ground.
    RAID_TURRET,
    RAID_SILO,
    RAID_TANK,
    // Scenery that works on heat.
    RAID_CLOUD,
    RAID_VENT,
    RAID_CORONA,
    // The cores of bosses.
    RAID_LEVIATHAN,
    RAID_RIME,
    RAID_CRUCIBLE,
    RAID_PHANTOM,
    RAID_HELIOS,
    RAID_KIND_COUNT,
};

enum {
    RAID_SCROLL_SPEED = FIXED_HALF, // pixels a tick
    RAID_TITLE_TICKS = SECONDS(4),  // how long a stage's title and hint should show
    RAID_ENDING_TICKS = SECONDS(14),
    RAID_LEAN_MAX = 2,
};

extern const Game raid_game;
extern const Kind raid_kinds[RAID_KIND_COUNT];

// True once the ending has been reached, and through the loops that follow.
static inline bool raid_finished(const World *world)
{
    return world->raid.loop > 0;
}

// For its title, hint and backdrop.
static inline const Stage *raid_stage(const World *world)
{
    return &world->raid.campaign.stages[world->raid.stage];
}

static inline bool raid_is_boss(int kind)
{
    return kind >= RAID_LEVIATHAN;
}

// Whether an entry's movement applies to the kind. The rest keep to the ground, or to their own.
static inline bool raid_takes_movement(int kind)
{
    return kind >= RAID_DRONE && kind <= RAID_WRAITH;
}

// How the ship's flame trails, from -RAID_LEAN_MAX (to the left) to RAID_LEAN_MAX. The ship's own
// bank is its frame.
int raid_flame_lean(const Actor *ship);
