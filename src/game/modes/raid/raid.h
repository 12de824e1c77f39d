// Raid: a vertical scroller. This is what the view, the menus and the editor may know of it.
#pragma once

#include "game/modes/raid/kinds.h"

enum {
    RAID_SCROLL_SPEED = FIXED_HALF, // pixels a tick
    RAID_WRECK_TICKS = 100,
    RAID_ENDING_TICKS = SECONDS(16),
    RAID_LEAN_MAX = 2,
};

extern const Game raid_game;

// For its title, hint and backdrop.
static inline const Stage *raid_stage(const World *world)
{
    return &world->raid.campaign.stages[world->raid.stage];
}

// How the ship's flame trails, from -RAID_LEAN_MAX (to the left) to RAID_LEAN_MAX. The ship's own
// bank is its frame.
int raid_flame_lean(const Actor *ship);
