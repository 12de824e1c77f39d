// The spark and the launchers.
#pragma once

#include "game/evade/evade.h"

extern const Kind evade_kinds[EVADE_KIND_COUNT];

// Loads a new launcher with as many salvos as the wave calls for.
void launcher_arm(World *world, Actor *launcher);
