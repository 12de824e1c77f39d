// Shared by the files that draw Rocks, and by nothing else.
#pragma once

#include "game/modes/rocks/rocks.h"
#include "view/scene.h"

// skies.c
void rocks_draw_sky(const World *world, Canvas *canvas);

// weather.c: meteors' lanes, the black hole's pull, the pulsar's beams and the light in a blackout.
void rocks_draw_weather(const World *world, Canvas *canvas);
// How well lit that place is in a blackout, from 0 to OPAQUE.
int rocks_light_at(const World *world, Vec at);

// interludes.c: the choice of an upgrade, and the ending.
void rocks_step_interlude(View *view, const World *world, const ViewOptions *options);
void rocks_draw_cards(const View *view, const World *world, Canvas *canvas);
void rocks_draw_interlude(const World *world, Canvas *canvas, Rect playfield, Rect safe_area);
