// How venting looks: a dotted ring that grows round a hot ship to show its reach, turns solid when
// the ship is critical, and then the vented ring itself.
#pragma once

#include "game/engine/world.h"
#include "gfx/canvas.h"

// Every ship's, wherever the field's seams put them.
void vents_draw(const World *world, Canvas *canvas);

// The two pictures by themselves. `critical_ticks` is as in Player.
void vents_draw_reach(Canvas *canvas, Point centre, int pixels, int critical_ticks, int player);
void vents_draw_ring(Canvas *canvas, Point centre, const Vent *vent, int player);
