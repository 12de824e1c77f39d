// One-bit collision masks. Positions are of a sprite's centre, in whole pixels.
#pragma once

#include "core/rect.h"

#include <stdint.h>

typedef struct {
    int16_t left, top; // of the set bits' bounding box, from the sprite's centre
    int16_t width, height;
    const uint64_t *rows; // (width + 63) / 64 words a row; bit 0 is the leftmost pixel
} Mask;

static inline Rect mask_box(const Mask *mask, Point at)
{
    return (Rect){at.x + mask->left, at.y + mask->top, mask->width, mask->height};
}

// Whether the pixel at (x, y) of the bounding box is set.
static inline bool mask_at(const Mask *mask, int x, int y)
{
    return mask->rows[y * ((mask->width + 63) / 64) + x / 64] >> (x % 64) & 1;
}

bool mask_hits(const Mask *a, Point a_at, const Mask *b, Point b_at);

// The smallest rectangle round every pixel they share; empty if there is none.
Rect mask_overlap(const Mask *a, Point a_at, const Mask *b, Point b_at);

// Moves `a` a pixel at a time from `from` to `to`, so that nothing fast can pass through
// something thin. On a hit, `contact` is where `a` first touched.
bool mask_sweep(const Mask *a, Point from, Point to, const Mask *b, Point b_at, Point *contact);
