// Raid's instruments: a panel either side of the column where there is room, else a slim HUD.
#pragma once

#include "view/view.h"

void panels_draw(const World *world, const ViewOptions *options, Canvas *canvas, Rect playfield);
