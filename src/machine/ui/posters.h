// The main menu's moving pictures of the games. Each is a short loop of the game's own sprites, and
// a function of the time alone: it keeps no state, and costs far less than a world would.
#pragma once

#include "game/modes/mode.h"
#include "gfx/canvas.h"

// Paints all of `area`. A game that has no poster shows its emblem.
void poster_draw(Canvas *canvas, Rect area, ModeId game, int ticks);
