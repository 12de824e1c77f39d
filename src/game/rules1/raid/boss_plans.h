// What each boss is made of and how it fights. boss.c carries these plans out.
#pragma once

#include "game/rules1/raid/internal.h"

// Also the core's frame.
typedef enum {
    V1_BOSS_GUARDED, // armoured, for as long as any part lives
    V1_BOSS_BARE,
    V1_BOSS_WOUNDED, // at half health
    V1_BOSS_PHASE_COUNT,
} V1BossPhase;

enum {
    V1_BOSS_PARTS_MAX = 8
};

typedef struct {
    int kind;     // 0 ends the list
    Point offset; // from the core
    bool orbits;
    V1Volley volley;
} V1BossPart;

typedef struct {
    V1Volley volley;
    int sway_ticks; // from one side to the other and back
    int dip_pixels; // how far it comes down the field, twice in each sway
    // Every few seconds it lets go of these in turn: its stage's idea, and its escort.
    int sheds[2];
} V1BossTactic;

typedef struct {
    int sway_pixels; // either side of the middle
    bool cloaked;    // like a wraith, parts and all
    V1BossPart parts[V1_BOSS_PARTS_MAX];
    V1BossTactic tactics[V1_BOSS_PHASE_COUNT];
} V1BossPlan;

// In the order of their kinds, from RAID_LEVIATHAN.
extern const V1BossPlan v1_boss_plans[V1_BOSS_COUNT];
