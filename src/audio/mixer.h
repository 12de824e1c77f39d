// Adds voices into one stereo block, then gives it an echo and holds it below clipping.
#pragma once

#include "audio/score.h"
#include "core/fixed.h"

enum {
    MIXER_CEILING = 29000, // 1 dB below full scale leaves room for a television's resampler
};

// A block being added up. It may go far beyond 16 bits.
typedef struct {
    int32_t left[BLOCK_FRAMES], right[BLOCK_FRAMES], echo[BLOCK_FRAMES];
} Bus;

// Adds `block` to one of a bus's channels, with a gain of at most one that glides from `*gain`
// to `goal`, because a sudden change would click.
void mixer_add(int32_t channel[BLOCK_FRAMES], const int32_t block[BLOCK_FRAMES], Fixed *gain,
               Fixed goal);

// Takes a finished bus and gives the one before it, as left and right pairs. That block of delay
// lets the limiter turn down before a peak arrives.
void mixer_finish(Bus *bus, Fixed master_gain, int16_t samples[2 * BLOCK_FRAMES]);
