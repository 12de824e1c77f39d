// The missile button. A tap fires one; holding it paints targets, and letting go sends a fan of
// missiles, one after each mark. Every lure or vented seeker adds one to the rack.
#pragma once

#include "game/engine/world.h"

enum {
    SALVO_RANGE_PIXELS = 190
};

// Whether the rack neither reloads by itself nor outlasts its ship. Salvos find their own marks, so
// free missiles would clear wave after wave for a player who never looks.
bool salvo_is_earned(const World *world);

// Once a tick for each armed ship.
void salvo_step(World *world, Actor *ship, Angle aim);
