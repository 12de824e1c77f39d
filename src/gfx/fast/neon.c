// The presenter for ARMv7 and ARMv8: every Pi from the 2 on.
#include "gfx/enlarge.h"

#ifdef ENLARGE_NEON
#include "gfx/fast/rows.h"

SPECIALISED void widen_run(void *to, const uint32_t *pixels, Block block)
{
    widen_by_quads(to, pixels, block);
}

SPECIALISED void write_row(uint8_t *screen, int width, const RunList *list, Block block,
                           const RunList *next, int ahead)
{
    (void)next;
    (void)ahead;
    write_stretches(screen, width, list, block);
}

void enlarge_fast(const Surface *surface, const Layout *layout, bool scanlines, const Shown *shown,
                  const Runs *stale)
{
    enlarge_by_runs(surface, layout, scanlines, shown, stale, false);
}
#endif
