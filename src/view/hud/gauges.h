// The instruments that a HUD or a panel is put together from. Each is placed by its top left
// corner. A player's are GAUGE_WIDTH wide and, but for the score, GAUGE_HEIGHT high.
#pragma once

#include "game/engine/world.h"
#include "gfx/canvas.h"

enum {
    GAUGE_WIDTH = 72,
    GAUGE_HEIGHT = 10,
    GAUGE_SCORE_HEIGHT = 15,
    GAUGE_MULTIPLIER_WIDTH = 26,
    GAUGE_MULTIPLIER_HEIGHT = 20,
};

// A framed bar, filled to `value` out of `full`.
void gauge_bar(Canvas *canvas, Rect rect, int value, int full, Colour colour);

void gauge_score(const World *world, Canvas *canvas, int number, Point at);
// Ships left, in a little over half the width.
void gauge_ships(const World *world, Canvas *canvas, int number, Point at);
// What points are multiplied by: the player's multiplier, doubled in the red band.
int gauge_points_factor(const Player *player);
// That one number, over the time that the multiplier has to run. Nothing at one. It is aligned to
// the right, and may reach two digits to the left of `at`.
void gauge_multiplier(const World *world, Canvas *canvas, int number, Point at);
// The missile rack, in a game that has one; flares; and the gun.
void gauge_stores(const World *world, Canvas *canvas, int number, Point at);
// The heat gauge, with its red band marked.
void gauge_heat(const World *world, Canvas *canvas, int number, Point at);

// The time left in a timed game, as high as a score.
void gauge_clock(const World *world, Canvas *canvas, Point at);
// Nothing while there is no boss.
void gauge_boss(const World *world, Canvas *canvas, Rect rect);
// Blinks a ViewOptions invitation, which may be NULL, on up to three lines.
void gauge_invitation(const World *world, Canvas *canvas, int number, const char *text, Point at);
