// What gfx must produce, in the plainest C: one pixel and one channel at a time, with no tracking,
// spans or vectors. Read this first; src/gfx is the same thing made fast.
#pragma once

#include "core/mask.h"
#include "gfx/present.h"
#include "gfx/sprite.h"

// These draw on a canvas's pixels and respect its viewport, but note nothing.
void reference_pixel(Canvas *canvas, int x, int y, Paint paint);
void reference_fill(Canvas *canvas, Rect rect, Paint paint);
void reference_sprite(Canvas *canvas, SpriteId sprite, int cell, Point at, SpriteStyle style);

// Writes every pixel of the surface.
void reference_present(const Canvas *canvas, const Layout *layout, bool scanlines,
                       const Surface *surface);

bool reference_mask_hits(const Mask *a, Point a_at, const Mask *b, Point b_at);
Rect reference_mask_overlap(const Mask *a, Point a_at, const Mask *b, Point b_at);
