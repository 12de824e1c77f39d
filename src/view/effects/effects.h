// Smoke, sparks, shards, rings and fireballs, in playfield pixels. They have a random stream of
// their own and last until they burn out or effects_start is called.
#pragma once

#include "game/engine/actor.h"
#include "gfx/canvas.h"
#include "view/effects/debris.h"

// The rows of SPRITE_SHARD.
typedef enum {
    SHARD_STONE,
    SHARD_ICE,
    SHARD_METAL,
    SHARD_EMBER,
    SHARD_VIOLET,
} Shard;

enum {
    LINKS_REMEMBERED = 16
};

// Three pools, so that a sky full of smoke cannot cost an explosion its fireball.
typedef struct {
    Debris smoke, sparks, bursts;
    Random random;
    Vec links[LINKS_REMEMBERED]; // the latest blasts of the latest chain
    unsigned link_count;
} Effects;

void effects_start(Effects *effects);
// Whatever leaves a playfield of that size is gone.
void effects_step(Effects *effects, int width, int height);

// A flash, fireballs, a shock ring, sparks and shards, as many as its size deserves.
void effects_explode(Effects *effects, Vec at, Vec velocity, Blast blast, Shard shard);
void effects_puff(Effects *effects, Vec at, Vec velocity, int ticks);
// Streaks that fly off in all directions.
void effects_sparks(Effects *effects, Vec at, Colour colour, int count);
// One fading dot, for trails.
void effects_ember(Effects *effects, Vec at, Vec velocity, Colour colour, int ticks);
// Grows to `radius` pixels; with a negative radius, closes in from there.
void effects_ring(Effects *effects, Vec at, Colour colour, int radius);
void effects_glint(Effects *effects, Vec at, Colour colour);
// A shockwave. If it `continues` a chain, a bolt joins it to the nearest of the blasts before.
void effects_link(Effects *effects, Vec at, Colour colour, bool continues);

// So much is burning that more would cost frames and hide threats. New effects are then plainer.
bool effects_are_crowded(const Effects *effects);

void effects_draw_smoke(const Effects *effects, Canvas *canvas);
void effects_draw_fire(const Effects *effects, Canvas *canvas);
