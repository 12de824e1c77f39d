// The part of a World and of an Actor that only Duel uses.
#pragma once

#include "core/command.h"
#include "core/vec.h"

typedef enum {
    DUEL_READY, // the arena is set and nothing hurts yet
    DUEL_FIGHT,
    DUEL_DECIDED,
    DUEL_REPLAY, // the field is empty, while the view shows the deciding hit again
} DuelPhase;

typedef struct {
    DuelPhase phase;
    int phase_ticks;
    int arena;
    Angle twist; // where the hives first aim, so that no two rounds open alike
    int wins[PLAYER_COUNT];
    int closed_permille; // of the way from each edge to the middle, that the fence has come
    int speed_percent;   // the difficulty's, which a long round adds to
} DuelState;

typedef struct {
    // Where a piece that circles the middle is.
    Angle bearing;
    Fixed radius;
    Vec drift; // a ship's velocity, averaged over the last moments
} DuelActor;
