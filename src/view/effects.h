// Smoke, sparks, shards, rings and fireballs, in playfield pixels. They have a random stream of
// their own and last until they burn out or effects_start is called.
#pragma once

#include "game/actor.h"
#include "gfx/canvas.h"

// The rows of SPRITE_SHARD.
typedef enum {
    SHARD_STONE,
    SHARD_ICE,
    SHARD_METAL,
    SHARD_EMBER,
    SHARD_VIOLET,
} Shard;

void effects_start(void);
// Whatever leaves a playfield of that size is gone.
void effects_step(int width, int height);

// A flash, fireballs, a shock ring, sparks and shards, as many as its size deserves.
void effects_explode(Vec at, Vec velocity, Blast blast, Shard shard);
void effects_puff(Vec at, Vec velocity, int ticks);
// Streaks that fly off in all directions.
void effects_sparks(Vec at, Colour colour, int count);
// One fading dot, for trails.
void effects_ember(Vec at, Vec velocity, Colour colour, int ticks);
// Grows to `radius` pixels; with a negative radius, closes in from there.
void effects_ring(Vec at, Colour colour, int radius);
void effects_glint(Vec at, Colour colour);

void effects_draw_smoke(Canvas *canvas);
void effects_draw_fire(Canvas *canvas);

const Pool *effects_spark_pool(void);
