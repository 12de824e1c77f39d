// quad.h for x86.
#pragma once

#include <emmintrin.h>
#include <stdbool.h>
#include <stdint.h>

#define QUAD_IS_VECTOR true

typedef __m128i Quad;

static inline Quad quad_load(const uint32_t *from)
{
    return _mm_loadu_si128((const __m128i *)from);
}

static inline void quad_store(void *to, Quad quad)
{
    _mm_storeu_si128(to, quad);
}

static inline void quad_copy(void *to, const uint32_t *from)
{
    quad_store(to, quad_load(from));
}

static inline Quad quad_splat(uint32_t pixel)
{
    return _mm_set1_epi32((int)pixel);
}

// a * b / 255 in 16-bit lanes, to the nearest.
static inline Quad lanes_multiply(Quad a, Quad b)
{
    Quad product = _mm_add_epi16(_mm_mullo_epi16(a, b), _mm_set1_epi16(0x80));
    return _mm_mulhi_epu16(product, _mm_set1_epi16(0x101));
}

// SSE2 cannot multiply bytes, so the even and the odd ones take turns in 16-bit lanes.
static inline Quad bytes_multiply(Quad quad, Quad even_factors, Quad odd_factors)
{
    Quad even = lanes_multiply(_mm_and_si128(quad, _mm_set1_epi16(0xff)), even_factors);
    Quad odd = lanes_multiply(_mm_srli_epi16(quad, 8), odd_factors);
    return _mm_or_si128(even, _mm_slli_epi16(odd, 8));
}

static inline Quad quad_tint(Quad quad, Quad tint)
{
    return bytes_multiply(quad, _mm_and_si128(tint, _mm_set1_epi16(0xff)), _mm_srli_epi16(tint, 8));
}

static inline Quad halves_doubled(Quad halves)
{
    return _mm_or_si128(halves, _mm_slli_epi32(halves, 16));
}

static inline Quad quad_over(Quad paint, Quad under)
{
    Quad through = _mm_xor_si128(halves_doubled(_mm_srli_epi32(paint, 24)), _mm_set1_epi16(0xff));
    return _mm_adds_epu8(paint, bytes_multiply(under, through, through));
}

static inline Quad quad_add(Quad a, Quad b)
{
    return _mm_adds_epu8(a, b);
}

static inline Quad quad_keyed(Quad paint, Quad under)
{
    return _mm_or_si128(paint, _mm_andnot_si128(_mm_srai_epi32(paint, 31), under));
}

static inline Quad quad_whiten(Quad quad)
{
    Quad alpha = halves_doubled(_mm_srli_epi32(quad, 24));
    return _mm_or_si128(alpha, _mm_slli_epi16(alpha, 8));
}

static inline Quad quad_to_565(Quad quad)
{
    Quad red = _mm_and_si128(_mm_srli_epi32(quad, 8), quad_splat(0xf800));
    Quad green = _mm_and_si128(_mm_srli_epi32(quad, 5), quad_splat(0x07e0));
    Quad blue = _mm_and_si128(_mm_srli_epi32(quad, 3), quad_splat(0x001f));
    return halves_doubled(_mm_or_si128(_mm_or_si128(red, green), blue));
}

static inline Quad quad_reverse(Quad quad)
{
    return _mm_shuffle_epi32(quad, _MM_SHUFFLE(0, 1, 2, 3));
}

static inline void quad_transpose(Quad quads[4])
{
    Quad top_left = _mm_unpacklo_epi32(quads[0], quads[1]);
    Quad top_right = _mm_unpackhi_epi32(quads[0], quads[1]);
    Quad bottom_left = _mm_unpacklo_epi32(quads[2], quads[3]);
    Quad bottom_right = _mm_unpackhi_epi32(quads[2], quads[3]);
    quads[0] = _mm_unpacklo_epi64(top_left, bottom_left);
    quads[1] = _mm_unpackhi_epi64(top_left, bottom_left);
    quads[2] = _mm_unpacklo_epi64(top_right, bottom_right);
    quads[3] = _mm_unpackhi_epi64(top_right, bottom_right);
}

// Storing always is quicker than a branch that is often guessed wrong.
static inline unsigned long quad_update(uint32_t *to, const uint32_t *from, unsigned long bits,
                                        unsigned long bit)
{
    Quad fresh = quad_load(from);
    bool same = _mm_movemask_epi8(_mm_cmpeq_epi32(fresh, quad_load(to))) == 0xffff;
    quad_store(to, fresh);
    return bits | (bit & -(unsigned long)!same);
}
