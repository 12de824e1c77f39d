#include "core/fixed.h"

uint32_t fixed_isqrt(uint64_t value)
{
    if (value == 0)
        return 0;
    // Long division in base four: each step settles one bit of the root.
    uint64_t root = 0;
    for (uint64_t bit = 1ULL << ((63 - __builtin_clzll(value)) & ~1); bit != 0; bit >>= 2) {
        // All ones or all zeros: a branch here would be a coin toss for the processor.
        uint64_t fits = -(uint64_t)(value >= root + bit);
        value -= (root + bit) & fits;
        root = (root >> 1) + (bit & fits);
    }
    return (uint32_t)root;
}
