// Raid's instruments: a panel either side of the column where there is room, else a slim HUD.
#pragma once

#include "view/view.h"

// The bulkheads and the first player's empty window.
void panels_draw_surround(const World *world, const ViewOptions *options, Canvas *canvas,
                          Rect playfield);
// The same, with the windows and labels that panels_draw_stage fills in.
void panels_draw_stage_surround(const World *world, const ViewOptions *options, Canvas *canvas,
                                Rect playfield);
void panels_draw(const World *world, const ViewOptions *options, Canvas *canvas, Rect playfield);
// The stage's title, its route and its tally so far, which rules 1 do not have.
void panels_draw_stage(const World *world, const ViewOptions *options, Canvas *canvas,
                       Rect playfield);
// Lessons, controls and chains go above and below the windows, so the column stays clear.
void panels_place_words(WordLayout *layout, const ViewOptions *options);
