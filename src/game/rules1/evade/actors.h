// The spark and the launchers.
#pragma once

#include "game/rules1/evade/evade.h"

extern const Kind v1_evade_kinds[V1_EVADE_KIND_COUNT];

// Loads a new launcher with as many salvos as the wave calls for.
void v1_launcher_arm(World *world, Actor *launcher);
