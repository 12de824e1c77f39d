// Points, and what multiplies them: lures, chains and the red band.
#pragma once

#include "game/engine/world.h"

enum {
    RED_POINTS_FACTOR = 2,
    CHAIN_WORTH_NOTICE = 3, // links; a shorter chain ends without a bonus
};

// Pays `points` times the multiplier, and double in the red. `source` is where to show them, and
// may be NULL; `number` may be NOBODY.
void score_add(World *world, int number, int points, const Actor *source);
// For something destroyed. A partner who is drawing all the fire is paid too.
void score_kill(World *world, int number, int points, const Actor *source);
// For a seeker led into something: raises the multiplier and reloads a missile, for a partner too.
void score_lure(World *world, int number, const Actor *seeker);
// For a seeker that the player's ring has caught, which does as much as a lure.
void score_vented(World *world, int number, const Actor *seeker);
// For a missile that has struck something it can harm. A tapped one earns nothing by that.
void score_salvo_hit(World *world, const Actor *missile);
// For a gem, besides its points: see Game.gem_links.
void score_gem(World *world, int number);
// One more blast in the player's chain, which ends when a moment passes without another.
void score_link(World *world, int number, const Actor *source);
// Pays the bonus to everyone in the game.
void score_wave(World *world, int bonus);

// Once a tick for each ship: runs down the multiplier and the chain.
void score_step(World *world, int number);
// Pays for the chain so far, and ends it.
void score_end_chain(World *world, int number);
// How long each step of the player's multiplier lasts.
int score_multiplier_ticks(const Player *player);
