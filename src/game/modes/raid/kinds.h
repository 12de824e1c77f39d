// Everything that Raid puts on the field is a row of raid_kinds, in kinds.c. A stage can place any
// row that has a description, by its name.
#pragma once

#include "game/modes/game.h"

// The few kinds that code has to name. Every other row follows them, in any order.
enum {
    RAID_SHIP_P1 = KIND_GAME_FIRST,
    RAID_SHIP_P2,
    RAID_FIREBALL, // burst fuel, about to set off its neighbours
    RAID_WRECK,    // of a boss
    // What volleys are made of.
    RAID_HOUND,
    RAID_SWARMER,
    RAID_TORPEDO,
    RAID_SHARD,
    RAID_SLAG,
    RAID_BEAM,
    RAID_CANNON,
    RAID_RAY,
    RAID_UNNUMBERED,
};

enum {
    RAID_KINDS_MAX = 256 // an Entry holds its kind in a byte
};

// A row's `flags`.
enum {
    RAID_CLOAKED = 1 << 0,   // armoured and silent, in frame 1, unless heat is near
    RAID_SHY = 1 << 1,       // opens, to frame 1, and fires only for a warm ship
    RAID_TRACKS = 1 << 2,    // its heading is its barrel's, which follows the ship
    RAID_EXPLOSIVE = 1 << 3, // takes its neighbours with it
    RAID_BURSTS = 1 << 4,    // fires its volley when the gun destroys it
    RAID_RESERVE = 1 << 5,   // holds fire until the second loop
    RAID_SHELTER = 1 << 6,   // worth more alive, to lead seekers into
    RAID_FINALE = 1 << 7,    // has the last boss's tune
    RAID_ICY = 1 << 8,       // what it breaks into
    RAID_FIERY = 1 << 9,
};

// What a stage can place, as the manual and the editor list it.
typedef enum {
    RAID_GROUP_NONE,
    RAID_GROUP_FLYING,
    RAID_GROUP_GROUND,
    RAID_GROUP_SEEKER,
    RAID_GROUP_SCENERY,
    RAID_GROUP_PICKUP,
    RAID_GROUP_MID_BOSS,
    RAID_GROUP_BOSS,
    RAID_GROUP_COUNT,
} RaidGroup;

extern const Kind raid_kinds[];
extern const int raid_kind_count;

// These take any kind below raid_kind_count, the shared ones included.
const Kind *raid_kind(int kind);
RaidGroup raid_group(int kind);
// 0 if there is none of that name.
int raid_kind_named(const char *name);

// True for a mid-boss too.
static inline bool raid_is_boss(int kind)
{
    return raid_group(kind) == RAID_GROUP_BOSS || raid_group(kind) == RAID_GROUP_MID_BOSS;
}

// Whether an entry's movement applies to the kind. The rest keep to the ground, or to their own.
static inline bool raid_takes_movement(int kind)
{
    return raid_group(kind) == RAID_GROUP_FLYING;
}
