// The part of a World and of an Actor that only Evade uses.
#pragma once

typedef struct {
    int wave_ticks; // since the wave began
    int launcher_wait_ticks;
    int launchers_sent; // in this wave
    int pickup_wait_ticks;
    int gems_spawned;
} V1EvadeState;

typedef union {
    struct {
        int push_ticks; // how long the stick has been pushed
    } spark;
    struct {
        int salvos, linger_ticks;
    } launcher;
    struct {
        int grazed; // a bit for each player
    } seeker;
} V1EvadeActor;
