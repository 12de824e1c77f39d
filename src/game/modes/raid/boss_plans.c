#include "game/modes/raid/boss_plans.h"

// clang-format off
#define PAIR(kind, mount, x1, y1, x2, y2, ...)                                                     \
    {kind, mount, {x1, y1}, {__VA_ARGS__}}, {kind, mount, {x2, y2}, {__VA_ARGS__}}
#define FLANKING(kind, x, y, ...) PAIR(kind, MOUNT_FIXED, -(x), y, x, y, __VA_ARGS__)
#define ORBITING(kind, x, y, ...) PAIR(kind, MOUNT_ORBITING, -(x), -(y), x, y, __VA_ARGS__)
#define TRAILING(kind, y, ...) {kind, MOUNT_TRAILING, {0, y}, {__VA_ARGS__}}
#define UNARMED 0
#define SHOT KIND_HOSTILE_SHOT

// A volley is: ticks apart, what, how many, degrees apart, aim, tenths of a pixel a tick.
// An attack is: ticks of rest, what it does, its volley, how many times, degrees it turns by.
const BossPlan boss_plans[] = {
    {"corsair", "CORSAIR", path_strafe, .leaves = {"spread", "flares"},
     .tactics = {
        [BOSS_BARE] = {100, {
            {30, act_fire, {0, RAID_HOUND, 2, 170, AIM_DOWN, 16}},
            {30, act_fire, {8, SHOT, 2, 16, AIM_SHIP, 18}, 3}}},
        [BOSS_WOUNDED] = {130, {
            {20, act_fire, {0, RAID_SWARMER, 6, 44, AIM_DOWN, 16}},
            {20, act_fire, {8, SHOT, 3, 22, AIM_SHIP, 19}, 3}}}}},

    {"plough", "PLOUGH", path_prowl, .leaves = {"twin", "flares"},
     .tactics = {
        [BOSS_BARE] = {100, {
            {40, act_fire, {0, RAID_SWARMER, 6, 40, AIM_DOWN, 15}},
            {30, act_ram},
            {80, act_fire, {14, SHOT, 6, 20, AIM_SHIP, 16}, 2}}},
        [BOSS_WOUNDED] = {140, {
            {30, act_strike, {0, RAID_TORPEDO, 2, 0, AIM_DOWN, 10}},
            {20, act_ram},
            {60, act_fire, {12, SHOT, 12, 30, AIM_SHIP, 15}, 3, 15}}}}},

    {"salamander", "SALAMANDER", path_eight, .leaves = {"spread", "flares"},
     .parts = {TRAILING("coil", -20, UNARMED), TRAILING("coil", -36, 210, RAID_HOUND, 1, 0, AIM_SHIP, 12),
               TRAILING("coil", -52, UNARMED), TRAILING("coil", -68, 170, SHOT, 1, 0, AIM_SHIP, 18),
               TRAILING("coil", -84, UNARMED), TRAILING("coil", -100, 230, RAID_HOUND, 1, 0, AIM_SHIP, 12),
               TRAILING("coil", -116, UNARMED), TRAILING("coil", -132, 150, SHOT, 1, 0, AIM_SHIP, 18)},
     .tactics = {
        {100, {{70, act_fire, {5, SHOT, 1, 0, AIM_SHIP, 18}, 7, 9}}},
        {120, {{30, act_fire, {0, RAID_SWARMER, 8, 45, AIM_DOWN, 15}},
               {30, act_fire, {5, SHOT, 2, 30, AIM_SHIP, 19}, 7, 8}}},
        {140, {{20, act_fire, {0, RAID_SWARMER, 8, 45, AIM_DOWN, 15}},
               {20, act_fire, {0, RAID_SLAG, 2, 70, AIM_SHIP, 16}}}}}},

    {"warden", "WARDEN", path_square, .leaves = {"twin", "flares"},
     .tactics = {
        [BOSS_BARE] = {100, {
            {30, act_fire, {0, RAID_HOUND, 4, 90, AIM_SPIRAL, 16}},
            {20, act_fire, {0, RAID_BEAM, 3, 34, AIM_SHIP}},
            {50, act_fire, {12, SHOT, 12, 30, AIM_SHIP, 15}, 2, 15}}},
        [BOSS_WOUNDED] = {130, {
            {20, act_fire, {0, RAID_SWARMER, 10, 36, AIM_SPIRAL, 16}},
            {20, act_fire, {0, RAID_BEAM, 5, 32, AIM_SHIP}},
            {50, act_fire, {12, SHOT, 15, 24, AIM_SHIP, 16}, 2, 12}}}}},

    {"herald", "HERALD", path_swoop, .leaves = {"spread", "flares"},
     .parts = {ORBITING("spark", 44, 0, 160, SHOT, 1, 0, AIM_SHIP, 20),
               ORBITING("spark", 0, 44, 160, SHOT, 1, 0, AIM_SHIP, 20),
               ORBITING("spark", 31, 31, 200, RAID_SWARMER, 1, 0, AIM_AHEAD, 16),
               ORBITING("spark", -31, 31, 200, RAID_SWARMER, 1, 0, AIM_AHEAD, 16)},
     .tactics = {
        {100, {{90, act_strike, {0, RAID_HOUND, 3, 0, AIM_DOWN, 12}}}},
        {120, {{20, act_fire, {6, SHOT, 2, 70, AIM_SHIP, 20}, 9, 9},
               {20, act_strike, {0, RAID_SWARMER, 8, 0, AIM_DOWN, 14}}}},
        {140, {{20, act_fire, {6, SHOT, 4, 40, AIM_SHIP, 20}, 7, -7},
               {20, act_fire, {0, RAID_TORPEDO, 2, 150, AIM_DOWN, 12}},
               {20, act_strike, {0, RAID_SWARMER, 8, 0, AIM_DOWN, 14}}}}}},

    // Leviathan cruises from side to side, and rakes the field with the cannon in its keel.
    {"leviathan", "LEVIATHAN", path_cruise,
     .parts = {FLANKING("rack", 50, 0, 170, RAID_HOUND, 1, 0, AIM_AHEAD, 14),
               FLANKING("gun", 27, 22, 130, SHOT, 1, 0, AIM_SHIP, 17)},
     .tactics = {
        {100, {{120, act_strike, {0, RAID_HOUND, 4, 0, AIM_DOWN, 10}}}, {"barge"}},
        {100, {{40, act_rake, {0, RAID_CANNON, 1, 0, AIM_DOWN}},
               {90, act_strike, {20, RAID_SWARMER, 4, 0, AIM_DOWN, 12}, 2},
               {30, act_fire, {16, SHOT, 5, 20, AIM_SHIP, 16}, 2},
               {30, act_fire, {0, RAID_HOUND, 4, 60, AIM_DOWN, 16}}}},
        {140, {{30, act_fire, {0, RAID_TORPEDO, 1, 0, AIM_DOWN, 12}},
               {90, act_rake, {0, RAID_CANNON, 1, 0, AIM_DOWN}},
               {100, act_fire, {16, SHOT, 7, 20, AIM_SHIP, 16}, 2, 10},
               {20, act_strike, {20, RAID_SWARMER, 6, 0, AIM_DOWN, 12}, 2}}}}},

    // Rime bounces like a puck, and throws shards that freeze in the air before they fall.
    {"rime", "RIME", path_bounce,
     .parts = {ORBITING("plate", 42, 0, UNARMED), ORBITING("plate", 21, 36, UNARMED),
               ORBITING("gun", -21, 36, 120, SHOT, 3, 14, AIM_SHIP, 16)},
     .tactics = {
        {80, {{70, act_fire, {0, RAID_SWARMER, 6, 60, AIM_SPIRAL, 18}},
              {60, act_fire, {0, RAID_SHARD, 8, 45, AIM_SHIP, 26}}}, {"mine", "cloud"}},
        {100, {{30, act_fire, {0, RAID_SHARD, 12, 30, AIM_SHIP, 28}},
               {40, act_fire, {0, RAID_SWARMER, 10, 36, AIM_SPIRAL, 18}},
               {30, act_fire, {10, SHOT, 6, 60, AIM_SHIP, 14}, 6, 11}}, {"mine", "cloud"}},
        {130, {{20, act_fire, {10, RAID_SHARD, 8, 45, AIM_SHIP, 30}, 2, 22},
               {30, act_fire, {0, RAID_SWARMER, 12, 30, AIM_SPIRAL, 18}},
               {70, act_fire, {10, SHOT, 6, 60, AIM_SHIP, 15}, 6, -11},
               {20, act_strike, {0, RAID_HOUND, 3, 0, AIM_DOWN, 10}}}, {"mine"}}}},

    // Crucible swings like a ladle over a fuel dump, and slops out slag that bursts.
    {"crucible", "CRUCIBLE", path_pendulum,
     .parts = {FLANKING("rack", 54, -6, 170, KIND_SEEKER_DIRECT, 2, 50, AIM_AHEAD, 12),
               FLANKING("gun", 36, 20, 140, SHOT, 2, 16, AIM_SHIP, 18),
               FLANKING("plate", 11, 34, UNARMED)},
     .tactics = {
        {100, {{130, act_fire, {0, RAID_SLAG, 1, 0, AIM_DOWN, 16}}}, {"tank", "vent"}},
        {115, {{30, act_fire, {24, RAID_SLAG, 1, 0, AIM_SHIP, 18}, 3, 40},
               {40, act_strike, {0, RAID_HOUND, 5, 0, AIM_DOWN, 12}},
               {30, act_fire, {12, KIND_SEEKER_STRAIGHT, 5, 24, AIM_SHIP, 10}, 2, 12},
               {20, act_fire, {0, RAID_TORPEDO, 2, 140, AIM_DOWN, 12}}}, {"tank", "barge"}},
        {140, {{20, act_fire, {20, RAID_SLAG, 2, 80, AIM_DOWN, 18}, 2, 30},
               {30, act_strike, {18, RAID_SWARMER, 6, 0, AIM_DOWN, 14}, 2},
               {20, act_fire, {6, SHOT, 3, 30, AIM_SHIP, 20}, 6, 6},
               {20, act_fire, {0, RAID_TORPEDO, 2, 140, AIM_DOWN, 12}}}, {"tank", "barge"}}}},

    // Phantom jumps from place to place, and fences the ship in with beams.
    {"phantom", "PHANTOM", path_lurk,
     .parts = {FLANKING("rack", 46, -4, 160, KIND_SEEKER_LEAD, 1, 0, AIM_AHEAD, 14),
               FLANKING("orb", 26, 24, 140, SHOT, 3, 20, AIM_SHIP, 17)},
     .tactics = {
        {100, {{70, act_fire, {0, RAID_BEAM, 1, 0, AIM_SHIP}},
               {90, act_strike, {0, RAID_HOUND, 4, 0, AIM_DOWN, 12}},
               {60, act_vanish}}, {"wraith"}},
        {100, {{10, act_fire, {0, RAID_BEAM, 2, 36, AIM_SHIP}},
               {10, act_fire, {7, SHOT, 3, 11, AIM_SHIP, 21}, 4},
               {30, act_fire, {16, KIND_SEEKER_LEAD, 4, 64, AIM_DOWN, 14}, 2},
               {70, act_vanish}}, {"wraith", "flares"}},
        {130, {{10, act_strike, {16, RAID_SWARMER, 6, 0, AIM_DOWN, 14}, 2},
               {10, act_fire, {24, RAID_BEAM, 3, 40, AIM_SHIP}, 2, 20},
               {50, act_fire, {12, SHOT, 15, 24, AIM_SHIP, 16}, 2, 12},
               {40, act_vanish}}, {"lancer", "flares"}}}},

    // Helios rises and sets, wheeling its rays across the field. Its heart outlives it.
    {"helios", "HELIOS", path_tide, .successor = "heart", .leaves = {"flares", "flares"},
     .parts = {ORBITING("orb", 52, 0, 140, SHOT, 3, 16, AIM_SHIP, 18),
               ORBITING("orb", 0, 52, 170, SHOT, 8, 45, AIM_SPIRAL, 13),
               ORBITING("rack", 37, 37, 150, RAID_HOUND, 2, 40, AIM_AHEAD, 14),
               ORBITING("plate", -37, 37, UNARMED)},
     .tactics = {
        {100, {{200, act_fire, {0, RAID_RAY, 3, 120, AIM_DOWN}}}, {"corona"}},
        {110, {{30, act_fire, {0, RAID_RAY, 4, 90, AIM_DOWN}},
               {40, act_fire, {0, RAID_SWARMER, 12, 30, AIM_SPIRAL, 18}},
               {60, act_fire, {8, SHOT, 7, 51, AIM_SHIP, 15}, 9, 9}}, {"corona"}},
        {130, {{20, act_fire, {0, RAID_RAY, 5, 72, AIM_DOWN}},
               {30, act_strike, {18, RAID_SWARMER, 7, 0, AIM_DOWN, 14}, 2},
               {50, act_fire, {10, SHOT, 9, 17, AIM_SHIP, 18}, 3, 8},
               {20, act_fire, {0, RAID_TORPEDO, 3, 100, AIM_DOWN, 12}}}, {"corona"}}}},

    // Only its own missiles harm the Heart, so it launches many.
    {"heart", "THE HEART", path_wander,
     .tactics = {
        [BOSS_BARE] = {100, {
            {20, act_strike, {20, RAID_SWARMER, 7, 0, AIM_DOWN, 12}, 3},
            {30, act_fire, {0, SHOT, 18, 20, AIM_SHIP, 13}},
            {20, act_fire, {0, RAID_TORPEDO, 3, 120, AIM_SPIRAL, 12}}}},
        [BOSS_WOUNDED] = {140, {
            {10, act_strike, {16, RAID_SWARMER, 9, 0, AIM_DOWN, 14}, 3},
            {20, act_fire, {14, SHOT, 18, 20, AIM_SHIP, 14}, 2, 10},
            {10, act_fire, {12, RAID_SWARMER, 12, 30, AIM_SPIRAL, 18}, 2, 15}}}}},
};
// clang-format on

const int boss_plan_count = COUNT_OF(boss_plans);
