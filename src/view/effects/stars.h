// Three layers of stars. They are few and single pixels, because a pixel that does not change
// costs nothing to present.
#pragma once

#include "core/vec.h"
#include "gfx/sprite.h"

// The nearest layer moves by `drift` pixels a tick, and the others by less.
void stars_draw(Canvas *canvas, int width, int height, uint32_t tick, Vec drift);

enum {
    SKY_BODIES = 3
};

typedef struct {
    SpriteId sprite;
    Point at;
    int shown; // 0 for none
} SkyBody;

// A cloud, which lies behind the stars, and then planets or the like in front of them.
typedef struct {
    SkyBody bodies[SKY_BODIES];
    int opacity; // of the bodies, which fade as one sky gives way to the next
    Vec drift;
    Point shift; // of it all, for a close-up
} Sky;

// The bodies stand still, so they are drawn first and may be kept. The stars are drawn next, and
// covered again wherever a body is.
void sky_draw_bodies(Canvas *canvas, const Sky *sky);
void sky_draw_stars(Canvas *canvas, const Sky *sky, int width, int height, uint32_t tick);
