// The part of a World that only Rocks uses.
#pragma once

typedef struct {
    int wave_ticks;  // since the wave began
    int clear_ticks; // since its last rock burst
    int saucer_wait_ticks;
    int hazard_wait_ticks;
    int hazards_sent; // in this wave
    int beat_wait_ticks;
    int beat;
} RocksState;
