// A strategy that never dodges: a fixed path or none, a way of aiming, and a rhythm for each
// button. It may look at where things are in order to aim, and at its own heat, but at no danger.
#pragma once

#include "game/engine/world.h"

#include <stdio.h>

// The numbers that make one. script.c gives each its name, range and meaning.
typedef enum {
    TRAIT_SHAPE,
    TRAIT_X,
    TRAIT_Y,
    TRAIT_WIDTH,
    TRAIT_HEIGHT,
    TRAIT_LAP,
    TRAIT_AIM,
    TRAIT_SPIN,
    TRAIT_VENT,
    // Each button has a period in ticks, and then the percentage of it for which it is held.
    TRAIT_FIRE,
    TRAIT_MISSILE = TRAIT_FIRE + 2,
    TRAIT_FLARE = TRAIT_MISSILE + 2,
    TRAIT_THRUST = TRAIT_FLARE + 2,
    TRAIT_JUMP = TRAIT_THRUST + 2,
    TRAIT_COUNT = TRAIT_JUMP + 2,
} Trait;

typedef struct {
    int traits[TRAIT_COUNT];
} Script;

Command script_command(const Script *script, const World *world, int number);

Script script_random(Random *random);
// The same with a few traits nudged or drawn afresh.
Script script_varied(Script script, Random *random);

// A script is one line of NAME=NUMBER. Reading is false at the end, or at a line that is not one.
void script_write(const Script *script, FILE *file);
bool script_read(Script *script, FILE *file);
