// A cell made ready to draw: a list of spans, each four pixels and where they go.
//
// Empty space has no spans, so it costs nothing. The spans are sorted by how much work they need,
// so a sprite is three straight loops with nothing for the processor to guess at. A cell is
// unpacked into a static cache when first drawn; a full cache forgets its oldest cells.
#pragma once

#include "gfx/packed.h"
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

typedef struct Spans {
    Rect bounds; // of what is visible, from the sprite's centre
    // Those of a kind run from its start to the next, in reading order.
    const Span *starts[SPAN_KINDS + 1];
    // For each row of `bounds`, a bit for each run that has any of it. NULL if it is small or
    // solid.
    const uint32_t *shape;
    struct Spans *newer; // the next in the cache
    bool white;          // all that is visible
    bool solid;          // opaque spans fill its bounds
} Spans;

// These two are for spans_of alone, which is too often called to be a function of its own.
extern Spans spans_cached[BAKED_CELL_COUNT][2]; // as drawn, and flipped
void spans_unpack(Spans *spans, SpriteId sprite, int cell, bool flipped);

// Valid until the next call.
static inline const Spans *spans_of(SpriteId sprite, int cell, bool flipped)
{
    Spans *spans = &spans_cached[packed_sheets[sprite].first_cell + cell][flipped];
    if (!spans->starts[0])
        spans_unpack(spans, sprite, cell, flipped);
    return spans;
}
