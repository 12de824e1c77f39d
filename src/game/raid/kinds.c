#include "game/raid/internal.h"

#include <string.h>

// In tenths of a pixel a tick.
#define SPEED(tenths) .guidance = {.top_speed = FIXED_RATIO(tenths, 10)}
#define SCROLLS                                                                                    \
    .roams = true, .grounded = true, .movement = MOVE_DIVE,                                        \
    .guidance = {.top_speed = RAID_SCROLL_SPEED}

// What a stage places starts above the field, and movement_step removes it when it has gone by.
#define FLYING .role = ROLE_ENEMY, .roams = true, .ended = enemy_ended
#define GROUND .role = ROLE_ENEMY, SCROLLS, .ended = enemy_ended
#define SHIP .name = "ship", .role = ROLE_SHIP, .blast = BLAST_LARGE, .step = raid_ship_fly
#define PART                                                                                       \
    .role = ROLE_ENEMY, .blast = BLAST_LARGE, .boss = true, .roams = true, .step = boss_part_step, \
    .ended = boss_part_ended
#define CORE                                                                                       \
    .role = ROLE_ENEMY, .heat = 1500, .blast = BLAST_BOSS, .boss = true, .roams = true,            \
    .step = boss_step, .ended = boss_ended

// A volley is: ticks apart, what, how many, degrees apart, aim, tenths of a pixel a tick.
// clang-format off
const Kind raid_kinds[] = {
    [RAID_SHIP_P1] = {SHIP, .sprite = SPRITE_RAID_SHIP_P1},
    [RAID_SHIP_P2] = {SHIP, .sprite = SPRITE_RAID_SHIP_P2},
    [RAID_FIREBALL] = {.name = "fireball", .sprite = SPRITE_FLARE, .role = ROLE_BLAST,
     .step = fireball_step},

    [RAID_UNNUMBERED] =
    {.name = "drone", FLYING, .sprite = SPRITE_RAID_DRONE, .frame_ticks = 5, .blast = BLAST_SMALL,
     .health = 1, .points = 10, .heat = 200, .movement = MOVE_DIVE, SPEED(12), .step = enemy_step,
     .volley = {300, KIND_HOSTILE_SHOT, 1, 0, AIM_SHIP, 13}, .flags = RAID_RESERVE,
     .description = "Unarmed, until the second loop."},
    {.name = "zigzag", FLYING, .sprite = SPRITE_RAID_ZIGZAG, .frame_ticks = 6, .blast = BLAST_SMALL,
     .health = 2, .points = 20, .heat = 300, .movement = MOVE_ZIGZAG, SPEED(8), .step = enemy_step,
     .volley = {110, KIND_HOSTILE_SHOT, 1, 0, AIM_DOWN, 20},
     .description = "Fires straight down."},
    {.name = "chaser", FLYING, .sprite = SPRITE_RAID_CHASER, .blast = BLAST_MEDIUM,
     .health = 2, .points = 30, .heat = 700, .movement = MOVE_CHASE, SPEED(12), .step = enemy_step,
     .volley = {80, KIND_HOSTILE_SHOT, 1, 0, AIM_AHEAD, 25},
     .description = "Fires along its heading."},
    {.name = "hornet", FLYING, .sprite = SPRITE_RAID_HORNET, .frame_ticks = 4, .blast = BLAST_MEDIUM,
     .health = 4, .points = 40, .heat = 700, .movement = MOVE_SWOOP, SPEED(9), .step = enemy_step,
     .volley = {180, KIND_SEEKER_LIMITED, 1, 0, AIM_SHIP, 8},
     .description = "Launches single seekers."},
    {.name = "carrier", FLYING, .sprite = SPRITE_RAID_CARRIER, .frame_ticks = 8, .blast = BLAST_LARGE,
     .health = 12, .points = 100, .heat = 900, .movement = MOVE_HOVER, SPEED(7), .step = enemy_step,
     .volley = {170, KIND_SEEKER_LIMITED, 2, 110, AIM_DOWN, 8},
     .description = "Launches seekers in pairs."},
    {.name = "bulwark", FLYING, .sprite = SPRITE_RAID_BULWARK, .frame_ticks = 12, .blast = BLAST_MEDIUM,
     .health = 12, .points = 80, .heat = 100, .movement = MOVE_DIVE, SPEED(4), .step = enemy_step,
     .flags = RAID_SHELTER,
     .description = "Slow and unarmed: something to lead seekers into."},
    {.name = "lancer", FLYING, .sprite = SPRITE_RAID_LANCER, .blast = BLAST_MEDIUM,
     .health = 3, .points = 40, .heat = 600, .movement = MOVE_HOVER, SPEED(10), .step = lancer_step,
     .description = "Takes aim, then dashes at the ship."},
    {.name = "bomber", FLYING, .sprite = SPRITE_RAID_BOMBER, .frame_ticks = 6, .blast = BLAST_LARGE,
     .health = 12, .points = 120, .heat = 1000, .movement = MOVE_DIVE, SPEED(4), .step = enemy_step,
     .volley = {130, KIND_HOSTILE_SHOT, 5, 18, AIM_SHIP, 13},
     .description = "Fires fans of five."},
    {.name = "urchin", FLYING, .sprite = SPRITE_RAID_URCHIN, .frame_ticks = 7, .blast = BLAST_MEDIUM,
     .health = 4, .points = 50, .heat = 500, .movement = MOVE_WEAVE, SPEED(6), .step = enemy_step,
     .volley = {0, KIND_HOSTILE_SHOT, 8, 45, AIM_SPIRAL, 10}, .flags = RAID_BURSTS,
     .description = "Bursts into a ring of shots, unless a missile kills it."},
    {.name = "mine", FLYING, .sprite = SPRITE_RAID_MINE, .blast = BLAST_MEDIUM,
     .health = 3, .points = 20, .movement = MOVE_DIVE, SPEED(6), .step = sleeper_step,
     .description = "Wakes and gives chase; from farther off for a hot ship."},
    {.name = "wraith", FLYING, .sprite = SPRITE_RAID_WRAITH, .blast = BLAST_MEDIUM,
     .health = 3, .points = 60, .movement = MOVE_HOVER, SPEED(9), .step = enemy_step,
     .volley = {190, KIND_HOSTILE_SHOT, 2, 24, AIM_SHIP, 14}, .flags = RAID_CLOAKED,
     .description = "Unhurt unless a hot ship, flare or blast is near."},

    {.name = "turret", GROUND, .sprite = SPRITE_RAID_TURRET, .blast = BLAST_MEDIUM,
     .health = 4, .points = 40, .heat = 400, .step = enemy_step,
     .volley = {140, KIND_HOSTILE_SHOT, 1, 0, AIM_SHIP, 15}, .flags = RAID_TRACKS,
     .description = "Fires at the ship."},
    {.name = "silo", GROUND, .sprite = SPRITE_RAID_SILO, .blast = BLAST_MEDIUM,
     .health = 8, .points = 80, .heat = 500, .step = enemy_step,
     .volley = {150, KIND_SEEKER_LEAD, 1, 0, AIM_SHIP, 6}, .flags = RAID_SHY,
     .description = "Launches seekers that aim ahead, but only at a warm ship."},
    {.name = "tank", GROUND, .sprite = SPRITE_RAID_TANK, .blast = BLAST_LARGE,
     .health = 6, .points = 30, .heat = 300, .step = enemy_step,
     .flags = RAID_EXPLOSIVE | RAID_FIERY,
     .description = "Blows up whatever is within 36 pixels."},

    {.name = "cloud", .role = ROLE_SCENERY, .sprite = SPRITE_RAID_CLOUD, .roams = true,
     .movement = MOVE_DIVE, SPEED(4), .step = cloud_step,
     .description = "Cools a ship inside it faster than the gun can heat it."},
    {.name = "vent", .role = ROLE_SCENERY, .sprite = SPRITE_RAID_VENT, SCROLLS, .step = vent_step,
     .description = "Erupts, stealing locks and heating a ship above it."},
    {.name = "corona", .role = ROLE_SCENERY, .sprite = SPRITE_RAID_CORONA, .roams = true,
     .movement = MOVE_DIVE, SPEED(6), .step = corona_step,
     .description = "Turns a shot into a missile, and overheats a ship."},

    {.name = "gun", PART, .sprite = SPRITE_RAID_BOSS_GUN,
     .health = 16, .points = 150, .heat = 700, .flags = RAID_TRACKS},
    {.name = "rack", PART, .sprite = SPRITE_RAID_BOSS_RACK, .frame_ticks = 10,
     .health = 24, .points = 200, .heat = 900},
    {.name = "plate", PART, .sprite = SPRITE_RAID_BOSS_PLATE,
     .health = 12, .points = 80, .heat = 100},
    {.name = "orb", PART, .sprite = SPRITE_RAID_BOSS_ORB, .frame_ticks = 6,
     .health = 24, .points = 200, .heat = 1000},

    {.name = "leviathan", CORE, .sprite = SPRITE_RAID_LEVIATHAN, .health = 90, .points = 1000,
     .description = "Lead its seekers back into it."},
    {.name = "rime", CORE, .sprite = SPRITE_RAID_RIME, .health = 120, .points = 1500,
     .flags = RAID_ICY, .variant = 1,
     .description = "Keep cool in its clouds, so that its mines stay asleep."},
    {.name = "crucible", CORE, .sprite = SPRITE_RAID_CRUCIBLE, .health = 170, .points = 2000,
     .variant = 2, .description = "Burst the tanks as they pass under it."},
    {.name = "phantom", CORE, .sprite = SPRITE_RAID_PHANTOM, .health = 140, .points = 2500,
     .variant = 3, .description = "It is cloaked: run hot, or use flares."},
    {.name = "helios", CORE, .sprite = SPRITE_RAID_HELIOS, .health = 320, .points = 4000,
     .flags = RAID_FIERY, .variant = 4,
     .description = "Fire through the coronas that it throws off."},
};
// clang-format on

const int raid_kind_count = COUNT_OF(raid_kinds);
_Static_assert(COUNT_OF(raid_kinds) <= RAID_KINDS_MAX, "too many kinds for an Entry");

const Kind *raid_kind(int kind)
{
    return kind < KIND_GAME_FIRST ? &shared_kinds[kind] : &raid_kinds[kind];
}

RaidGroup raid_group(int kind)
{
    const Kind *row = raid_kind(kind);
    if (row->role == ROLE_PICKUP)
        return RAID_GROUP_PICKUP;
    if (kind < KIND_GAME_FIRST || !row->description)
        return RAID_GROUP_NONE;
    if (row->boss)
        return row->flags & RAID_MID_BOSS ? RAID_GROUP_MID_BOSS : RAID_GROUP_BOSS;
    if (row->role == ROLE_ENEMY)
        return row->grounded ? RAID_GROUP_GROUND : RAID_GROUP_FLYING;
    return row->role == ROLE_SEEKER ? RAID_GROUP_SEEKER : RAID_GROUP_SCENERY;
}

// From the end, so that a row of Raid's own is found before a shared one of the same name.
int raid_kind_named(const char *name)
{
    int kind = raid_kind_count - 1;
    while (kind > 0 && strcmp(raid_kind(kind)->name, name) != 0)
        kind--;
    return kind;
}

#define RAID_GAME                                                                                  \
    .kinds = raid_kinds, .kind_count = COUNT_OF(raid_kinds),                                       \
    .ship_kinds = {RAID_SHIP_P1, RAID_SHIP_P2}, .missiles = 4, .lasting_guns = true,               \
    .extra_life_factor = 10, .flares = 3, .step = raid_step, .spawn_point = raid_spawn_point,      \
    .play = raid_play

// Here, because only this file knows how many rows there are.
const Game raid_game = {RAID_GAME, .prepare = raid_prepare, .check = raid_check,
                        .start = raid_start};
const Game endless_game = {RAID_GAME, .start = endless_start};
