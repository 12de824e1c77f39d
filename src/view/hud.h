// The usual arrangement of gauges: each player has a top and a bottom corner, and the high score
// and the boss's health lie between them.
#pragma once

#include "view/view.h"

enum {
    HUD_SIDE_MIN = 192,   // pixels
    HUD_FOOT_HEIGHT = 24, // what the bottom corners take up
};

// Says so while nothing scores, which would otherwise look like a fault.
void hud_draw_overtime(const World *world, Canvas *canvas, Rect area);

// Call before and after drawing that player's gauges in `box`, to turn them for a cocktail table.
void hud_face_player(const ViewOptions *options, Canvas *canvas, int number, Rect box);

// Stays within `area`, which is at least HUD_SIDE_MIN each way.
void hud_draw(const World *world, const ViewOptions *options, Canvas *canvas, Rect area);
