// The missile button. A tap fires one; holding it paints targets, and letting go sends a fan of
// missiles, one after each mark. The rack reloads by itself, and with every lure.
#pragma once

#include "game/engine/world.h"

enum {
    SALVO_RANGE_PIXELS = 190
};

// Once a tick for each armed ship.
void salvo_step(World *world, Actor *ship, Angle aim);
