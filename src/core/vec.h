// Positions and velocities, in Fixed pixels.
#pragma once

#include "core/angle.h"
#include "core/rect.h"

typedef struct {
    Fixed x, y;
} Vec;

static inline Vec vec_pixels(int x, int y)
{
    return (Vec){FIXED(x), FIXED(y)};
}

static inline Point vec_round(Vec v)
{
    return (Point){fixed_round(v.x), fixed_round(v.y)};
}

static inline Vec vec_add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_sub(Vec a, Vec b)
{
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_scale(Vec v, Fixed factor)
{
    return (Vec){fixed_mul(v.x, factor), fixed_mul(v.y, factor)};
}

// Where something at `from` is after that many ticks at `velocity`.
static inline Vec vec_ahead(Vec from, Vec velocity, int ticks)
{
    return (Vec){from.x + velocity.x * ticks, from.y + velocity.y * ticks};
}

static inline Vec vec_polar(Angle direction, Fixed length)
{
    return vec_scale((Vec){angle_cos(direction), angle_sin(direction)}, length);
}

static inline Angle vec_angle(Vec v)
{
    return angle_atan2(v.y, v.x);
}

// In 32.32, because a Fixed square overflows beyond 181 pixels.
static inline int64_t vec_dot(Vec a, Vec b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

static inline Fixed vec_length(Vec v)
{
    return (Fixed)fixed_isqrt((uint64_t)vec_dot(v, v));
}

// Its length rounded down, for a third of the work.
static inline int vec_whole_pixels(Vec v)
{
    return (int)fixed_isqrt((uint64_t)vec_dot(v, v) >> 2 * FIXED_SHIFT);
}

static inline bool vec_within(Vec v, Fixed radius)
{
    return vec_dot(v, v) <= (int64_t)radius * radius;
}

// The same direction, no longer than `limit`.
static inline Vec vec_limit(Vec v, Fixed limit)
{
    return vec_within(v, limit) ? v : vec_scale(v, fixed_div(limit, vec_length(v)));
}

static inline Fixed fixed_short_way(Fixed offset, Fixed size)
{
    if (offset > size / 2)
        return offset - size;
    return offset < -size / 2 ? offset + size : offset;
}

// An offset on a field of that many pixels whose edges are joined.
static inline Vec vec_short_way(Vec offset, int width, int height)
{
    return (Vec){fixed_short_way(offset.x, FIXED(width)), fixed_short_way(offset.y, FIXED(height))};
}
