// The part of a World and of an Actor that only Evade uses.
#pragma once

#include "core/vec.h"
#include "game/modes/evade/waves.h"

typedef enum {
    EVADE_PLAYING,
    EVADE_BETWEEN_WAVES,
    EVADE_ENDING,
} EvadePhase;

typedef struct {
    WaveList list;
    Tuning chosen; // the setup's, before the wave's pace and the loop
    EvadePhase phase;
    int wave_index;      // from 0, and on through every loop
    int blitz_ticks;     // that Blitz's clock has run
    int clock;           // ticks since the phase began; in a wave, it waits while nobody flies
    int waits[CUES_MAX]; // until each cue comes again, in hundredths of a tick
    int pickup_wait_ticks;
    int pickups_spawned;
    int ending_bonus; // to both players together

    // Counted afresh each tick.
    int seekers, fixtures;
} EvadeState;

typedef struct {
    Vec centre;
    Fixed radius;
    Angle angle;
    int16_t spin; // Angle units a tick; 0 if it is not in orbit
} EvadeOrbit;

typedef struct {
    EvadeOrbit orbit;
    union {
        struct {
            int push_ticks; // how long the stick has been pushed
        } spark;
        struct {
            int volleys, linger_ticks;
        } launcher;
        struct {
            int grazed; // a bit for each player
        } seeker;
        struct {
            int ticks; // until it goes off; 0 while it is not lit
        } fuse;
        struct {
            int16_t attacks; // so far
            int16_t phase;
            int dash_ticks;
        } boss;
    };
} EvadeActor;
