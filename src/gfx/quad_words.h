// quad.h in ordinary 32-bit registers: for ARMv6, and any processor without a version of its own.
#pragma once

#include "gfx/pixel.h"

#include <stdbool.h>

#define QUAD_IS_VECTOR false

typedef struct {
    uint32_t a, b, c, d;
} Quad;

static inline Quad quad_load(const uint32_t *from)
{
    return (Quad){from[0], from[1], from[2], from[3]};
}

static inline void quad_store(void *to, Quad quad)
{
    *(Quad *)to = quad;
}

static inline void quad_copy(void *to, const uint32_t *from)
{
    *(Quad *)to = *(const Quad *)from; // one load-multiple and one store-multiple
}

static inline Quad quad_splat(uint32_t pixel)
{
    return (Quad){pixel, pixel, pixel, pixel};
}

static inline Quad quad_tint(Quad quad, Quad tint)
{
    return (Quad){pixel_tint(quad.a, tint.a), pixel_tint(quad.b, tint.b),
                  pixel_tint(quad.c, tint.c), pixel_tint(quad.d, tint.d)};
}

static inline Quad quad_over(Quad paint, Quad under)
{
    return (Quad){pixel_over(paint.a, under.a), pixel_over(paint.b, under.b),
                  pixel_over(paint.c, under.c), pixel_over(paint.d, under.d)};
}

static inline Quad quad_add(Quad a, Quad b)
{
    return (Quad){pixel_add(a.a, b.a), pixel_add(a.b, b.b), pixel_add(a.c, b.c),
                  pixel_add(a.d, b.d)};
}

static inline Quad quad_keyed(Quad paint, Quad under)
{
    return (Quad){paint.a ? paint.a : under.a, paint.b ? paint.b : under.b,
                  paint.c ? paint.c : under.c, paint.d ? paint.d : under.d};
}

static inline Quad quad_whiten(Quad quad)
{
    const uint32_t each_byte = 0x01010101;
    return (Quad){(quad.a >> 24) * each_byte, (quad.b >> 24) * each_byte,
                  (quad.c >> 24) * each_byte, (quad.d >> 24) * each_byte};
}

static inline Quad quad_to_565(Quad quad)
{
    return (Quad){pair_to_565(quad.a, quad.a), pair_to_565(quad.b, quad.b),
                  pair_to_565(quad.c, quad.c), pair_to_565(quad.d, quad.d)};
}

static inline Quad quad_reverse(Quad quad)
{
    return (Quad){quad.d, quad.c, quad.b, quad.a};
}

static inline void quad_transpose(Quad quads[4])
{
    Quad p = quads[0], q = quads[1], r = quads[2], s = quads[3];
    quads[0] = (Quad){p.a, q.a, r.a, s.a};
    quads[1] = (Quad){p.b, q.b, r.b, s.b};
    quads[2] = (Quad){p.c, q.c, r.c, s.c};
    quads[3] = (Quad){p.d, q.d, r.d, s.d};
}

static inline unsigned long quad_update(uint32_t *to, const uint32_t *from, unsigned long bits,
                                        unsigned long bit)
{
    if (to[0] == from[0] && to[1] == from[1] && to[2] == from[2] && to[3] == from[3])
        return bits;
    quad_copy(to, from);
    return bits | bit;
}
