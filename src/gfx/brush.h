// Single pixels and 2x2 blocks, for what is drawn by the thousand. A Brush holds the viewport in
// registers, which a loop over draw_pixel cannot; it is good until the viewport changes.
#pragma once

#include "gfx/canvas.h"

typedef struct {
    Canvas *canvas;
    Point origin;
    Rect clip;
} Brush;

static inline Brush brush_of(Canvas *canvas)
{
    return (Brush){canvas, canvas->viewport.origin, canvas->viewport.clip};
}

// Claims a square of `side` 1 or 2 and returns its top left pixel; NULL unless all of it shows.
static inline uint32_t *brush_claim(const Brush *brush, Point at, int side)
{
    int x = at.x + brush->origin.x;
    int y = at.y + brush->origin.y;
    if ((unsigned)(x - brush->clip.x) >= (unsigned)int_max(brush->clip.width + 1 - side, 0) ||
        (unsigned)(y - brush->clip.y) >= (unsigned)int_max(brush->clip.height + 1 - side, 0))
        return 0;
    for (int row = 0; row < side; row++) {
        runs_mark(&brush->canvas->inked[y + row], x);
        if (side > 1 && (x + 1) % RUN_PIXELS == 0)
            runs_mark(&brush->canvas->inked[y + row], x + 1);
    }
    return &brush->canvas->pixels[y * CANVAS_STRIDE + x];
}

// Lit from the top left, so that it shows on a dark ground and on a light one.
static inline void brush_block(const Brush *brush, Point corner, Colour light, Colour shade)
{
    uint32_t *pixel = brush_claim(brush, corner, 2);
    if (!pixel)
        return;
    pixel[0] = pixel[1] = pixel[CANVAS_STRIDE] = light | ALPHA_BITS;
    pixel[CANVAS_STRIDE + 1] = shade | ALPHA_BITS;
}

static inline void brush_dot(const Brush *brush, Point at, Colour colour)
{
    uint32_t *pixel = brush_claim(brush, at, 1);
    if (pixel)
        *pixel = colour | ALPHA_BITS;
}
