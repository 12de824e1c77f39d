// Small integer helpers that C leaves out. They serve Fixed values too.
#pragma once

#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof(*(array))))

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_max(low, int_min(value, high));
}

static inline int int_abs(int value)
{
    return value < 0 ? -value : value;
}

static inline int int_sign(int value)
{
    return (value > 0) - (value < 0);
}

// The remainder in [0, size), for negative values too.
static inline int int_wrap(int value, int size)
{
    int remainder = value % size;
    return remainder < 0 ? remainder + size : remainder;
}

static inline int int_percent(int value, int percent)
{
    // A 32-bit processor would call a library to divide 64 bits, and seldom needs to.
    int64_t product = (int64_t)value * percent;
    return product == (int32_t)product ? (int32_t)product / 100 : (int)(product / 100);
}

// Moves towards the goal by at most one step, and stops on it.
static inline int int_approach(int value, int goal, int step)
{
    return value + int_clamp(goal - value, -step, step);
}
