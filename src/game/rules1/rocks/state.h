// The part of a World and of an Actor that only Rocks uses.
#pragma once

#include "core/angle.h"

#include <stdbool.h>

typedef struct {
    int wave_ticks;  // since the wave began
    int clear_ticks; // since its last rock burst
    int saucer_wait_ticks;
    int hazard_wait_ticks;
    int hazards_sent; // in this wave
    int beat_wait_ticks;
    int beat;
} V1RocksState;

typedef union {
    struct {
        int turn_ticks; // how long it has been turning
    } ship;
    struct {
        int wounded_health;
    } core;
    struct {
        Angle angle;
        bool sends_seekers;
    } pod;
} V1RocksActor;
