// For setting up a screen: the canvas's edge, the safe area, a ring that should be round, and
// colour bars.
#pragma once

#include "gfx/canvas.h"

void test_pattern_draw(Canvas *canvas, Rect safe_area);
