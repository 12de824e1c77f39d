// 16.16 fixed point: the only fractional numbers in the game.
//
// Integers give the same answer on every processor, which is what lets a replay be nothing but
// a list of button presses. Products go through 64 bits, so only the result has to fit.
#pragma once

#include <stdint.h>

typedef int32_t Fixed;

enum {
    FIXED_SHIFT = 16,
    FIXED_ONE = 1 << FIXED_SHIFT,
    FIXED_HALF = FIXED_ONE / 2,
};

#define FIXED(whole) ((Fixed)((whole)*FIXED_ONE))
// A fraction as a constant expression: FIXED_RATIO(3, 10) is 0.3.
#define FIXED_RATIO(numerator, denominator)                                                        \
    ((Fixed)((int64_t)(numerator)*FIXED_ONE / (denominator)))

static inline int fixed_floor(Fixed value)
{
    return value >> FIXED_SHIFT;
}

static inline int fixed_round(Fixed value)
{
    return (value + FIXED_HALF) >> FIXED_SHIFT;
}

static inline Fixed fixed_mul(Fixed a, Fixed b)
{
    return (Fixed)(((int64_t)a * b + FIXED_HALF) >> FIXED_SHIFT);
}

static inline Fixed fixed_div(Fixed a, Fixed b)
{
    return (Fixed)((int64_t)a * FIXED_ONE / b);
}

// The square root, rounded down. The root of a product of two Fixed values is a Fixed.
uint32_t fixed_isqrt(uint64_t value);
