#include "core/random.h"

// Neighbouring seeds give unrelated streams after this many draws.
enum {
    WARM_UP_DRAWS = 16
};

Random random_seeded(uint32_t seed)
{
    Random random = {.b = seed, .counter = 1};
    for (int i = 0; i < WARM_UP_DRAWS; i++)
        random_next(&random);
    return random;
}

// The sfc32 recurrence.
uint32_t random_next(Random *random)
{
    uint32_t result = random->a + random->b + random->counter++;
    random->a = random->b ^ (random->b >> 9);
    random->b = random->c * 9;
    random->c = (random->c << 21 | random->c >> 11) + result;
    return result;
}

int random_between(Random *random, int low, int high)
{
    uint64_t choices = (uint64_t)((int64_t)high - low) + 1;
    return (int)(low + (int64_t)((random_next(random) * choices) >> 32));
}

bool random_chance(Random *random, int percent)
{
    return random_between(random, 0, 99) < percent;
}

int random_sign(Random *random)
{
    return random_next(random) >> 31 ? -1 : 1;
}

Angle random_angle(Random *random)
{
    return (Angle)(random_next(random) >> 16);
}
