// The ground under Raid, 240 pixels wide: a route over changing ground and past landmarks, which
// ends in a stretch that repeats under the boss.
// It is a function of how far it has scrolled, so the editor can show any part of it.
#pragma once

#include "game/modes/raid/stage.h"
#include "gfx/canvas.h"

void landscape_draw(Canvas *canvas, Backdrop backdrop, int scrolled_pixels, int height);
