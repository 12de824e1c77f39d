// Arithmetic on one ARGB pixel in an ordinary register. Spread out as 0x00RR00BB and 0x00AA00GG,
// two channels share each multiplication.
#pragma once

#include <stdint.h>

#ifdef __ARM_FEATURE_SIMD32
#include <arm_acle.h>
#endif

#define EVEN_BYTES 0x00ff00ffU

// 0x00RR00BB and 0x00AA00GG. On ARMv6 each is one instruction, and needs no register for a mask.
static inline uint32_t even_bytes(uint32_t pixel)
{
#ifdef __ARM_FEATURE_SIMD32
    return __uxtb16(pixel);
#else
    return pixel & EVEN_BYTES;
#endif
}

static inline uint32_t odd_bytes(uint32_t pixel)
{
#ifdef __ARM_FEATURE_SIMD32
    __asm__("uxtb16 %0, %1, ror #8" : "=r"(pixel) : "r"(pixel));
    return pixel;
#else
    return pixel >> 8 & EVEN_BYTES;
#endif
}

// Divides both 16-bit halves by 255, to the nearest.
static inline uint32_t halves_over_255(uint32_t halves)
{
    uint32_t rounding = 0x00800080;
#ifdef __ARM_FEATURE_SIMD32
    // From a register, it joins the caller's multiplication. GCC would add it in two pieces.
    __asm__("" : "+r"(rounding));
    halves += rounding;
    __asm__("uxtab16 %0, %1, %1, ror #8" : "=r"(halves) : "r"(halves));
#else
    halves += rounding;
    halves += odd_bytes(halves);
#endif
    return odd_bytes(halves);
}

// Every channel times factor / 255.
static inline uint32_t pixel_scale(uint32_t pixel, uint32_t factor)
{
    return halves_over_255(even_bytes(pixel) * factor) | halves_over_255(odd_bytes(pixel) * factor)
                                                             << 8;
}

// Every channel times the same channel of `tint` / 255.
static inline uint32_t pixel_tint(uint32_t pixel, uint32_t tint)
{
    uint32_t red_blue = (pixel & 0xff0000) * (tint >> 16 & 0xff) + (pixel & 0xff) * (tint & 0xff);
    uint32_t alpha_green =
        (pixel >> 8 & 0xff0000) * (tint >> 24) + (pixel >> 8 & 0xff) * (tint >> 8 & 0xff);
    return halves_over_255(red_blue) | halves_over_255(alpha_green) << 8;
}

// Each channel stops at 255.
static inline uint32_t pixel_add(uint32_t a, uint32_t b)
{
#ifdef __ARM_FEATURE_SIMD32
    return __uqadd8(a, b);
#else
    const uint32_t top_bits = 0x80808080;
    uint32_t low_sums = (a & ~top_bits) + (b & ~top_bits);
    uint32_t carries = ((a & b) | ((a | b) & low_sums)) & top_bits;
    return (low_sums ^ ((a ^ b) & top_bits)) | (carries >> 7) * 0xff;
#endif
}

// Halfway between, in each channel.
static inline uint32_t pixel_average(uint32_t a, uint32_t b)
{
    return (a & b) + ((a ^ b) >> 1 & 0x7f7f7f7f);
}

// The rule in paint.h.
static inline uint32_t pixel_over(uint32_t paint, uint32_t under)
{
    return pixel_add(paint, pixel_scale(under, ~paint >> 24));
}

// The low half of `low` under the low half of `high`. ARMv6 has an instruction for this and for
// the next, which GCC does not find by itself.
static inline uint32_t low_halves(uint32_t low, uint32_t high)
{
#ifdef __ARM_FEATURE_SIMD32
    __asm__("pkhbt %0, %1, %2, lsl #16" : "=r"(low) : "r"(low), "r"(high));
    return low;
#else
    return (low & 0xffff) | high << 16;
#endif
}

static inline uint32_t high_halves(uint32_t low, uint32_t high)
{
#ifdef __ARM_FEATURE_SIMD32
    __asm__("pkhtb %0, %2, %1, asr #16" : "=r"(low) : "r"(low), "r"(high));
    return low;
#else
    return low >> 16 | (high & 0xffff0000);
#endif
}

// Two pixels in RGB565, with `left` in the low half, for the price of one.
static inline uint32_t pair_to_565(uint32_t left, uint32_t right)
{
    uint32_t green_blue = low_halves(left, right);
    return (high_halves(left, right) << 8 & 0xf800f800) | (green_blue >> 5 & 0x07e007e0) |
           (green_blue >> 3 & 0x001f001f);
}
