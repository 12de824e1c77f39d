// What Raid shows between flights: a stage's tally, and the ending.
#pragma once

#include "view/view.h"

void debrief_step(View *view, const World *world, const ViewOptions *options);
void debrief_draw(const World *world, Canvas *canvas, Rect playfield);
