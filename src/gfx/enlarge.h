// Writes canvas pixels to a screen buffer as blocks of whole screen pixels.
#pragma once

#include "core/surface.h"
#include "gfx/layout.h"
#include "gfx/shadow_buffer.h"

enum {
    SCANLINE_BRIGHTNESS = 160 // out of 255
};

static inline int format_bytes(PixelFormat format)
{
    return format == PIXEL_RGB565 ? 2 : 4;
}

// Writes part of row `y`, on each of its screen rows.
void enlarge_stretch(const Surface *surface, const Layout *layout, bool scanlines,
                     const ShadowBuffer *shadow, int y, Stretch stretch);

// Writes what is in `stale`, one Changes a row of `shadow`, from top to bottom. Reads nothing back.
void enlarge_plain(const Surface *surface, const Layout *layout, bool scanlines,
                   const ShadowBuffer *shadow, const Changes *stale);

// For a squeezed layout. `stale` still has a Changes for each row of `shadow`.
void enlarge_squeezed(const Surface *surface, const Layout *layout, const ShadowBuffer *shadow,
                      const Changes *stale);

// The same as enlarge_plain, by the file in fast/ for this processor, if it has one.
#if defined(__SSE2__)
#define ENLARGE_SSE2
#elif defined(__ARM_NEON)
#define ENLARGE_NEON
#elif defined(__ARM_FEATURE_SIMD32)
#define ENLARGE_ARMV6
#else
#define enlarge_fast enlarge_plain
#endif
void enlarge_fast(const Surface *surface, const Layout *layout, bool scanlines,
                  const ShadowBuffer *shadow, const Changes *stale);
