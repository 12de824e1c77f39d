// The part of a World that only Evade uses.
#pragma once

typedef struct {
    int wave_ticks; // since the wave began
    int launcher_wait_ticks;
    int launchers_sent; // in this wave
    int pickup_wait_ticks;
    int gems_laid;
} EvadeState;
