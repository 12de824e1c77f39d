#include "core/fixed.h"

// Long division in base four: each step settles one bit of the root.
static uint32_t root_of_word(uint32_t value)
{
    uint32_t root = 0;
    for (uint32_t bit = 1U << ((31 - __builtin_clz(value | 1)) & ~1); bit != 0; bit >>= 2) {
        // All ones or all zeros: a branch here would be a coin toss for the processor.
        uint32_t fits = -(uint32_t)(value >= root + bit);
        value -= (root + bit) & fits;
        root = (root >> 1) + (bit & fits);
    }
    return root;
}

uint32_t fixed_isqrt(uint64_t value)
{
    if (value <= UINT32_MAX)
        return root_of_word((uint32_t)value);
    // The top of the value gives the top 16 bits of the root. Each of the rest is tried in turn.
    int rest = (65 - __builtin_clzll(value)) / 2 - 16;
    uint32_t root = root_of_word((uint32_t)(value >> 2 * rest)) << rest;
    for (uint32_t bit = 1U << (rest - 1); bit != 0; bit >>= 1)
        root |= (uint64_t)(root | bit) * (root | bit) <= value ? bit : 0;
    return root;
}
