// Three layers of stars. They are few and single pixels, because a pixel that does not change
// costs nothing to present.
#pragma once

#include "core/vec.h"
#include "gfx/sprite.h"

// The nearest layer moves by `drift` pixels a tick, and the others by less.
void stars_draw(Canvas *canvas, int width, int height, uint32_t tick, Vec drift);

// A cloud, a planet or the like, which fades as one sky gives way to the next.
typedef struct {
    SpriteId sprite;
    Point at;
    int opacity; // 0 for none
} SkyBody;

void sky_body_draw(Canvas *canvas, SkyBody body);
