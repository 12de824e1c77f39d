// Binary angles: a full turn is 65536, so wrapping round is integer overflow and costs nothing.
// Zero points right (+x) and angles grow clockwise, because y points down.
#pragma once

#include "core/fixed.h"

typedef uint16_t Angle;

enum {
    ANGLE_TURN = 65536,
    ANGLE_RIGHT = 0,
    ANGLE_DOWN = ANGLE_TURN / 4,
    ANGLE_LEFT = ANGLE_TURN / 2,
    ANGLE_UP = ANGLE_TURN / 4 * 3,
};

// A signed amount of turning, as a constant expression.
#define DEGREES(degrees) ((degrees)*ANGLE_TURN / 360)

static inline Angle angle_add(Angle angle, int turn)
{
    return (Angle)(angle + turn);
}

// The shorter way round, in [-32768, 32767]. There is no seam to compare across.
static inline int angle_between(Angle from, Angle to)
{
    return (int16_t)(to - from);
}

// Turns the shorter way by at most `limit`, and stops on the goal rather than passing it.
Angle angle_approach(Angle angle, Angle goal, int limit);

// Within 2/65536 of the true value.
Fixed angle_sin(Angle angle);
Fixed angle_cos(Angle angle);

// The direction of (x, y), within 0.01 degrees. (0, 0) points right.
Angle angle_atan2(Fixed y, Fixed x);
