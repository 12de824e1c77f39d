// Draws an opaque picture that slides down the canvas, as Raid's ground does, for less than it
// costs to paint. A row is painted when it comes in at the top, and then kept. After that it is
// copied only where something was drawn over it, or where it differs from the row that it replaces.
#pragma once

#include "gfx/canvas.h"

// Paints all of the picture that is within the clip.
typedef void ScrollerPaint(Canvas *canvas, const void *picture);

// Fills the clip. `name` tells one picture from another, and `scrolled` is how many pixels it has
// slid. Rows are kept only if the clip is what canvas_restore has just left `covered`.
void scroller_draw(Canvas *canvas, uint32_t name, int scrolled, ScrollerPaint *paint,
                   const void *picture);
