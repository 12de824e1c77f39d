// Adds voices into one stereo block, then gives it an echo and holds it below clipping.
#pragma once

#include "audio/score.h"
#include "core/fixed.h"

enum {
    MIXER_CEILING = 29000, // 1 dB below full scale leaves room for a television's resampler
    MIXER_BATCH = 4,       // voices
};

typedef enum {
    SEND_LEFT,
    SEND_RIGHT,
    SEND_ECHO,
    SEND_COUNT,
} Send;

// A gain of at most one, on its way through a block. It changes at every second sample.
typedef struct {
    Fixed now, change;
} Glide;

// A block being added up. Voices are added a batch at a time, which spares most of the reading and
// writing of the sums.
typedef struct {
    int32_t sums[SEND_COUNT][BLOCK_FRAMES]; // they may go far beyond 16 bits
    int waiting;
    _Alignas(int32_t) int16_t batch[MIXER_BATCH][BLOCK_FRAMES];
    Glide glides[SEND_COUNT][MIXER_BATCH];
} Bus;

// Where the next voice writes its samples.
static inline int16_t *mixer_next_block(Bus *bus)
{
    return bus->batch[bus->waiting];
}

// Adds that block. Each gain glides from `gains` to `goals`, because a sudden change would click.
void mixer_add(Bus *bus, Fixed gains[SEND_COUNT], const Fixed goals[SEND_COUNT]);

// Takes a finished bus and gives the one before it, as left and right pairs. That block of delay
// lets the limiter turn down before a peak arrives.
void mixer_finish(Bus *bus, Fixed master_gain, int16_t samples[2 * BLOCK_FRAMES]);
