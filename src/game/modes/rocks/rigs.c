#include "game/modes/rocks/rigs.h"

#include <stddef.h>

// A volley is its period in ticks, kind, count, spacing in degrees, aim, and speed in tenths.
// clang-format off
static const Rig flail = {
    .spin = DEGREES(5) / 4,
    .parts = {{ROCKS_FLAIL_LINK, 2, MOUNT_ORBIT, 15},
              {ROCKS_FLAIL_LINK, 2, MOUNT_ORBIT, 23},
              {ROCKS_FLAIL_LINK, 2, MOUNT_ORBIT, 31},
              {ROCKS_FLAIL_WEIGHT, 2, MOUNT_ORBIT, 44}},
};

static const Rig furnace = {
    .spin = DEGREES(3) / 4, .reach_across = 54, .reach_down = 54,
    .parts = {{ROCKS_FURNACE_GUN, 3, MOUNT_ORBIT, 42},
              {ROCKS_FURNACE_RACK, 3, MOUNT_ORBIT, 42, 60}},
    .phase_count = 3,
    .phases = {
        {.guard = GUARD_INVULNERABLE, .circle_pixels = 120, .speed_percent = 100},
        {.bare = true, .hint = "The core is bare", .circle_pixels = 110, .speed_percent = 120,
         .attacks = {{{120, KIND_HOSTILE_SHOT, 8, 45, AIM_SPIRAL, 7}},
                     {{130, ROCKS_WASP, 5, 72, AIM_SPIRAL, 14}}}},
        {.bare = true, .health_percent = 45, .hint = "Meltdown", .circle_pixels = 100,
         .speed_percent = 170,
         .attacks = {{{100, KIND_HOSTILE_SHOT, 10, 36, AIM_SPIRAL, 7}},
                     {{110, ROCKS_WASP, 6, 60, AIM_SPIRAL, 14}},
                     {{80, KIND_HOSTILE_SHOT, 2, 24, AIM_SHIP, 12}}}}},
};

static const Rig wyrm = {
    .reach_across = 34, .reach_down = 34,
    .parts = {{ROCKS_WYRM_SEGMENT, 11, MOUNT_TRAIL, 19}},
    .phase_count = 3,
    .phases = {
        {.guard = GUARD_INVULNERABLE, .circle_pixels = 90, .speed_percent = 100,
         .attacks = {{{200, ROCKS_WASP, 3, 70, AIM_AHEAD, 14}}}},
        {.bare = true, .hint = "Its head is soft. Dodge the lunge", .circle_pixels = 85,
         .speed_percent = 100,
         .attacks = {{{150, ROCKS_WASP, 2, 140, AIM_AHEAD, 16}, .dashes = true},
                     {{90, KIND_HOSTILE_SHOT, 4, 26, AIM_SHIP, 10}}}},
        {.bare = true, .health_percent = 50, .circle_pixels = 85, .speed_percent = 120,
         .attacks = {{{140, ROCKS_WASP, 4, 90, AIM_AHEAD, 16}, .dashes = true},
                     {{90, KIND_HOSTILE_SHOT, 10, 36, AIM_AHEAD, 8}}}}},
};

static const Rig dreadnought = {
    .spin = DEGREES(1) / 4, .reach_across = 70, .reach_down = 50, .patrols = true,
    .parts = {{ROCKS_DREADNOUGHT_RACK, 4, MOUNT_MIRROR, 24, 27},
              {ROCKS_DREADNOUGHT_GUN, 2, MOUNT_MIRROR, 56, 0}},
    .phase_count = 3,
    .phases = {
        {.guard = GUARD_HARDENED, .speed_percent = 100,
         .attacks = {{{300, ROCKS_DART, 2, 60, AIM_SHIP, 6}}}},
        {.health_percent = 75, .hint = "Broadside! Bring them back to it",
         .guard = GUARD_HARDENED, .speed_percent = 100,
         .attacks = {{{150, ROCKS_WASP, 12, 30, AIM_SPIRAL, 16}},
                     {{140, ROCKS_DART, 3, 60, AIM_SHIP, 6}}}},
        {.health_percent = 45, .hint = "The hull is breached. Open fire!", .speed_percent = 150,
         .attacks = {{{110, ROCKS_WASP, 12, 30, AIM_SPIRAL, 16}},
                     {{80, KIND_HOSTILE_SHOT, 12, 30, AIM_SPIRAL, 8}},
                     {{70, ROCKS_SHRIKE, 2, 120, AIM_SHIP, 12}}}}},
};
// clang-format on

const Rig *rocks_rig(int kind)
{
    static const Rig *const rigs[ROCKS_KIND_COUNT] = {
        [ROCKS_FLAIL] = &flail,
        [ROCKS_FURNACE] = &furnace,
        [ROCKS_WYRM] = &wyrm,
        [ROCKS_DREADNOUGHT] = &dreadnought,
    };
    return rigs[kind];
}
