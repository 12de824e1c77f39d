// Written at build time by tools/bake_trig.c and read by angle.c.
// Each has one entry past its end, so that interpolation needs no special case.
#pragma once

#include <stdint.h>

enum {
    TRIG_TABLE_BITS = 8,
    TRIG_TABLE_STEPS = 1 << TRIG_TABLE_BITS,
    TRIG_TABLE_SIZE = TRIG_TABLE_STEPS + 2,
};

// The sine over a quarter turn, as Fixed.
extern const int32_t trig_sine[TRIG_TABLE_SIZE];
// The arctangent of slopes from 0 to 1, as Angle.
extern const int32_t trig_arctangent[TRIG_TABLE_SIZE];
