// A screen buffer as the platform lends it to gfx for one frame, and what gfx changed in it.
#pragma once

#include "core/rect.h"

#include <stdint.h>

typedef enum {
    PIXEL_XRGB8888,
    PIXEL_RGB565,
} PixelFormat;

enum {
    SURFACE_BUFFERS = 2,
    DAMAGE_RECTS_MAX = 32,
};

typedef struct {
    uint8_t *pixels; // may be write-combined: write in order, never read
    int width, height;
    int pitch; // bytes from one row to the next; often more than the pixels need
    PixelFormat format;
    int buffer;     // which of the SURFACE_BUFFERS this is
    uint32_t epoch; // changes whenever the buffers are new, or their contents were lost
} Surface;

// In screen pixels. Covers all that differs from this buffer's last picture and from the last
// picture shown.
typedef struct {
    int count;
    Rect rects[DAMAGE_RECTS_MAX];
} Damage;
