// What each boss is made of and how it fights. boss.c carries these plans out.
#pragma once

#include "game/modes/raid/internal.h"

// A phase's number is also the core's frame.
typedef enum {
    BOSS_GUARDED, // only a led seeker harms the core, for as long as any part lives
    BOSS_BARE,
    BOSS_WOUNDED, // at half health
    BOSS_PHASE_COUNT,
} BossPhase;

enum {
    BOSS_PARTS_MAX = 8,
    BOSS_ATTACKS_MAX = 4,
};

typedef enum {
    MOUNT_FIXED,
    MOUNT_ORBITING,
    MOUNT_TRAILING, // behind the part before it, as a snake's body does
} Mount;

typedef struct {
    const char *kind; // NULL ends the list
    Mount mount;
    Point offset; // from the core
    Volley volley;
} BossPart;

// The core rests, glows, and then acts one or more times, `volley.period_ticks` apart.
typedef struct BossAttack {
    int rest_ticks; // 0 ends the list
    void (*act)(World *world, Actor *core, const struct BossAttack *attack);
    Volley volley;
    int times;
    int turn_degrees; // between one time and the next
} BossAttack;

typedef struct {
    int pace_percent;                     // along its path
    BossAttack attacks[BOSS_ATTACKS_MAX]; // in turn
    const char *sheds[2];                 // in turn, every few seconds: its stage's idea
} BossTactic;

typedef struct {
    const char *kind, *title;
    // The core's offset from its station after that many ticks.
    Vec (*path)(const Actor *core, int ticks);
    BossPart parts[BOSS_PARTS_MAX];
    BossTactic tactics[BOSS_PHASE_COUNT];
    const char *leaves[2]; // pickups
    const char *successor; // a boss that comes out of its wreck
} BossPlan;

extern const BossPlan boss_plans[];
extern const int boss_plan_count;

// boss.c
// Where a boss's path is measured from.
Vec boss_station(const World *world);
// Moves the core and its parts there, where they are a mere warning for that long.
void boss_reappear(World *world, Actor *core, Vec at, int ticks);

// boss_moves.c
Vec path_strafe(const Actor *core, int ticks);
Vec path_prowl(const Actor *core, int ticks);
Vec path_eight(const Actor *core, int ticks);
Vec path_square(const Actor *core, int ticks);
Vec path_swoop(const Actor *core, int ticks);
Vec path_cruise(const Actor *core, int ticks);
Vec path_bounce(const Actor *core, int ticks);
Vec path_pendulum(const Actor *core, int ticks);
Vec path_lurk(const Actor *core, int ticks);
Vec path_tide(const Actor *core, int ticks);
Vec path_wander(const Actor *core, int ticks);

void act_fire(World *world, Actor *core, const BossAttack *attack);
// The volley falls from above the field, behind the boss, which makes the best umbrella.
void act_strike(World *world, Actor *core, const BossAttack *attack);
// Fires, and carries the fire sideways after the ship.
void act_rake(World *world, Actor *core, const BossAttack *attack);
void act_ram(World *world, Actor *core, const BossAttack *attack);
void act_vanish(World *world, Actor *core, const BossAttack *attack);
