// Four pixels at once. All of gfx's inner loops are written once, in terms of a Quad, and each
// kind of processor supplies these few operations. Addresses need only a pixel's alignment.
//
//   quad_load, quad_store    from and to memory
//   quad_copy(to, from)      both at once
//   quad_splat(pixel)        four of the same
//   quad_add(a, b)           each channel stops at 255
//   quad_over(paint, under)  the rule in paint.h
//   quad_keyed(paint, under) the same, faster, where each pixel of `paint` is opaque or all zero
//   quad_tint(quad, tint)    channel times channel / 255
//   quad_whiten(quad)        each pixel's alpha, in all four of its channels
//   quad_to_565(quad)        each pixel in RGB565, twice over
//   quad_reverse(quad)       right to left
//   quad_transpose(quads)    rows of a 4x4 square become its columns
//   quad_update(to, from, bits, bit)
//                            quad_copy; returns `bits`, with `bit` added if the two differed
//
// Where QUAD_IS_VECTOR is false, four pixels and their arithmetic overflow the registers, so the
// longest loops go a pixel at a time instead. -DQUAD_WORDS chooses the portable version on any
// processor.
#pragma once

enum {
    QUAD_PIXELS = 4
};

#if defined(__SSE2__) && !defined(QUAD_WORDS)
#include "gfx/quad_sse2.h"
#elif defined(__ARM_NEON) && !defined(QUAD_WORDS)
#include "gfx/quad_neon.h"
#else
#include "gfx/quad_words.h"
#endif

// For a function whose constant arguments choose what its inner loop does: every call gets its
// own copy, with the choices already made.
#define SPECIALISED static inline __attribute__((always_inline))
