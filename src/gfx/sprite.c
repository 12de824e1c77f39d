#include "gfx/sprite.h"

#include "gfx/blit.h"

#include <limits.h>
#include <stddef.h>

// One sprite on its way to the canvas. Positions are from the corner of its visible bounds.
typedef struct {
    const Spans *spans;
    uint32_t *pixels; // the canvas's
    int corner;       // an offset into them; may lie outside while the sprite is clipped
    Rect visible;
    SpriteStyle style;
} Blit;

// Like canvas_claim, but it notes only the runs that the sprite's shape reaches.
static Rect claim_shape(Canvas *canvas, const uint32_t *shape, Rect bounds)
{
    bounds = rect_moved(bounds, canvas->viewport.origin);
    const Rect part = rect_intersect(bounds, canvas->viewport.clip);
    if (rect_is_empty(part))
        return part;
    const Runs visible = runs_covering(part.x, part.width);
    const int across = int_wrap(bounds.x, RUN_PIXELS), first = (bounds.x - across) / RUN_PIXELS;
    for (int y = part.y; y < part.y + part.height; y++) {
        Runs runs = shape[y - bounds.y];
        runs |= across ? runs << 1 : 0; // each of its runs then lies across two of the canvas's
        canvas->inked[y] |= (first < 0 ? runs >> -first : runs << first) & visible;
    }
    return part;
}

// False if none of the sprite shows.
SPECIALISED bool blit_begin(Blit *blit, Canvas *canvas, const Spans *spans, Point at)
{
    Rect bounds = rect_moved(spans->bounds, at);
    Rect part =
        spans->shape ? claim_shape(canvas, spans->shape, bounds) : canvas_claim(canvas, bounds);
    bounds = rect_moved(bounds, canvas->viewport.origin);
    blit->spans = spans;
    blit->pixels = canvas->pixels;
    blit->corner = bounds.y * CANVAS_STRIDE + bounds.x;
    blit->visible = rect_moved(part, (Point){-bounds.x, -bounds.y});
    return !rect_is_empty(part);
}

// The spans of each kind are in reading order, so the first from a place can be found by halving.
static const Span *first_from(const Span *span, const Span *end, uint32_t offset)
{
    ptrdiff_t count = end - span;
    for (; count > 1; count -= count / 2)
        span += span[count / 2].offset < offset ? count / 2 : 0;
    return span + (count && span->offset < offset);
}

// A span that the clip passes through, `x` pixels from its left side. There are few of these.
static __attribute__((noinline)) void blit_cut_span(const Blit *blit, const Span *span, int x,
                                                    Look look)
{
    const SpriteStyle *style = &blit->style;
    for (int i = int_max(-x, 0), end = int_min(QUAD_PIXELS, blit->visible.width - x); i < end;
         i++) {
        uint32_t pixel = span->pixels[i];
        if (look != LOOK_PLAIN) {
            const int y = (int)(span->offset / CANVAS_STRIDE);
            const Paint paint = style->row_paints ? style->row_paints[y] : style->paint;
            pixel = tinted(pixel, paint.argb, style->silhouette);
        }
        uint32_t *under = &blit->pixels[blit->corner + (int)span->offset + i];
        *under = pixel >= ALPHA_BITS ? pixel : pixel_over(pixel, *under);
    }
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
        span = first_from(span, end, visible.y * CANVAS_STRIDE);
        end = first_from(span, end, (visible.y + visible.height) * CANVAS_STRIDE);
    }

    // Local copies: the compiler must assume that storing pixels could change anything else.
    const Paint *const row_paints = look == LOOK_BY_ROWS ? blit->style.row_paints : NULL;
    const bool silhouette =
        look == LOOK_SILHOUETTE || (look == LOOK_BY_ROWS && blit->style.silhouette);
    const Paint paint = look == LOOK_PLAIN ? (Paint){0} : blit->style.paint;
    uint32_t *const pixels = blit->pixels;
    const ptrdiff_t corner = blit->corner;
    Memo memo = {0};

#pragma GCC unroll 2
    for (; span < end; span++) {
        const int x = cut ? (int)(span->offset % CANVAS_STRIDE) - visible.x : 0;
        if (cut && (x < 0 || x > visible.width - QUAD_PIXELS)) {
            if (x > -QUAD_PIXELS && x < visible.width)
                blit_cut_span(blit, span, x, look);
            continue;
        }
        uint32_t *under = &pixels[corner + (ptrdiff_t)span->offset];
        uint32_t tint = (row_paints ? row_paints[span->offset / CANVAS_STRIDE] : paint).argb;

        if (look == LOOK_PLAIN && kind == SPAN_OPAQUE) {
            quad_copy(under, span->pixels);
        } else if (QUAD_IS_VECTOR) {
            blit_quad(under, quad_load(span->pixels), kind, look, tint, silhouette);
        } else {
#pragma GCC unroll 4
            for (int i = 0; i < QUAD_PIXELS; i++)
                blit_pixel(&under[i], span->pixels[i], kind, look, tint, silhouette, &memo);
        }
    }
}

SPECIALISED void blit_kind(const Blit *blit, SpanKind kind, Look look)
{
    const bool cut = blit->visible.width < blit->spans->bounds.width;
    // Without vectors there is no register to spare for `cut`, so each value has its own loop.
    if (QUAD_IS_VECTOR)
        blit_spans(blit, kind, look, cut);
    else if (cut)
        blit_spans(blit, kind, look, true);
    else
        blit_spans(blit, kind, look, false);
}

// For whole rows of a solid sprite, such as Raid's ground, the offsets need not be read.
static void blit_solid_rows(const Blit *blit)
{
    const int width = blit->visible.width;
    const Span *span = blit->spans->starts[SPAN_OPAQUE] + blit->visible.y * (width / QUAD_PIXELS);
    uint32_t *row = &blit->pixels[blit->corner + blit->visible.y * CANVAS_STRIDE];
    for (int rows = blit->visible.height; rows > 0; rows--, row += CANVAS_STRIDE) {
#pragma GCC unroll 4
        for (uint32_t *under = row; under < row + width; under += QUAD_PIXELS)
            quad_copy(under, span++->pixels);
    }
}

static __attribute__((noinline)) void draw_unusual(Canvas *canvas, const Spans *spans, Point at)
{
    Blit blit;
    if (!blit_begin(&blit, canvas, spans, at))
        return;
    if (spans->solid && blit.visible.width == spans->bounds.width) {
        blit_solid_rows(&blit);
        return;
    }
    blit_kind(&blit, SPAN_OPAQUE, LOOK_PLAIN);
    blit_kind(&blit, SPAN_KEYED, LOOK_PLAIN);
    blit_kind(&blit, SPAN_TRANSLUCENT, LOOK_PLAIN);
}

SPECIALISED void draw_plain(Canvas *canvas, const Spans *spans, Point at)
{
    uint32_t *corner = spans->solid || spans->shape
                           ? NULL
                           : canvas_claim_whole(canvas, rect_moved(spans->bounds, at));
    if (!corner) {
        draw_unusual(canvas, spans, at);
        return;
    }
    // Most sprites are small and wholly in view, so setting up must cost next to nothing.
    const Blit blit = {spans, corner, .visible = {.height = INT_MAX}};
    blit_spans(&blit, SPAN_OPAQUE, LOOK_PLAIN, false);
    blit_spans(&blit, SPAN_KEYED, LOOK_PLAIN, false);
    blit_spans(&blit, SPAN_TRANSLUCENT, LOOK_PLAIN, false);
}

void sprite_prepare(SpriteId sprite, int cell)
{
    spans_of(sprite, cell, false);
}

void sprite_draw(Canvas *canvas, SpriteId sprite, int cell, Point at)
{
    draw_plain(canvas, spans_of(sprite, cell, false), at);
}

SPECIALISED void blit_look(const Blit *blit, Look look)
{
    // Pixel by pixel, each kind needs a loop of its own. Vectors blend all kinds alike.
    if (QUAD_IS_VECTOR) {
        for (SpanKind kind = 0; kind < SPAN_KINDS; kind++)
            blit_kind(blit, kind, look);
        return;
    }
    blit_kind(blit, SPAN_OPAQUE, look);
    blit_kind(blit, SPAN_KEYED, look);
    blit_kind(blit, SPAN_TRANSLUCENT, look);
}

// These are not inlined, so that each loop has the registers to itself.
static __attribute__((noinline)) void blit_additive(const Blit *blit)
{
    blit_look(blit, LOOK_ADDITIVE);
}

static __attribute__((noinline)) void blit_faded(const Blit *blit)
{
    blit_look(blit, LOOK_FADED);
}

static __attribute__((noinline)) void blit_painted(const Blit *blit)
{
    blit_look(blit, LOOK_PAINTED);
}

static __attribute__((noinline)) void blit_silhouette(const Blit *blit)
{
    blit_look(blit, LOOK_SILHOUETTE);
}

static __attribute__((noinline)) void blit_by_rows(const Blit *blit)
{
    blit_look(blit, LOOK_BY_ROWS);
}

// Most text, and all of its shadows.
static bool draw_as_stencil(Canvas *canvas, const Spans *spans, Point at, SpriteStyle style)
{
    const uint32_t paint = style.paint.argb;
    if (style.row_paints || paint < ALPHA_BITS ||
        spans->starts[SPAN_TRANSLUCENT] < spans->starts[SPAN_KINDS] ||
        !(spans->white || style.silhouette || paint == ALPHA_BITS))
        return false;
    uint32_t *corner = canvas_claim_whole(canvas, rect_moved(spans->bounds, at));
    if (!corner)
        return false;
    for (const Span *span = spans->starts[0], *end = spans->starts[SPAN_KINDS]; span < end; span++)
        blit_stencil(corner + span->offset, span->pixels, paint);
    return true;
}

void sprite_draw_styled(Canvas *canvas, SpriteId sprite, int cell, Point at, SpriteStyle style)
{
    const Spans *spans = spans_of(sprite, cell, style.flipped);
    if (!style.silhouette && !style.row_paints &&
        style.paint.argb == paint_solid(COLOUR_WHITE).argb) {
        draw_plain(canvas, spans, at);
        return;
    }
    Blit blit;
    if (draw_as_stencil(canvas, spans, at, style) || !blit_begin(&blit, canvas, spans, at))
        return;
    if (style.row_paints)
        style.row_paints += spans->bounds.y + sheets[sprite].height / 2;
    blit.style = style;
    if (style.row_paints)
        blit_by_rows(&blit);
    else if (style.silhouette)
        blit_silhouette(&blit);
    else if (is_white(style.paint.argb))
        blit_faded(&blit);
    else if (style.paint.argb & ALPHA_BITS)
        blit_painted(&blit);
    else
        blit_additive(&blit);
}

Paint sprite_paint_at(SpriteId sprite, int cell, Point offset, int opacity)
{
    const Spans *spans = spans_of(sprite, cell, false);
    if (!rect_contains(spans->bounds, offset))
        return (Paint){0};
    const int place = (offset.y - spans->bounds.y) * CANVAS_STRIDE + offset.x - spans->bounds.x;
    for (SpanKind kind = 0; kind < SPAN_KINDS; kind++) {
        const Span *end = spans->starts[kind + 1];
        const Span *span =
            first_from(spans->starts[kind], end, int_max(place - QUAD_PIXELS + 1, 0));
        if (span < end && (int)span->offset <= place)
            return (Paint){pixel_scale(span->pixels[place - span->offset], opacity)};
    }
    return (Paint){0};
}

void tiles_draw(Canvas *canvas, SpriteId sprite, Rect area, Point scroll)
{
    int width = sheets[sprite].width;
    int height = sheets[sprite].height;
    Viewport saved = canvas_enter(canvas, area);
    for (int y = -int_wrap(scroll.y, height); y < area.height; y += height)
        for (int x = -int_wrap(scroll.x, width); x < area.width; x += width)
            sprite_draw(canvas, sprite, 0, sprite_from_corner(sprite, (Point){x, y}));
    canvas->viewport = saved;
}
