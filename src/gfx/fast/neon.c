// The presenter for ARMv7 and ARMv8: every Pi from the 2 on.
#include "gfx/enlarge.h"

#ifdef ENLARGE_NEON
#include "gfx/fast/rows.h"

SPECIALISED void widen_quad(void *to, Quad quad, Block block)
{
    widen_by_splats(to, quad, block);
}

void enlarge_fast(const Surface *surface, const Layout *layout, bool scanlines,
                  const ShadowBuffer *shadow, const Changes *stale)
{
    const Block block = block_of(surface, layout);
    if (!block.rgb565 && block.bytes == BLOCK_BYTES_1080P)
        enlarge_by_rows(surface, layout, scanlines, shadow, stale, (Block){BLOCK_BYTES_1080P});
    else if (block.rgb565 && block.bytes == BLOCK_BYTES_720P_565)
        enlarge_by_rows(surface, layout, scanlines, shadow, stale,
                        (Block){BLOCK_BYTES_720P_565, .rgb565 = true});
    else
        enlarge_by_rows(surface, layout, scanlines, shadow, stale, block);
}
#endif
