// Firing, for both sides.
#pragma once

#include "game/engine/world.h"

// Gun, missile and flare, as the player's command asks. `shot_speed` is pixels a tick.
void weapons_step(World *world, Actor *ship, Angle aim, Fixed shot_speed);
// Drops a flare that drifts off at `velocity`, if the player has one.
void weapons_drop_flare(World *world, Actor *ship, Vec velocity);

// A hostile shot or seeker. The difficulty scales `speed`. It can hurt at once if `from` has just
// finished glowing (its `charging` is 1), and otherwise after WARNING_TICKS in view.
Actor *weapons_fire_hostile(World *world, int kind, const Actor *from, Angle heading, Fixed speed);

// Counts the enemy's `reload_ticks` down and is true on the tick to attack, every `period` ticks as
// the difficulty scales them. The enemy glows for WARNING_TICKS first. The count stops while it is
// off the field or there is nobody to shoot at.
bool weapons_ready(World *world, Actor *enemy, int period);
