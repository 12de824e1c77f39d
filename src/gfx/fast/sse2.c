// The presenter for a PC, whose screen buffer is often cached. A store must then first fetch the
// rest of its cache line, and waiting for that is most of the cost of a frame. So ask a row of
// blocks early.
#include "gfx/enlarge.h"

#ifdef ENLARGE_SSE2
#include "gfx/fast/rows.h"

SPECIALISED void widen_run(void *to, const uint32_t *pixels, Block block)
{
    widen_by_quads(to, pixels, block);
}

SPECIALISED void prefetch_run(const uint8_t *screen, int run_bytes)
{
#pragma GCC unroll 2
    for (int done = 0; done < run_bytes; done += CACHE_LINE_BYTES)
        __builtin_prefetch(screen + done);
}

SPECIALISED void write_row(uint8_t *screen, int width, const RunList *list, Block block,
                           const RunList *next, int ahead)
{
    const int row_bytes = width * block.bytes;
    const int run_bytes = RUN_PIXELS * block.bytes;
    const int count = list->count;
    const int next_count = next->count;
    for (int i = 0; i < count; i++) {
        if (i < next_count)
            prefetch_run(screen + ahead + next->runs[i] * run_bytes, run_bytes);
        int start = list->runs[i] * run_bytes;
        const uint32_t *from = (const uint32_t *)((const uint8_t *)line + start);
        if (start + run_bytes > row_bytes) {
            memcpy(screen + start, from, row_bytes - start);
            break;
        }
#pragma GCC unroll 8
        for (int done = 0; done < run_bytes; done += (int)sizeof(Quad), from += QUAD_PIXELS)
            quad_copy(screen + start + done, from);
    }
    for (int i = count; i < next_count; i++)
        prefetch_run(screen + ahead + next->runs[i] * run_bytes, run_bytes);
}

void enlarge_fast(const Surface *surface, const Layout *layout, bool scanlines, const Shown *shown,
                  const Runs *stale)
{
    enlarge_by_runs(surface, layout, scanlines, shown, stale, false);
}
#endif
