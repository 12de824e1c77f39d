// Writes a row of canvas pixels to a screen buffer as blocks of whole screen pixels.
#pragma once

#include "core/surface.h"
#include "gfx/runs.h"

enum {
    SCANLINE_BRIGHTNESS = 160 // out of 255
};

typedef struct {
    int width; // canvas pixels in a row
    PixelFormat format;
    int block_bytes;  // of one row of a block
    int block_height; // screen rows
    int pitch;
    bool scanlines;
} Enlargement;

static inline int format_bytes(PixelFormat format)
{
    return format == PIXEL_RGB565 ? 2 : 4;
}

// Writes those `runs` of `row`. `screen` is where its first block starts, and is never read.
void enlarge_row(const Enlargement *how, uint8_t *screen, const uint32_t *row, Runs runs);
