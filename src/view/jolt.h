// Screen shake and full-screen flashes. However many flashes are asked for, at most three are
// shown in any second, for the sake of photosensitive players. Fast-forward must turn them off.
#pragma once

#include "core/angle.h"
#include "gfx/canvas.h"

typedef struct {
    Fixed shake;
    Angle shake_direction;
    Colour flash_colour;
    int flash_ticks;
    int gap_ticks; // until another flash is allowed
} Jolt;

void jolt_start(Jolt *jolt);
void jolt_step(Jolt *jolt);

// Shakes by that many pixels, decaying, unless it is shaking harder already.
void jolt_shake(Jolt *jolt, int pixels);
// Ignored if it comes too soon after the last.
void jolt_flash(Jolt *jolt, Colour colour);

Point jolt_offset(const Jolt *jolt);
void jolt_draw_flash(const Jolt *jolt, Canvas *canvas, Rect area);
