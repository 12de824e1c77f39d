// Draws the Range. Its stage is in the reference's units and is drawn to fit, so it is made of
// shapes and not sprites, and it keeps its own fragments and trails.
#pragma once

#include "game/engine/world.h"
#include "view/effects/debris.h"
#include "view/view.h"

typedef struct {
    Debris fragments, trails;
    Random random;
    int overlap_ticks; // left to show where the last hit overlapped
} RangeView;

void range_view_start(RangeView *range);
void range_view_step(RangeView *range, const World *world, bool silent);
// The stage, from the canvas's origin.
void range_view_draw(const RangeView *range, const World *world, Canvas *canvas);

void range_view_draw_panel(const View *view, const World *world, Canvas *canvas);
