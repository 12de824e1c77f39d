// The part of a World and of an Actor that only Duel uses.
#pragma once

#include "core/angle.h"
#include "core/command.h"
#include "core/fixed.h"

typedef enum {
    DUEL_READY, // the arena is set and nothing hurts yet
    DUEL_FIGHT,
    DUEL_DECIDED,
} DuelPhase;

typedef struct {
    DuelPhase phase;
    int phase_ticks;
    int arena;
    Angle twist; // where the hives first aim, so that no two rounds open alike
    int wins[PLAYER_COUNT];
    int speed_percent; // the difficulty's, which a long round adds to
} DuelState;

typedef struct {
    // Where a piece that circles the middle is.
    Angle bearing;
    Fixed radius;
} DuelActor;
