// Steering and finding the players' ships, which is the same under every version of the rules.
#pragma once

#include "game/engine/world.h"

// The direction that stick or keys are pushed in, up to FIXED_ONE long.
Vec ship_steering(const Player *player);
// The velocity for a ship that goes where it is told: by pointer, stick or spinner, at no more
// than `speed`, and never nearer than `margin` pixels to an edge.
Vec ship_direct_velocity(const World *world, const Actor *ship, Fixed speed, int margin);

// The middle of the playfield, with the second player a little to one side.
Vec ship_centre_spawn(const World *world, int number);
// NULL when nobody is flying.
const Actor *ship_nearest(const World *world, Vec from);
// The direction of the nearest ship; with none, the way the enemy is already facing.
Angle ship_bearing(const World *world, const Actor *enemy);
