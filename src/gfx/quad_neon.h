// quad.h for ARMv7 and ARMv8: every Pi but the Zero and the 1.
#pragma once

#include <arm_neon.h>
#include <stdbool.h>
#include <stdint.h>

#define QUAD_IS_VECTOR true

typedef uint32x4_t Quad;

static inline Quad quad_load(const uint32_t *from)
{
    return vld1q_u32(from);
}

static inline void quad_store(void *to, Quad quad)
{
    vst1q_u8(to, vreinterpretq_u8_u32(quad));
}

static inline void quad_copy(void *to, const uint32_t *from)
{
    quad_store(to, quad_load(from));
}

static inline Quad quad_splat(uint32_t pixel)
{
    return vdupq_n_u32(pixel);
}

// a * b / 255 for eight bytes, to the nearest.
static inline uint8x8_t bytes_multiply(uint8x8_t a, uint8x8_t b)
{
    uint16x8_t product = vmull_u8(a, b);
    return vraddhn_u16(product, vrshrq_n_u16(product, 8));
}

static inline Quad quad_tint(Quad quad, Quad tint)
{
    uint8x16_t a = vreinterpretq_u8_u32(quad);
    uint8x16_t b = vreinterpretq_u8_u32(tint);
    return vreinterpretq_u32_u8(vcombine_u8(bytes_multiply(vget_low_u8(a), vget_low_u8(b)),
                                            bytes_multiply(vget_high_u8(a), vget_high_u8(b))));
}

static inline Quad quad_whiten(Quad quad)
{
    return vmulq_n_u32(vshrq_n_u32(quad, 24), 0x01010101);
}

static inline Quad quad_add(Quad a, Quad b)
{
    return vreinterpretq_u32_u8(vqaddq_u8(vreinterpretq_u8_u32(a), vreinterpretq_u8_u32(b)));
}

static inline Quad quad_over(Quad paint, Quad under)
{
    return quad_add(paint, quad_tint(under, vmvnq_u32(quad_whiten(paint))));
}

static inline Quad quad_keyed(Quad paint, Quad under)
{
    return vbslq_u32(vtstq_u32(paint, paint), paint, under);
}

// Each "shift right and insert" keeps the top bits gathered so far, and puts the next below them.
static inline Quad quad_to_565(Quad quad)
{
    Quad red = vshlq_n_u32(quad, 8);
    Quad red_green = vsriq_n_u32(red, vshlq_n_u32(quad, 16), 5);
    Quad all = vsriq_n_u32(red_green, vshlq_n_u32(quad, 24), 11);
    return vsriq_n_u32(all, all, 16);
}

static inline Quad quad_reverse(Quad quad)
{
    Quad pairs_swapped = vrev64q_u32(quad);
    return vextq_u32(pairs_swapped, pairs_swapped, 2);
}

static inline void quad_transpose(Quad quads[4])
{
    uint32x4x2_t top = vtrnq_u32(quads[0], quads[1]);
    uint32x4x2_t bottom = vtrnq_u32(quads[2], quads[3]);
    quads[0] = vcombine_u32(vget_low_u32(top.val[0]), vget_low_u32(bottom.val[0]));
    quads[1] = vcombine_u32(vget_low_u32(top.val[1]), vget_low_u32(bottom.val[1]));
    quads[2] = vcombine_u32(vget_high_u32(top.val[0]), vget_high_u32(bottom.val[0]));
    quads[3] = vcombine_u32(vget_high_u32(top.val[1]), vget_high_u32(bottom.val[1]));
}

static inline unsigned long quad_update(uint32_t *to, const uint32_t *from, unsigned long bits,
                                        unsigned long bit)
{
    Quad fresh = quad_load(from);
    if (!vget_lane_u64(vreinterpret_u64_u16(vqmovn_u32(veorq_u32(fresh, quad_load(to)))), 0))
        return bits;
    quad_store(to, fresh);
    return bits | bit;
}
