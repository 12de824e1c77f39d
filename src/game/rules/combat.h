// What follows when two actors touch: damage, explosions, lures and chains.
//
// A lure is a seeker led into its own side. Whatever a lure or a player's missile destroys sends
// out a shockwave, which sets off the seekers near it, and those the next: a chain.
#pragma once

#include "game/engine/world.h"

enum {
    // In shots. A missile destroys anything but a boss, so a tougher kind has its own figure.
    MISSILE_DAMAGE = 12,
    // A seeker cannot hit its own side before this, or it would never leave the launcher.
    SEEKER_ARMING_TICKS = 36,
    SHOCKWAVE_PIXELS = 24, // to the edge of what it harms, before perks
    SHOCKWAVE_TICKS = 6,   // so that a chain can be watched running
};

static inline int combat_missile_damage(const Kind *kind)
{
    return kind->missile_damage > 0 ? kind->missile_damage : MISSILE_DAMAGE;
}

// The ROLE_BITs that each role can hit, and the exceptions.
extern const unsigned combat_strikes[ROLE_COUNT];
bool combat_can_meet(const World *world, const Actor *striker, const Actor *body);
// False if it need not be filed for strikers to find.
bool combat_is_sought(const World *world, const Actor *body);
void combat_meet(World *world, Actor *striker, Actor *body, Point where);

// Takes that much off its health, unless it is armoured or invulnerable. The sparks fly at `where`.
void combat_damage(World *world, Actor *body, int amount, int player, Point where);
// Blows it up and runs its `ended`. `player` gets its points, and may be NOBODY.
void combat_destroy(World *world, Actor *actor, int player);
// Blows up every hostile shot and seeker, for nobody's credit.
void combat_clear_projectiles(World *world);
// For a beam or the like, which is no actor's sprite. A shield stops it.
void combat_hurt_ship(World *world, Actor *ship, const Actor *cause, Point where);

// Adds a link to the player's chain, and sends a shockwave out from `source`.
void combat_detonate(World *world, const Actor *source, int player);
void combat_step_shockwave(World *world, Actor *shockwave);
