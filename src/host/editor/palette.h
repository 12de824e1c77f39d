// The palette: a picture of everything that a stage can place, group by group.
#pragma once

#include "gfx/canvas.h"

// 0 if there is none.
int palette_kind_at(Rect panel, Point point);
void palette_draw(Rect panel, int chosen, int hovered, Canvas *canvas);
