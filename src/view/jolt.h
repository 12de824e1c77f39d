// Screen shake and full-screen flashes. However many flashes are asked for, at most three are
// shown in any second, for the sake of photosensitive players.
#pragma once

#include "gfx/canvas.h"

void jolt_start(void);
void jolt_step(void);

// Shakes by that many pixels, decaying, unless it is shaking harder already.
void jolt_shake(int pixels);
// Ignored if it comes too soon after the last.
void jolt_flash(Colour colour);

Point jolt_offset(void);
void jolt_draw_flash(Canvas *canvas, Rect area);
