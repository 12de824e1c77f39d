// Finds what touches what. What follows from a touch is in combat.h.
#pragma once

#include "game/engine/world.h"

void collision_step(World *world);

typedef struct {
    Rect overlap; // in playfield pixels, on the striker's side of any seam
    int distance; // pixels that the striker flew in this tick before touching
} Contact;

// Sweeps the two masks along this tick's movement, across the seam where the field wraps.
bool collision_between(const World *world, const Actor *striker, const Actor *body,
                       Contact *contact);
