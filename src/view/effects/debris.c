#include "view/effects/debris.h"

enum {
    FRAGMENTS_MIN = 10,
    FRAGMENTS_MAX = 50,
    FRAGMENT_SIZE_MIN = 4, // pixels
    FRAGMENT_SIZE_MAX = 10,
    FRAGMENT_OPACITY_MIN = 10, // percent
    FRAGMENT_SPEED_MAX = 25,   // pixels a step, on each axis

    PARTICLE_LIFE_MIN = 10, // steps
    PARTICLE_LIFE_MAX = 59,
    PARTICLE_SPEED_MIN = FIXED(1), // pixels a step
    PARTICLE_SPEED_MAX = FIXED(3),
    PARTICLE_DIRECTIONS = 36,
};

void debris_init(Debris *debris)
{
    pool_init(&debris->pool, DEBRIS_CAPACITY);
}

void debris_add(Debris *debris, Particle particle)
{
    int slot = pool_take(&debris->pool);
    if (slot != POOL_NO_SLOT)
        debris->particles[slot] = particle;
}

void debris_step(Debris *debris, Rect field)
{
    FOR_EACH_SLOT (slot, &debris->pool) {
        Particle *particle = &debris->particles[slot];
        particle->at = vec_add(particle->at, particle->velocity);
        if (++particle->age == particle->life || !rect_contains(field, vec_round(particle->at)))
            pool_release(&debris->pool, slot);
    }
}

// Never zero, or the fragment might never reach an edge.
static Fixed fragment_speed(Random *random, Fixed pace)
{
    int sign = random_sign(random);
    return sign * random_between(random, 1, FRAGMENT_SPEED_MAX) * pace;
}

void debris_add_fragments(Debris *debris, Random *random, Particle model, Fixed pace)
{
    for (int left = random_between(random, FRAGMENTS_MIN, FRAGMENTS_MAX); left > 0; left--) {
        model.size = random_between(random, FRAGMENT_SIZE_MIN, FRAGMENT_SIZE_MAX);
        model.opacity = random_between(random, FRAGMENT_OPACITY_MIN, 100);
        model.velocity.x = fragment_speed(random, pace);
        model.velocity.y = fragment_speed(random, pace);
        debris_add(debris, model);
    }
}

void debris_add_particles(Debris *debris, Random *random, Particle model, Fixed pace, int count)
{
    for (int i = 0; i < count; i++) {
        Particle particle = model;
        int direction = random_between(random, 0, PARTICLE_DIRECTIONS - 1);
        Fixed speed = random_between(random, PARTICLE_SPEED_MIN, PARTICLE_SPEED_MAX);
        Angle heading = (Angle)(direction * ANGLE_TURN / PARTICLE_DIRECTIONS);
        particle.velocity = vec_add(model.velocity, vec_polar(heading, fixed_mul(speed, pace)));
        particle.life = random_between(random, PARTICLE_LIFE_MIN, PARTICLE_LIFE_MAX);
        particle.frame = random_between(random, 0, PARTICLE_FRAMES - 1);
        debris_add(debris, particle);
    }
}
