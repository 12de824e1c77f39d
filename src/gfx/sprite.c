#include "gfx/sprite.h"

#include "gfx/pixel.h"
#include "gfx/spans.h"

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
    while (span < end) {
        const Span *middle = span + (end - span) / 2;
        if ((int)middle->offset < y * CANVAS_STRIDE)
            span = middle + 1;
        else
            end = middle;
    }
    return span;
}

// A span that the left or right edge of the clip cuts through goes a pixel at a time.
static void blit_cut_span(const Blit *blit, int offset, Quad quad)
{
    uint32_t pixels[QUAD_PIXELS];
    quad_store(pixels, quad);
    for (int i = 0; i < QUAD_PIXELS; i++) {
        int x = offset % CANVAS_STRIDE + i;
        if (x >= blit->visible.x && x < blit->visible.x + blit->visible.width) {
            uint32_t *under = &blit->pixels[blit->corner + offset + i];
            *under = pixel_over(pixels[i], *under);
        }
    }
}

typedef enum {
    LOOK_PLAIN,
    LOOK_PAINTED, // by one paint
    LOOK_ANY,     // as a silhouette, or by rows
} Look;

SPECIALISED Quad styled(const Span *span, const SpriteStyle *style, Look look)
{
    Quad quad = quad_load(span->pixels);
    if (look == LOOK_PLAIN)
        return quad;
    if (look == LOOK_ANY && style->silhouette)
        quad = quad_whiten(quad);
    bool by_rows = look == LOOK_ANY && style->row_paints;
    Paint paint = by_rows ? style->row_paints[span->offset / CANVAS_STRIDE] : style->paint;
    return quad_tint(quad, quad_splat(paint.argb));
}

SPECIALISED void blit_spans(const Blit *blit, SpanKind kind, Look look, bool cut)
{
    const Span *span = blit->spans->starts[kind];
    const Span *end = blit->spans->starts[kind + 1];
    const Rect visible = blit->visible;
    if (visible.height < blit->spans->bounds.height) {
        span = first_from_row(span, end, visible.y);
        end = first_from_row(span, end, visible.y + visible.height);
    }

    // Local copies: the compiler must assume that storing pixels could change anything else.
    const SpriteStyle style = look == LOOK_PLAIN ? (SpriteStyle){0} : blit->style;
    uint32_t *const pixels = blit->pixels;
    const int corner = blit->corner;

    for (; span < end; span++) {
        int offset = (int)span->offset;
        int x = (int)(span->offset % CANVAS_STRIDE) - visible.x;
        if (cut && (x < 0 || x + QUAD_PIXELS > visible.width)) {
            if (x > -QUAD_PIXELS && x < visible.width)
                blit_cut_span(blit, offset, styled(span, &style, look));
            continue;
        }
        Quad quad = styled(span, &style, look);
        uint32_t *under = &pixels[corner + offset];
        if (look != LOOK_PLAIN || kind == SPAN_TRANSLUCENT)
            quad = quad_over(quad, quad_load(under));
        else if (kind == SPAN_KEYED)
            quad = quad_keyed(quad, quad_load(under));
        quad_store(under, quad);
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

    for (SpanKind kind = 0; kind < SPAN_KINDS; kind++) {
        if (style.silhouette || style.row_paints)
            blit_kind(&blit, kind, LOOK_ANY);
        else
            blit_kind(&blit, kind, LOOK_PAINTED);
    }
}
