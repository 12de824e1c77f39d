// The loops that visit chosen runs of one row. They are most of a frame's work on a Pi Zero, so
// fast/run_loops_armv6.h has them in assembly. These versions say what they do.
#pragma once

#include "gfx/changes.h"
#include "gfx/pixel.h"

enum {
    RUN_QUADS = RUN_PIXELS / QUAD_PIXELS,
    CHANGE_WORD_RUNS = CHANGE_WORD_QUADS / RUN_QUADS,
};

// A pixel goes halfway to `background`, that many times; at least once.
typedef struct {
    int halvings;
    uint32_t background;
} Dimming;

SPECIALISED void dim_pixels(uint32_t *pixels, int count, Dimming dimming)
{
    for (int left = dimming.halvings; left > 0; left--)
        for (int i = 0; i < count; i++)
            pixels[i] = pixel_average(pixels[i], dimming.background);
}

#if defined(__ARM_FEATURE_SIMD32) && !defined(__ARM_NEON) && !defined(__thumb__)
#include "gfx/fast/run_loops_armv6.h"
#else
SPECIALISED void fill_runs(uint32_t *row, Runs runs, uint32_t pixel)
{
    const Quad fill = quad_splat(pixel);
    FOR_EACH_RUN (x, runs) {
        quad_store(&row[x], fill);
        quad_store(&row[x + QUAD_PIXELS], fill);
    }
}

SPECIALISED void copy_runs(uint32_t *to, const uint32_t *from, Runs runs)
{
    FOR_EACH_RUN (x, runs) {
        quad_copy(&to[x], &from[x]);
        quad_copy(&to[x + QUAD_PIXELS], &from[x + QUAD_PIXELS]);
    }
}

SPECIALISED void dim_runs(uint32_t *row, Runs runs, Dimming dimming)
{
    FOR_EACH_RUN (x, runs)
        dim_pixels(&row[x], RUN_PIXELS, dimming);
}

// Copies those of the next CHANGE_WORD_RUNS runs, and returns which of their quads differed.
SPECIALISED ChangeWord update_runs(uint32_t *to, const uint32_t *from, uint32_t runs)
{
    ChangeWord word = 0;
    for (ChangeWord bit = 1; runs; runs >>= 1) {
        int gap = __builtin_ctz(runs);
        runs >>= gap;
        bit <<= gap * RUN_QUADS;
        to += gap * RUN_PIXELS;
        from += gap * RUN_PIXELS;
#pragma GCC unroll 2
        for (int n = 0; n < RUN_QUADS; n++, bit <<= 1, to += QUAD_PIXELS, from += QUAD_PIXELS)
            word = quad_update(to, from, word, bit);
    }
    return word;
}

// The same for chosen quads of a turned row, whose pixels are `step` apart in `from`.
SPECIALISED ChangeWord update_turned(uint32_t *to, const uint32_t *from, int step, ChangeWord quads)
{
    ChangeWord word = 0;
    for (; quads; quads &= quads - 1) {
        const int x = __builtin_ctzl(quads) * QUAD_PIXELS;
        uint32_t turned[QUAD_PIXELS];
        for (int i = 0; i < QUAD_PIXELS; i++)
            turned[i] = from[(x + i) * step];
        word = quad_update(&to[x], turned, word, quads & -quads);
    }
    return word;
}
#endif
