// Shared by the files that draw Rocks, and by nothing else.
#pragma once

#include "game/modes/rocks/rocks.h"
#include "view/scene.h"

// skies.c
Sky rocks_sky(const View *view, const World *world);
void rocks_draw_warp(const World *world, Canvas *canvas);

// hazards.c: meteors' lanes, the black hole's pull, the pulsar's beams and the light in a blackout.
void rocks_draw_hazards(const World *world, Canvas *canvas);
// How well lit that place is in a blackout, from 0 to OPAQUE.
int rocks_light_at(const World *world, Vec at);

// cards.c
void rocks_draw_cards(const View *view, const World *world, Canvas *canvas);
void rocks_draw_choice_title(const World *world, Canvas *canvas, Rect playfield);
// While cards are up, turns a point on one into the point that the rules take for it.
Point rocks_point_at_card(const World *world, Point at);

// markers.c: the flight check, mortars, and those upgrades that have no actor of their own.
void rocks_draw_markers(const World *world, Canvas *canvas, const Actor *actor, Point at);
void rocks_step_markers(View *view, const World *world);

// ending.c
void rocks_step_ending(View *view, const World *world, const ViewOptions *options);
void rocks_draw_ending(const World *world, Canvas *canvas, Rect area);
