// What a world sounds like: an effect for each event, panned to where it happened, the drones of
// engines and locks, and the tune.
#pragma once

#include "view/scene.h"

// Once a tick.
void sounds_play(const World *world, const Scene *scene);
// The pan of a point on the playfield.
int sounds_pan(const World *world, Vec at);
