// What each boss is made of and how it fights. boss.c carries these plans out.
#pragma once

#include "game/raid/internal.h"

// Also the core's frame.
typedef enum {
    BOSS_GUARDED, // armoured, for as long as any part lives
    BOSS_BARE,
    BOSS_WOUNDED, // at half health
    BOSS_PHASE_COUNT,
} BossPhase;

enum {
    BOSS_PARTS_MAX = 8
};

typedef struct {
    const char *kind; // NULL ends the list
    Point offset;     // from the core
    bool orbits;
    Volley volley;
} BossPart;

typedef struct {
    Volley volley;
    int sway_ticks; // from one side to the other and back
    int dip_pixels; // how far it comes down the field, twice in each sway
    // Every few seconds it lets go of these in turn: its stage's idea, and its escort.
    const char *sheds[2];
} BossTactic;

typedef struct {
    int sway_pixels; // either side of the middle
    bool cloaked;    // like a wraith, parts and all
    BossPart parts[BOSS_PARTS_MAX];
    BossTactic tactics[BOSS_PHASE_COUNT];
} BossPlan;

// By the `variant` of their cores.
extern const BossPlan boss_plans[BOSS_COUNT];
