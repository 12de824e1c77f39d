// A cell made ready to draw: a list of spans, each four pixels and where they go.
//
// Empty space has no spans, so it costs nothing. The spans are sorted by how much work they need,
// so a sprite is three straight loops with nothing for the processor to guess at. A cell is
// unpacked into a static cache when first drawn; a full cache is emptied, and fills again.
#pragma once

#include "core/sheet.h"
#include "gfx/quad.h"

enum {
    SPAN_CACHE_BYTES = 2 << 20
};

typedef enum {
    SPAN_OPAQUE,      // stored as it is
    SPAN_KEYED,       // some pixels opaque, the rest transparent
    SPAN_TRANSLUCENT, // blended
    SPAN_KINDS,
} SpanKind;

typedef struct {
    uint32_t offset; // y * CANVAS_STRIDE + x, from the corner of `bounds`
    uint32_t pixels[QUAD_PIXELS];
} Span;

typedef struct {
    Rect bounds; // of what is visible, from the sprite's centre
    // Those of a kind run from its start to the next, in reading order.
    const Span *starts[SPAN_KINDS + 1];
} Spans;

// Valid until the next call.
const Spans *spans_of(SpriteId sprite, int cell, bool flipped);
