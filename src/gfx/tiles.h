// Backdrops made of one sprite, repeated without end in both directions.
#pragma once

#include "gfx/sprite.h"

// `scroll` is the point of the pattern that appears at the corner of `area`, and may be negative:
// to fly upwards, make scroll.y fall.
void tiles_draw(Canvas *canvas, SpriteId sprite, Rect area, Point scroll);
