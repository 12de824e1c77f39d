// Screen shake and flashes of light. However many flashes are asked for, at most three are
// shown in any second, for the sake of photosensitive players. Fast-forward must turn them off.
#pragma once

#include "core/vec.h"
#include "gfx/canvas.h"

typedef struct {
    Fixed shake;
    Angle shake_direction;
    Point flash_at;
    Colour flash_colour;
    int flash_ticks;
    int gap_ticks; // until another flash is allowed
} ScreenFx;

void screen_fx_start(ScreenFx *screen_fx);
void screen_fx_step(ScreenFx *screen_fx);

// Shakes by that many pixels, decaying, unless it is shaking harder already.
void screen_fx_shake(ScreenFx *screen_fx, int pixels);
// Ignored if it comes too soon after the last.
void screen_fx_flash(ScreenFx *screen_fx, Vec at, Colour colour);

Point screen_fx_offset(const ScreenFx *screen_fx);
void screen_fx_draw_flash(const ScreenFx *screen_fx, Canvas *canvas, Rect area);
