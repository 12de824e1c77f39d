// What follows when two actors touch: damage, explosions, points and lures.
#pragma once

#include "game/world.h"

enum {
    // In shots. Only a boss may have more health: a missile destroys whatever else it hits.
    MISSILE_DAMAGE = 12,
    // A seeker cannot hit its own side before this, or it would never leave the launcher.
    SEEKER_ARMING_TICKS = 36,
};

// The ROLE_BITs that each role can hit, and the exceptions.
extern const unsigned combat_strikes[ROLE_COUNT];
bool combat_can_meet(const World *world, const Actor *striker, const Actor *body);
void combat_meet(World *world, Actor *striker, Actor *body, Point where);

// Takes that much off its health, unless it is armoured. The sparks fly at `where`.
void combat_damage(World *world, Actor *body, int amount, int player, Point where);
// Blows it up and runs its `ended`. `player` gets its points, and may be NOBODY.
void combat_destroy(World *world, Actor *actor, int player);
// Blows up every hostile shot and seeker, for nobody's credit.
void combat_clear_projectiles(World *world);
