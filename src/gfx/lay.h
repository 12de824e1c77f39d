// Lays a sprite's pixels on the canvas, tinted as its style asks, doing no more than that needs.
#pragma once

#include "gfx/paint.h"
#include "gfx/pixel.h"
#include "gfx/spans.h"

typedef enum {
    LOOK_PLAIN,
    LOOK_ADDITIVE, // one paint, with no alpha
    LOOK_PAINTED,  // one paint
    LOOK_ANY,      // a silhouette, or a paint for each row
} Look;

SPECIALISED void lay_quad(uint32_t *under, Quad quad, SpanKind kind, Look look, uint32_t tint,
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

// The last pixel that was tinted, and what it became. Neighbours are often alike.
typedef struct {
    uint32_t pixel, tinted;
} Memo;

// Most of what is tinted is white: glows, silhouettes and text.
SPECIALISED uint32_t tinted(uint32_t pixel, uint32_t tint, bool silhouette)
{
    uint32_t alpha = pixel >> 24;
    if (silhouette || pixel == (pixel >> 8 | pixel << 24))
        return alpha == OPAQUE ? tint : pixel_scale(tint, alpha);
    return pixel == ALPHA_BITS ? tint & ALPHA_BITS : pixel_tint(pixel, tint);
}

// Without vectors it pays to skip work pixel by pixel.
SPECIALISED void lay_pixel(uint32_t *under, uint32_t pixel, SpanKind kind, Look look, uint32_t tint,
                           bool silhouette, Memo *memo)
{
    if (!pixel)
        return;
    if (look == LOOK_PAINTED) {
        if (pixel != memo->pixel)
            *memo = (Memo){pixel, tinted(pixel, tint, false)};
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
