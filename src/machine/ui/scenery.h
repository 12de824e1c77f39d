// What lies behind and in front of every screen.
#pragma once

#include "machine/ui/ui.h"

// The service menu's background: a grid that creeps along.
void scenery_draw_grid(Canvas *canvas, uint64_t ticks);
void scenery_draw_stars(Canvas *canvas, int ticks);
// Pushes a game back, so that menus can be read over it.
void scenery_dim(Canvas *canvas, int halvings);
void scenery_draw_notice(Canvas *canvas, Rect safe_area, Ink frame, const char *text);
void scenery_draw_pointer(Canvas *canvas, Point at);
