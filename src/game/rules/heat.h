// Missiles follow heat: how ships gain and lose it, and how a missile chooses what to follow.
//
// Heat is a bargain. In the red band the gun is stronger and points double, but more seekers come
// and they turn tighter. Holding fire climbs through the red and overheats, unless the player vents
// in time (vent.h).
#pragma once

#include "game/engine/heat_sense.h"

enum {
    // A ship that reaches HEAT_MAX is overheated until it is down to this, with a slow gun and no
    // bonus.
    HEAT_RECOVERED = 350,
    HEAT_COLD = 250, // below this a ship counts as cold
};

void heat_add(World *world, Actor *ship, int heat);
// At once, with no chance to vent.
void heat_overheat(World *world, Actor *ship);
void heat_shed(Actor *ship, int heat);
// Once a tick for each ship: cools it and settles its band.
void heat_step(World *world, Player *player, Actor *ship);

// Whether ships are rivals who cool by landing hits on each other, and hardly by resting.
bool heat_is_passed(const World *world);

// Whether any ship is in the red, which is when launchers hurry.
bool heat_any_red(const World *world);

// The missile's target. It keeps the one it has until that is gone or a decoy outshines it, and
// only then picks again; between rivals, a seeker also goes over to the hotter. NULL when there is
// nothing to follow.
const Actor *heat_lock(World *world, Actor *missile);

// Steers by its kind's guidance, as the difficulty scales it. `target` may be NULL.
void heat_pursue(const World *world, Actor *actor, const Actor *target);
// The `step` of any missile: locks on, steers, and bursts when its fuel is gone.
void heat_fly_missile(World *world, Actor *missile);
