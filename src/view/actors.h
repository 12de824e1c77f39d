// Draws actors in playfield pixels, with the glows and warnings that show their state. Where the
// field wraps, one that straddles an edge shows on both sides.
#pragma once

#include "view/scene.h"

// Those with any of these ROLE_BITs.
void actors_draw(const View *view, const World *world, Canvas *canvas, unsigned roles);
// A bracket on each ship that a seeker is following, and on what each player's missile follows.
void actors_draw_locks(const World *world, Canvas *canvas);

// How near the nearest seeker locked on to the ship is, from 1, far, to 100; 0 if there is none.
int actors_lock_urgency(const World *world, const Actor *ship);
