// Change is tracked in runs of eight pixels, so that a whole row's worth fits in one word.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    RUN_PIXELS = 8,
    RUNS_BLOCK_ROWS = 8,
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

// Adds the one that holds pixel `x`, touching one byte. Every target is little-endian.
static inline void runs_mark(Runs *runs, int x)
{
    unsigned run = (unsigned)x / RUN_PIXELS;
    ((uint8_t *)runs)[run / 8] |= (uint8_t)(1U << run % 8);
}

// For at least one block of rows, two rows to a vector. The last block overlaps the one before
// it, so no odd rows are left for a loop whose length the processor would guess wrong.
static inline void runs_add_by_blocks(Runs *rows, int count, Runs more)
{
    typedef Runs __attribute__((vector_size(2 * sizeof(Runs)), aligned(8), may_alias)) Pair;
    Pair *last = (Pair *)(rows + count - RUNS_BLOCK_ROWS);
    // Read first: a load that straddles two fresh stores would wait for both.
    Pair bottom[RUNS_BLOCK_ROWS / 2];
#pragma GCC unroll 4
    for (int i = 0; i < RUNS_BLOCK_ROWS / 2; i++)
        bottom[i] = last[i] | more;
    for (Pair *block = (Pair *)rows; block < last; block += RUNS_BLOCK_ROWS / 2) {
#pragma GCC unroll 4
        for (int i = 0; i < RUNS_BLOCK_ROWS / 2; i++)
            block[i] |= more;
    }
#pragma GCC unroll 4
    for (int i = 0; i < RUNS_BLOCK_ROWS / 2; i++)
        last[i] = bottom[i];
}

// Adds `more` to that many rows. A 32-bit processor leaves alone the half that gains nothing.
static inline void runs_add(Runs *rows, int count, Runs more)
{
    typedef unsigned long __attribute__((may_alias)) Word;
    const int words = sizeof(Runs) / sizeof(Word);
    if (words == 1 && count >= RUNS_BLOCK_ROWS) {
        runs_add_by_blocks(rows, count, more);
        return;
    }
#pragma GCC unroll 2
    for (int i = 0; i < words; i++) {
        const Word bits = (Word)(more >> i * 32);
        if (bits)
            for (Word *word = (Word *)rows + i; word < (Word *)(rows + count); word += words)
                *word |= bits;
    }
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

// Walks the runs, with `x` the first pixel of each. It takes a register's worth at a time.
#define FOR_EACH_RUN(x, runs)                                                                      \
    for (int x##_base = 0, x; x##_base < 64; x##_base += 8 * (int)sizeof(long))                    \
        for (unsigned long x##_bits = (unsigned long)(x##_base ? (runs) >> 32 : (runs));           \
             x##_bits && ((x) = (x##_base + __builtin_ctzl(x##_bits)) * RUN_PIXELS, true);         \
             x##_bits &= x##_bits - 1)
