// The blitter's inner steps. They put a sprite's pixels on the canvas, tinted as its style
// asks, doing no more than that needs.
#pragma once

#include "gfx/paint.h"
#include "gfx/pixel.h"
#include "gfx/spans.h"

typedef enum {
    LOOK_PLAIN,
    LOOK_ADDITIVE,   // one paint, with no alpha
    LOOK_FADED,      // white, partly transparent
    LOOK_PAINTED,    // any one paint
    LOOK_SILHOUETTE, // one paint, and only the sprite's shape
    LOOK_BY_ROWS,    // a paint for each row
} Look;

SPECIALISED void blit_quad(uint32_t *under, Quad quad, SpanKind kind, Look look, uint32_t tint,
                           bool silhouette)
{
    if (look != LOOK_PLAIN)
        quad = quad_tint(silhouette ? quad_whiten(quad) : quad, quad_splat(tint));

    if (look == LOOK_ADDITIVE)
        quad = quad_add(quad, quad_load(under));
    else if (look != LOOK_PLAIN || kind == SPAN_TRANSLUCENT)
        quad = quad_over(quad, quad_load(under));
    else if (kind == SPAN_KEYED)
        quad = quad_keyed(quad, quad_load(under));
    quad_store(under, quad);
}

// Puts one opaque colour wherever four pixels, each opaque or nothing, are opaque.
static inline void blit_stencil(uint32_t *under, const uint32_t *pixels, uint32_t colour)
{
    if (QUAD_IS_VECTOR) {
        Quad paint = quad_tint(quad_whiten(quad_load(pixels)), quad_splat(colour));
        quad_store(under, quad_keyed(paint, quad_load(under)));
        return;
    }
    under[0] = colour; // a span never starts with a gap
#pragma GCC unroll 3
    for (int i = 1; i < QUAD_PIXELS; i++)
        if (pixels[i])
            under[i] = colour;
}

// Neighbours are often alike, and so is what they lie on. This holds the last pixel that was
// tinted, and the last that was covered; and what they became.
typedef struct {
    uint32_t pixel, tinted;
    uint32_t covered, showing;
} Memo;

// At any opacity.
static inline bool is_white(uint32_t argb)
{
    return argb == (argb >> 8 | argb << 24);
}

// Most of what is tinted is white: glows, silhouettes and text.
SPECIALISED uint32_t tinted(uint32_t pixel, uint32_t tint, bool silhouette)
{
    uint32_t alpha = pixel >> 24;
    if (silhouette || is_white(pixel))
        return alpha == OPAQUE ? tint : pixel_scale(tint, alpha);
    if (tint == (tint & 0xff) * 0x010101) // white light
        return pixel_scale(pixel & ~ALPHA_BITS, tint & 0xff);
    return pixel == ALPHA_BITS ? tint & ALPHA_BITS : pixel_tint(pixel, tint);
}

// Without vectors it pays to skip work pixel by pixel.
SPECIALISED void blit_pixel(uint32_t *under, uint32_t pixel, SpanKind kind, Look look,
                            uint32_t tint, bool silhouette, Memo *memo)
{
    if (kind != SPAN_OPAQUE && !pixel)
        return;
    if ((look == LOOK_SILHOUETTE || look == LOOK_FADED) && kind != SPAN_TRANSLUCENT) {
        // Every pixel then has the paint's alpha, so the same share of what is under it shows.
        if (*under != memo->covered) {
            memo->covered = *under;
            memo->showing = pixel_scale(*under, ~tint >> 24);
        }
        *under =
            pixel_add(look == LOOK_FADED ? pixel_scale(pixel, tint >> 24) : tint, memo->showing);
        return;
    }
    if (look == LOOK_PAINTED) {
        if (pixel != memo->pixel) {
            const uint32_t paint = tinted(pixel, tint, false);
            *memo = (Memo){pixel, paint, 0, paint};
        }
        if (*under != memo->covered) {
            memo->covered = *under;
            memo->showing =
                memo->tinted >= ALPHA_BITS ? memo->tinted : pixel_over(memo->tinted, *under);
        }
        *under = memo->showing;
        return;
    }
    if (look == LOOK_FADED) {
        pixel = pixel_scale(pixel, tint >> 24);
    } else if (look == LOOK_ADDITIVE) {
        if (pixel != memo->pixel) {
            memo->pixel = pixel;
            memo->tinted = tinted(pixel, tint, false);
        }
        pixel = memo->tinted;
    } else if (look != LOOK_PLAIN) {
        pixel = tinted(pixel, tint, silhouette);
    }

    if (look == LOOK_ADDITIVE)
        *under = pixel_add(pixel, *under);
    else if ((look == LOOK_PLAIN && kind != SPAN_TRANSLUCENT) || pixel >= ALPHA_BITS)
        *under = pixel;
    else
        *under = pixel_over(pixel, *under);
}
