#include "game/raid/boss_plans.h"

// Period in ticks; how many; degrees apart; aim; speed in tenths of a pixel a tick.
#define SHOTS(period, count, spacing, aim, speed)                                                  \
    {                                                                                              \
        period, KIND_HOSTILE_SHOT, count, spacing, AIM_##aim, speed                                \
    }
#define SEEKERS(period, law, count, spacing)                                                       \
    {                                                                                              \
        period, KIND_SEEKER_##law, count, spacing, AIM_DOWN, 12                                    \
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

const BossPlan boss_plans[BOSS_COUNT] = {
    // Leviathan. Its own seekers are the quickest way through its racks.
    {
        .sway_pixels = 44,
        .parts = {FLANKING("rack", 50, 0, SEEKERS(220, LIMITED, 1, 0)),
                  FLANKING("gun", 27, 22, SHOTS(130, 1, 0, SHIP, 16))},
        .tactics = {{UNARMED, 600, 0, {"bulwark"}},
                    {SHOTS(90, 5, 20, SHIP, 14), 420, 10, {"carrier"}},
                    {SHOTS(60, 7, 22, DOWN, 15), 300, 26, {"carrier", "chaser"}}},
    },
    // Rime. It sows mines that wake for a hot ship, and clouds to cool off in.
    {
        .sway_pixels = 56,
        .parts = {ORBITING("plate", 42, 0, UNARMED), ORBITING("plate", 21, 36, UNARMED),
                  ORBITING("gun", -21, 36, SHOTS(120, 3, 14, SHIP, 15))},
        .tactics = {{SEEKERS(260, LEAD, 1, 0), 540, 8, {"mine", "cloud"}},
                    {SHOTS(70, 12, 30, SPIRAL, 12), 420, 16, {"mine", "cloud"}},
                    {SHOTS(28, 6, 60, SPIRAL, 13), 320, 30, {"mine", "silo"}}},
    },
    // Crucible. It hangs over a fuel dump: burst a tank as it passes underneath.
    {
        .sway_pixels = 40,
        .parts = {FLANKING("rack", 54, -6, SEEKERS(240, DIRECT, 1, 0)),
                  FLANKING("gun", 36, 20, SHOTS(150, 2, 16, SHIP, 16)),
                  FLANKING("plate", 11, 34, UNARMED)},
        .tactics = {{UNARMED, 560, 0, {"tank", "vent"}},
                    {SEEKERS(110, STRAIGHT, 5, 28), 400, 14, {"tank", "urchin"}},
                    {SHOTS(55, 6, 15, SHIP, 17), 300, 24, {"tank", "carrier"}}},
    },
    // Phantom. Only heat shows it up: run hot, or light it with flares.
    {
        .sway_pixels = 58,
        .cloaked = true,
        .parts = {FLANKING("rack", 46, -4, SEEKERS(230, LEAD, 1, 0)),
                  FLANKING("orb", 26, 24, SHOTS(140, 3, 20, SHIP, 15))},
        .tactics = {{UNARMED, 480, 12, {"wraith", "flares"}},
                    {SHOTS(50, 3, 12, SHIP, 19), 340, 28, {"wraith", "lancer"}},
                    {SHOTS(60, 14, 26, SPIRAL, 14), 260, 36, {"lancer", "carrier"}}},
    },
    // Helios. Too tough for shots alone: fire through the coronas that it throws off.
    {
        .sway_pixels = 42,
        .parts = {ORBITING("orb", 52, 0, SHOTS(150, 3, 16, SHIP, 16)),
                  ORBITING("orb", 0, 52, SHOTS(170, 8, 45, SPIRAL, 12)),
                  ORBITING("rack", 37, 37, SEEKERS(240, LIMITED, 1, 0)),
                  ORBITING("plate", -37, 37, UNARMED)},
        .tactics = {{UNARMED, 600, 6, {"corona"}},
                    {SHOTS(26, 7, 51, SPIRAL, 13), 440, 14, {"corona", "carrier"}},
                    {SHOTS(48, 9, 17, SHIP, 17), 300, 24, {"corona", "lancer"}}},
    },
};
