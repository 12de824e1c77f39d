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
// Large, with the time that it has to run. Nothing at one.
void gauge_multiplier(const World *world, Canvas *canvas, int number, Point at);
// As large, for one that does not run down. It ends where the score does.
void gauge_lasting_multiplier(const World *world, Canvas *canvas, int number, Point at);
// Ships and multiplier on one line, the multiplier small.
void gauge_lives(const World *world, Canvas *canvas, int number, Point at);
// The missile rack, in a game that has one; flares; and the gun.
void gauge_stores(const World *world, Canvas *canvas, int number, Point at);
// With the red band marked, and what it pays.
void gauge_heat(const World *world, Canvas *canvas, int number, Point at);

// The time left in a timed game, as high as a score.
void gauge_clock(const World *world, Canvas *canvas, Point at);
// The greater of `high_score` and the players' scores, on two lines.
void gauge_high_score(const World *world, Canvas *canvas, int high_score, Point at);
// Nothing while there is no boss.
void gauge_boss(const World *world, Canvas *canvas, Rect rect);
// Blinks a ViewOptions invitation, which may be NULL, on up to three lines.
void gauge_invitation(const World *world, Canvas *canvas, int number, const char *text, Point at);
