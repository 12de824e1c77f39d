// Three layers of stars. They are few and single pixels, because a pixel that does not change
// costs nothing to present.
#pragma once

#include "core/vec.h"
#include "gfx/canvas.h"

// The nearest layer moves by `drift` pixels a tick, and the others by less.
void stars_draw(Canvas *canvas, int width, int height, uint32_t tick, Vec drift);
