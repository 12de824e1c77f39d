#include "game/rules1/raid/boss_plans.h"

// Period in ticks; how many; degrees apart; aim; speed in tenths of a pixel a tick.
#define SHOTS(period, count, spacing, aim, speed)                                                  \
    {                                                                                              \
        period, KIND_HOSTILE_SHOT, count, spacing, V1_AIM_##aim, speed                             \
    }
#define SEEKERS(period, law, count, spacing)                                                       \
    {                                                                                              \
        period, KIND_SEEKER_##law, count, spacing, V1_AIM_DOWN, 12                                 \
    }
// A pair of parts: fixed to the left and right, or circling opposite each other.
#define FLANKING(kind, x, y, volley)                                                               \
    {kind, {-(x), y}, false, volley},                                                              \
    {                                                                                              \
        kind, {x, y}, false, volley                                                                \
    }
#define ORBITING(kind, x, y, volley)                                                               \
    {kind, {-(x), -(y)}, true, volley},                                                            \
    {                                                                                              \
        kind, {x, y}, true, volley                                                                 \
    }
#define UNARMED SHOTS(0, 0, 0, DOWN, 0)

const V1BossPlan v1_boss_plans[V1_BOSS_COUNT] = {
    // Leviathan. Its own seekers are the quickest way through its racks.
    {
        .sway_pixels = 44,
        .parts = {FLANKING(V1_RAID_BOSS_RACK, 50, 0, SEEKERS(220, LIMITED, 1, 0)),
                  FLANKING(V1_RAID_BOSS_GUN, 27, 22, SHOTS(130, 1, 0, SHIP, 16))},
        .tactics = {{UNARMED, 600, 0, {V1_RAID_BULWARK}},
                    {SHOTS(90, 5, 20, SHIP, 14), 420, 10, {V1_RAID_CARRIER}},
                    {SHOTS(60, 7, 22, DOWN, 15), 300, 26, {V1_RAID_CARRIER, V1_RAID_CHASER}}},
    },
    // Rime. It sows mines that wake for a hot ship, and clouds to cool off in.
    {
        .sway_pixels = 56,
        .parts = {ORBITING(V1_RAID_BOSS_PLATE, 42, 0, UNARMED),
                  ORBITING(V1_RAID_BOSS_PLATE, 21, 36, UNARMED),
                  ORBITING(V1_RAID_BOSS_GUN, -21, 36, SHOTS(120, 3, 14, SHIP, 15))},
        .tactics = {{SEEKERS(260, LEAD, 1, 0), 540, 8, {V1_RAID_MINE, V1_RAID_CLOUD}},
                    {SHOTS(70, 12, 30, SPIRAL, 12), 420, 16, {V1_RAID_MINE, V1_RAID_CLOUD}},
                    {SHOTS(28, 6, 60, SPIRAL, 13), 320, 30, {V1_RAID_MINE, V1_RAID_SILO}}},
    },
    // Crucible. It hangs over a fuel dump: burst a tank as it passes underneath.
    {
        .sway_pixels = 40,
        .parts = {FLANKING(V1_RAID_BOSS_RACK, 54, -6, SEEKERS(240, DIRECT, 1, 0)),
                  FLANKING(V1_RAID_BOSS_GUN, 36, 20, SHOTS(150, 2, 16, SHIP, 16)),
                  FLANKING(V1_RAID_BOSS_PLATE, 11, 34, UNARMED)},
        .tactics = {{UNARMED, 560, 0, {V1_RAID_TANK, V1_RAID_VENT}},
                    {SEEKERS(110, STRAIGHT, 5, 28), 400, 14, {V1_RAID_TANK, V1_RAID_URCHIN}},
                    {SHOTS(55, 6, 15, SHIP, 17), 300, 24, {V1_RAID_TANK, V1_RAID_CARRIER}}},
    },
    // Phantom. Only heat shows it up: run hot, or light it with flares.
    {
        .sway_pixels = 58,
        .cloaked = true,
        .parts = {FLANKING(V1_RAID_BOSS_RACK, 46, -4, SEEKERS(230, LEAD, 1, 0)),
                  FLANKING(V1_RAID_BOSS_ORB, 26, 24, SHOTS(140, 3, 20, SHIP, 15))},
        .tactics = {{UNARMED, 480, 12, {V1_RAID_WRAITH, KIND_PICKUP_FLARES}},
                    {SHOTS(50, 3, 12, SHIP, 19), 340, 28, {V1_RAID_WRAITH, V1_RAID_LANCER}},
                    {SHOTS(60, 14, 26, SPIRAL, 14), 260, 36, {V1_RAID_LANCER, V1_RAID_CARRIER}}},
    },
    // Helios. Too tough for shots alone: fire through the coronas that it throws off.
    {
        .sway_pixels = 42,
        .parts = {ORBITING(V1_RAID_BOSS_ORB, 52, 0, SHOTS(150, 3, 16, SHIP, 16)),
                  ORBITING(V1_RAID_BOSS_ORB, 0, 52, SHOTS(170, 8, 45, SPIRAL, 12)),
                  ORBITING(V1_RAID_BOSS_RACK, 37, 37, SEEKERS(240, LIMITED, 1, 0)),
                  ORBITING(V1_RAID_BOSS_PLATE, -37, 37, UNARMED)},
        .tactics = {{UNARMED, 600, 6, {V1_RAID_CORONA}},
                    {SHOTS(26, 7, 51, SPIRAL, 13), 440, 14, {V1_RAID_CORONA, V1_RAID_CARRIER}},
                    {SHOTS(48, 9, 17, SHIP, 17), 300, 24, {V1_RAID_CORONA, V1_RAID_LANCER}}},
    },
};
