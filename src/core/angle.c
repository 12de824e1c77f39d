#include "core/angle.h"

#include "core/integer.h"
#include "core/trig_tables.h"

enum {
    QUARTER_TURN = ANGLE_TURN / 4,
    HALF_TURN = ANGLE_TURN / 2,
    BETWEEN_BITS = FIXED_SHIFT - TRIG_TABLE_BITS,
    BETWEEN_STEPS = 1 << BETWEEN_BITS,
};

// Reads a table at a position from 0 to 1, interpolating between neighbours.
static int32_t table_at(const int32_t *table, Fixed position)
{
    const int32_t *entry = table + (position >> BETWEEN_BITS);
    int32_t between = position & (BETWEEN_STEPS - 1);
    return entry[0] + (((entry[1] - entry[0]) * between + BETWEEN_STEPS / 2) >> BETWEEN_BITS);
}

Angle angle_approach(Angle angle, Angle goal, int limit)
{
    return angle_add(angle, int_clamp(angle_between(angle, goal), -limit, limit));
}

Fixed angle_sin(Angle angle)
{
    int within_half = angle % HALF_TURN;
    int mirrored = int_min(within_half, HALF_TURN - within_half);
    Fixed size = table_at(trig_sine, mirrored * (FIXED_ONE / QUARTER_TURN));
    return angle < HALF_TURN ? size : -size;
}

Fixed angle_cos(Angle angle)
{
    return angle_sin(angle_add(angle, QUARTER_TURN));
}

Angle angle_atan2(Fixed y, Fixed x)
{
    int64_t run = x < 0 ? -(int64_t)x : x;
    int64_t rise = y < 0 ? -(int64_t)y : y;
    int64_t longer = run > rise ? run : rise;
    if (longer == 0)
        return ANGLE_RIGHT;
    // The table covers one octant; the other seven are its mirror images.
    int angle = table_at(trig_arctangent, (Fixed)((run + rise - longer) * FIXED_ONE / longer));
    if (rise > run)
        angle = QUARTER_TURN - angle;
    if (x < 0)
        angle = HALF_TURN - angle;
    return (Angle)(y < 0 ? -angle : angle);
}
