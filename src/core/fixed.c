#include "core/fixed.h"

uint32_t fixed_isqrt(uint64_t value)
{
    if (value == 0)
        return 0;
    // Long division in base four: each step settles one bit of the root.
    uint64_t root = 0;
    for (uint64_t bit = 1ULL << ((63 - __builtin_clzll(value)) & ~1); bit != 0; bit >>= 2) {
        if (value >= root + bit) {
            value -= root + bit;
            root += 2 * bit;
        }
        root >>= 1;
    }
    return (uint32_t)root;
}
