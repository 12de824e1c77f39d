// A rig is an enemy of several actors: a body, and parts that are mounted on it. The bosses are
// rigs that also have phases.
#pragma once

#include "game/modes/rocks/rocks.h"

enum {
    RIG_PARTS_MAX = 5,
    RIG_PHASES_MAX = 3,
    PHASE_ATTACKS_MAX = 3,
};

typedef enum {
    MOUNT_ORBIT,  // evenly round the body, `x` pixels out and `y` degrees on
    MOUNT_TRAIL,  // one behind another, `x` pixels apart
    MOUNT_MIRROR, // at (x, y) from the body, then at its reflections
} Mount;

typedef struct {
    int kind, count;
    Mount mount;
    int x, y;
} Part;

typedef struct {
    Volley volley;
    bool dashes; // at the nearest ship, as it fires
} Attack;

typedef enum {
    GUARD_NONE,
    GUARD_HARDENED,
    GUARD_INVULNERABLE,
} Guard;

// The first is where a boss begins. It goes on to the next once that one's conditions hold.
typedef struct {
    bool bare;          // it has no parts left
    int health_percent; // it is down to this; 0 for any
    const char *hint;   // shown as it begins
    Guard guard;
    int circle_pixels; // it goes round a ship at this distance; 0 goes straight for it
    int speed_percent;
    Attack attacks[PHASE_ATTACKS_MAX]; // in turn, each after its own period
} Phase;

typedef struct {
    int spin; // Angle units a tick
    int reach_across,
        reach_down; // pixels that a boss keeps from the edges, so that it is never split
    bool patrols;   // a boss that keeps to a circuit, and does not chase
    Part parts[RIG_PARTS_MAX];
    int phase_count;
    Phase phases[RIG_PHASES_MAX];
} Rig;

// NULL for a kind that is not the body of one.
const Rig *rocks_rig(int kind);
