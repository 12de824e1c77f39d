// Shows locks: a bracket on each ship that a seeker follows, and marks on what a player has
// painted or fired a missile at.
#pragma once

#include "game/engine/world.h"
#include "gfx/canvas.h"

// For how many ticks each of a salvo's marks has been there.
typedef struct {
    int ages[PLAYER_COUNT][SALVO_MAX];
} Marks;

void locks_step(Marks *marks, const World *world);
void locks_draw(const Marks *marks, const World *world, Canvas *canvas);

// How near the nearest seeker locked on to the ship is, from 1, far, to 100; 0 if there is none.
int locks_urgency(const World *world, const Actor *ship);
