#include "gfx/sprite.h"

#include "gfx/lay.h"

#include <stddef.h>

// One sprite on its way to the canvas. Positions are from the corner of its visible bounds.
typedef struct {
    const Spans *spans;
    uint32_t *pixels; // the canvas's
    int corner;       // an offset into them; may lie outside while the sprite is clipped
    Rect visible;
    SpriteStyle style;
} Blit;

// False if none of the sprite shows.
SPECIALISED bool blit_begin(Blit *blit, Canvas *canvas, const Spans *spans, Point at)
{
    Rect bounds = rect_moved(spans->bounds, at);
    Rect part = canvas_claim(canvas, bounds);
    bounds = rect_moved(bounds, canvas->viewport.origin);
    blit->spans = spans;
    blit->pixels = canvas->pixels;
    blit->corner = bounds.y * CANVAS_STRIDE + bounds.x;
    blit->visible = rect_moved(part, (Point){-bounds.x, -bounds.y});
    return !rect_is_empty(part);
}

// The spans of each kind are in reading order, so the rows that show can be found by halving.
static const Span *first_from_row(const Span *span, const Span *end, int y)
{
    const uint32_t offset = y * CANVAS_STRIDE;
    ptrdiff_t count = end - span;
    for (; count > 1; count -= count / 2)
        span += span[count / 2].offset < offset ? count / 2 : 0;
    return span + (count && span->offset < offset);
}

// `cut` says that the clip passes through the sprite's left or right side.
SPECIALISED void blit_spans(const Blit *blit, SpanKind kind, Look look, bool cut)
{
    const Span *span = blit->spans->starts[kind];
    const Span *end = blit->spans->starts[kind + 1];
    const Rect visible = blit->visible;
    if (span == end)
        return;
    if (visible.height < blit->spans->bounds.height) {
        span = first_from_row(span, end, visible.y);
        end = first_from_row(span, end, visible.y + visible.height);
    }

    // Local copies: the compiler must assume that storing pixels could change anything else.
    const Paint *const row_paints = look == LOOK_ANY ? blit->style.row_paints : NULL;
    const bool silhouette = look == LOOK_ANY && blit->style.silhouette;
    const Paint paint = look == LOOK_PLAIN ? (Paint){0} : blit->style.paint;
    uint32_t *const pixels = blit->pixels;
    const ptrdiff_t corner = blit->corner;
    Memo memo = {0};

#pragma GCC unroll 2
    for (; span < end; span++) {
        int hidden = 0; // pixels at its left end
        int showing = QUAD_PIXELS;
        if (cut) {
            int x = (int)(span->offset % CANVAS_STRIDE) - visible.x;
            hidden = int_max(-x, 0);
            showing = int_min(QUAD_PIXELS, visible.width - x) - hidden;
            if (showing <= 0)
                continue;
        }
        const uint32_t *from = span->pixels + hidden;
        uint32_t *under = &pixels[corner + (ptrdiff_t)span->offset + hidden];
        uint32_t tint = (row_paints ? row_paints[span->offset / CANVAS_STRIDE] : paint).argb;

        if (look == LOOK_PLAIN && kind == SPAN_OPAQUE &&
            (!cut || (!QUAD_IS_VECTOR && showing == QUAD_PIXELS))) {
            quad_copy(under, from);
        } else if (QUAD_IS_VECTOR) {
            lay_quad(under, cut ? quad_first(quad_load(from), showing) : quad_load(from),
                     cut && kind == SPAN_OPAQUE ? SPAN_KEYED : kind, look, tint, silhouette);
        } else {
#pragma GCC unroll 4
            for (int i = 0; i < showing; i++)
                lay_pixel(&under[i], from[i], kind, look, tint, silhouette, &memo);
        }
    }
}

SPECIALISED void blit_kind(const Blit *blit, SpanKind kind, Look look)
{
    if (blit->visible.width < blit->spans->bounds.width)
        blit_spans(blit, kind, look, true);
    else
        blit_spans(blit, kind, look, false);
}

void sprite_draw(Canvas *canvas, SpriteId sprite, int cell, Point at)
{
    Blit blit;
    if (!blit_begin(&blit, canvas, spans_of(sprite, cell, false), at))
        return;
    blit_kind(&blit, SPAN_OPAQUE, LOOK_PLAIN);
    blit_kind(&blit, SPAN_KEYED, LOOK_PLAIN);
    blit_kind(&blit, SPAN_TRANSLUCENT, LOOK_PLAIN);
}

void sprite_draw_styled(Canvas *canvas, SpriteId sprite, int cell, Point at, SpriteStyle style)
{
    Blit blit;
    if (!blit_begin(&blit, canvas, spans_of(sprite, cell, style.flipped), at))
        return;
    if (style.row_paints)
        style.row_paints += blit.spans->bounds.y + sheets[sprite].height / 2;
    blit.style = style;

    bool only_flipped = style.paint.argb == paint_solid(COLOUR_WHITE).argb;
    for (SpanKind kind = 0; kind < SPAN_KINDS; kind++) {
        if (style.silhouette || style.row_paints)
            blit_kind(&blit, kind, LOOK_ANY);
        else if (only_flipped)
            blit_kind(&blit, kind, LOOK_PLAIN);
        else if (style.paint.argb & ALPHA_BITS)
            blit_kind(&blit, kind, LOOK_PAINTED);
        else
            blit_kind(&blit, kind, LOOK_ADDITIVE);
    }
}
