// Change is tracked in runs of eight pixels, so that a whole row's worth fits in one word.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    RUN_PIXELS = 8
};

// One bit for each run of a row; bit 0 is the leftmost.
typedef uint64_t Runs;

// Neighbouring runs, as the pixels from `left` up to but not including `right`.
typedef struct {
    int left, right;
} Stretch;

// `width` is at least 1.
static inline Runs runs_covering(int x, int width)
{
    unsigned first = (unsigned)x / RUN_PIXELS;
    unsigned last = (unsigned)(x + width - 1) / RUN_PIXELS;
    return ((Runs)2 << last) - ((Runs)1 << first);
}

// The one that holds pixel `x`. By halves, because a 32-bit processor is slow to shift 64 bits.
static inline Runs runs_at(int x)
{
    unsigned run = (unsigned)x / RUN_PIXELS;
    if (sizeof(long) == sizeof(Runs))
        return (Runs)1 << run;
    uint32_t bit = 1U << run % 32;
    return run < 32 ? bit : (Runs)bit << 32;
}

// Those that have no pixel outside.
static inline Runs runs_within(int x, int width)
{
    int left = (x + RUN_PIXELS - 1) & -RUN_PIXELS;
    int right = (x + width) & -RUN_PIXELS;
    return left < right ? runs_covering(left, right - left) : 0;
}

// 64 if there is none. By halves, because 32-bit processors would call a library for it.
static inline int runs_first(Runs runs)
{
    if (sizeof(long) < sizeof runs && (uint32_t)runs)
        return __builtin_ctz((uint32_t)runs);
    if (sizeof(long) < sizeof runs && runs)
        return 32 + __builtin_ctz((uint32_t)(runs >> 32));
    return runs ? __builtin_ctzll(runs) : 64;
}

// Removes the leftmost stretch from `runs`. False when there are no more.
static inline bool runs_take(Runs *runs, Stretch *stretch)
{
    if (!*runs)
        return false;
    // Adding the lowest set bit carries through its neighbours to the first gap.
    Runs carried = *runs + (*runs & -*runs);
    stretch->left = runs_first(*runs) * RUN_PIXELS;
    stretch->right = runs_first(carried) * RUN_PIXELS;
    *runs &= carried;
    return true;
}
