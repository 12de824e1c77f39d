// Writes canvas pixels to a screen buffer as blocks of whole screen pixels.
#pragma once

#include "core/surface.h"
#include "gfx/layout.h"
#include "gfx/shown.h"

enum {
    SCANLINE_BRIGHTNESS = 160 // out of 255
};

static inline int format_bytes(PixelFormat format)
{
    return format == PIXEL_RGB565 ? 2 : 4;
}

// Writes the runs in `stale`, one Runs a row of `shown`, from top to bottom. Reads nothing back.
void enlarge(const Surface *surface, const Layout *layout, bool scanlines, const Shown *shown,
             const Runs *stale);
