// Raid's instruments: a panel either side of the column where there is room, else a slim HUD.
#pragma once

#include "view/view.h"

// The bulkheads and their empty windows.
void panels_draw_surround(Canvas *canvas, Rect playfield, const ViewOptions *options);

// How far the raid has come.
typedef struct {
    int stop, stops;
    bool endless;
} Route;

void panels_draw(const World *world, const ViewOptions *options, Canvas *canvas, Rect playfield,
                 Route route);
