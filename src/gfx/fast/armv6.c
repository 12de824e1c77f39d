// The presenter for a Pi Zero or 1, which has no vector unit.
#include "gfx/enlarge.h"

#ifdef ENLARGE_ARMV6
#include "gfx/fast/rows.h"
#include "gfx/pixel.h"

enum {
    RUN_PAIRS = RUN_PIXELS / 2
};

SPECIALISED void widen_run(void *to, const uint32_t *pixels, Block block)
{
    uint32_t *words = to;
    if (!block.rgb565) {
        for (int i = 0; i < RUN_PIXELS; i++)
            for (int copies = block.bytes / 4; copies > 0; copies--)
                *words++ = pixels[i];
        return;
    }
    // Two pixels fill a whole number of words; at an odd scale they share the middle one.
#pragma GCC unroll 4
    for (int i = 0; i < RUN_PIXELS; i += 2) {
        uint32_t pair = pair_to_565(pixels[i], pixels[i + 1]);
        for (int copies = block.bytes / 4; copies > 0; copies--)
            *words++ = low_halves(pair, pair);
        if (block.bytes % 4)
            *words++ = pair;
        for (int copies = block.bytes / 4; copies > 0; copies--)
            *words++ = high_halves(pair, pair);
    }
}

// Four pairs of RGB565 pixels, each pixel three times over. They leave in bursts of four
// words, which uncached memory needs and GCC does not make.
static inline void pairs_store_tripled(uint32_t *to, const uint32_t *pairs)
{
    __asm__ volatile("ldm %1, {r1, r4, r5, r6}\n"
                     "pkhbt r0, r1, r1, lsl #16\n"
                     "pkhtb r2, r1, r1, asr #16\n"
                     "pkhbt r3, r4, r4, lsl #16\n"
                     "stm %0!, {r0, r1, r2, r3}\n"
                     "mov r0, r4\n"
                     "pkhtb r1, r4, r4, asr #16\n"
                     "pkhbt r2, r5, r5, lsl #16\n"
                     "stm %0!, {r0, r1, r2, r5}\n"
                     "pkhtb r0, r5, r5, asr #16\n"
                     "pkhbt r1, r6, r6, lsl #16\n"
                     "mov r2, r6\n"
                     "pkhtb r3, r6, r6, asr #16\n"
                     "stm %0!, {r0, r1, r2, r3}"
                     : "+r"(to)
                     : "r"(pairs)
                     : "r0", "r1", "r2", "r3", "r4", "r5", "r6", "memory");
}

// A Pi Zero's default. The line stays narrow and is widened on its way out, which reads a third as
// much. Not inlined, so that its loop has the registers to itself.
static __attribute__((noinline)) void triple_runs(uint32_t *screen, const uint8_t *runs, int count)
{
    for (const uint8_t *end = runs + count; runs < end; runs++)
        pairs_store_tripled(&screen[*runs * 3 * RUN_PAIRS], &line[*runs * RUN_PAIRS]);
}

SPECIALISED void triple_line(uint32_t *screen, int pixels, const RunList *list)
{
    if (list->count == 0)
        return;
    int last = list->runs[list->count - 1];
    bool overhangs = last == pixels / RUN_PIXELS;
    triple_runs(screen, list->runs, list->count - overhangs);
    if (overhangs) {
        uint32_t whole[3 * RUN_PAIRS];
        pairs_store_tripled(whole, &line[last * RUN_PAIRS]);
        memcpy(&screen[last * 3 * RUN_PAIRS], whole, pixels % RUN_PIXELS * BLOCK_BYTES_720P_565);
    }
}

SPECIALISED void write_row(uint8_t *screen, int width, const RunList *list, Block block,
                           const RunList *next, int ahead)
{
    (void)next;
    (void)ahead;
    if (block.narrow)
        triple_line((uint32_t *)screen, width, list);
    else
        write_stretches(screen, width, list, block);
}

void enlarge_fast(const Surface *surface, const Layout *layout, bool scanlines, const Shown *shown,
                  const Runs *stale)
{
    enlarge_by_runs(surface, layout, scanlines, shown, stale, true);
}
#endif
