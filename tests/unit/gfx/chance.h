// Seeded random things to draw, for comparing gfx with the reference.
#pragma once

#include "core/random.h"
#include "gfx/sprite.h"

// Within `margin` pixels of the canvas.
Point chance_point(Random *random, const Canvas *canvas, int margin);
// Sometimes empty, and often partly off the canvas.
Rect chance_rect(Random *random, const Canvas *canvas);
// Solid, translucent or additive.
Paint chance_paint(Random *random);
