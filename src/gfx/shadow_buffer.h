// A copy of the last canvas presented, already turned the way that the screen wants it. Comparing
// the next canvas with it tells what has really changed, however much was drawn again.
#pragma once

#include "gfx/changes.h"

typedef struct {
    int width, height;                // after turning
    Changes changed[CANVAS_SIDE_MAX]; // by the last update
    _Alignas(64) uint32_t pixels[CANVAS_SIDE_MAX * CANVAS_STRIDE];
} ShadowBuffer;

// Looks only where the canvas has been drawn on or cleared since the last update, unless told
// `everywhere`, which a new size or rotation needs.
void shadow_buffer_update(ShadowBuffer *shadow, Canvas *canvas, int rotation, bool everywhere);
