// Seeded random streams (a small chaotic generator with a counter; 32-bit arithmetic only).
//
// C does not fix the order in which it evaluates arguments, operands or initialisers, and
// compilers differ. Draw at most one number in a statement, or replays will not travel.
#pragma once

#include "core/angle.h"

#include <stdbool.h>

typedef struct {
    uint32_t a, b, c, counter;
} Random;

Random random_seeded(uint32_t seed);
uint32_t random_next(Random *random);
// From `low` to `high`, both included. Serves Fixed values too.
int random_between(Random *random, int low, int high);
bool random_chance(Random *random, int percent);
// -1 or 1.
int random_sign(Random *random);
Angle random_angle(Random *random);
