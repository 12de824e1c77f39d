// Raw waves and the filter that shapes them, a block at a time. These are the synthesiser's inner
// loops: 32-bit arithmetic, and no division except at the edge of a saw, since ARMv6 has none.
#pragma once

#include "audio/score.h"
#include "core/fixed.h"

// A phase wraps round at 2^32, as an Angle does at 2^16. A zeroed Oscillator is ready.
typedef struct {
    uint32_t phase, modulator_phase;
    uint32_t noise;
} Oscillator;

typedef struct {
    int32_t first, second;
} Filter;

// Pitches are in semitones, like a Note's key. `depth` is the FM depth, in percent of a radian.
void oscillator_run(Oscillator *oscillator, const Patch *patch, Fixed pitch, int depth,
                    int16_t block[BLOCK_FRAMES]);

// They fall by 12 and 6 dB an octave, and are stable at any cutoff.
void filter_low_pass(Filter *filter, Fixed cutoff_pitch, int16_t block[BLOCK_FRAMES]);
void filter_high_pass(Filter *filter, Fixed cutoff_pitch, int16_t block[BLOCK_FRAMES]);
