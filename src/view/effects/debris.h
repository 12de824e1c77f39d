// Fragments and particles: what flies out of a blast. Cosmetic, so they draw on their own random
// stream and the rules never see them. Both live in the same kind of pool.
#pragma once

#include "core/pool.h"
#include "core/random.h"
#include "core/vec.h"

enum {
    DEBRIS_CAPACITY = 500
};

typedef struct {
    Vec at, velocity; // pixels, and pixels a step
    int age, life;    // steps; a life of 0 lasts until the edge
    int size;         // pixels
    int opacity;      // percent
    int frame;
    int look; // whatever the view that draws it needs
} Particle;

typedef struct {
    Pool pool;
    Particle particles[DEBRIS_CAPACITY];
} Debris;

void debris_init(Debris *debris);
// A full pool drops it, and counts that.
void debris_add(Debris *debris, Particle particle);
// Moves every particle, and removes those that are too old or outside `field`.
void debris_step(Debris *debris, Rect field);

// 10 to 50 squares of 4 to 10 pixels, which fly until the edge. Each starts as a copy of `model`,
// and `pace` scales its speed: FIXED_ONE is up to 25 pixels a step on each axis.
void debris_add_fragments(Debris *debris, Random *random, Particle model, Fixed pace);

enum {
    PARTICLES_PER_BLAST = 40,
    PARTICLE_FRAMES = 10,
};

// Sparks in 36 directions that last 10 to 59 steps. A `pace` of FIXED_ONE is 1 to 3 pixels a step.
void debris_add_particles(Debris *debris, Random *random, Particle model, Fixed pace, int count);
