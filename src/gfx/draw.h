// Shapes. Each is placed from the canvas's origin, clipped, and paints no pixel twice.
#pragma once

#include "gfx/canvas.h"

enum {
    FLASH_RINGS = 8
};

void draw_pixel(Canvas *canvas, Point at, Paint paint);
// Both ends included.
void draw_line(Canvas *canvas, Point from, Point to, Paint paint);
void draw_fill(Canvas *canvas, Rect rect, Paint paint);
// Halves, that many times, how far each pixel is from the colour that the canvas was cleared to.
// Much quicker than a translucent fill, since it visits only what has been drawn on.
void draw_dim(Canvas *canvas, Rect rect, int halvings);
// Copies `count` opaque pixels into a row, or a column, that starts at `at`.
void draw_pixels(Canvas *canvas, Point at, bool column, const Paint *pixels, int count);
// The outermost pixels of `rect`.
void draw_outline(Canvas *canvas, Rect rect, Paint paint);
// Both are 2 * radius + 1 pixels across. The circle is the outermost pixels of the disc.
void draw_disc(Canvas *canvas, Point centre, int radius, Paint paint);
void draw_circle(Canvas *canvas, Point centre, int radius, Paint paint);
// A disc of light, which fades outwards from `opacity` in FLASH_RINGS even steps.
void draw_flash(Canvas *canvas, Point centre, int radius, Colour colour, int opacity);
