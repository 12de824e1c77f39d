#include "gfx/spans.h"

#include "gfx/canvas.h"

#include <string.h>

enum {
    CACHE_SPANS = SPAN_CACHE_BYTES / sizeof(Span)
};

_Static_assert(CACHE_SPANS >= CELL_SIDE_MAX / QUAD_PIXELS * CELL_SIDE_MAX, "any one cell must fit");

Spans spans_cached[BAKED_CELL_COUNT][2];

static struct {
    int used;
    Span spans[CACHE_SPANS + 1]; // loading the right part of a span reads into the next
} cache;

// The cell being cut up.
static struct {
    int width, height;
    uint32_t pixels[BAKED_CELL_PIXELS_MAX];
} source;

static uint32_t source_pixel(int x, int y)
{
    return x < source.width ? source.pixels[y * source.width + x] : 0;
}

static void flip_source(void)
{
    for (int y = 0; y < source.height; y++) {
        uint32_t *left = &source.pixels[y * source.width];
        for (uint32_t *right = left + source.width - 1; left < right; left++, right--) {
            uint32_t swapped = *left;
            *left = *right;
            *right = swapped;
        }
    }
}

static Rect visible_bounds(void)
{
    Rect bounds = {0};
    for (int y = 0; y < source.height; y++) {
        int left = 0;
        int right = source.width;
        while (left < right && !source_pixel(left, y))
            left++;
        while (left < right && !source_pixel(right - 1, y))
            right--;
        bounds = rect_union(bounds, (Rect){left, y, right - left, 1});
    }
    return rect_is_empty(bounds) ? (Rect){0} : bounds;
}

static SpanKind kind_of(const Span *span)
{
    SpanKind kind = SPAN_OPAQUE;
    for (int i = 0; i < QUAD_PIXELS; i++) {
        if (!span->pixels[i])
            kind = SPAN_KEYED;
        else if (span->pixels[i] < ALPHA_BITS)
            return SPAN_TRANSLUCENT;
    }
    return kind;
}

static void cut_spans(Rect bounds, SpanKind kind)
{
    for (int y = bounds.y; y < bounds.y + bounds.height; y++) {
        for (int x = bounds.x; x < bounds.x + bounds.width;) {
            if (!source_pixel(x, y)) {
                x++;
                continue;
            }
            Span span = {.offset = (y - bounds.y) * CANVAS_STRIDE + x - bounds.x};
            for (int i = 0; i < QUAD_PIXELS; i++)
                span.pixels[i] = source_pixel(x++, y);
            if (kind_of(&span) == kind)
                cache.spans[cache.used++] = span;
        }
    }
}

static bool source_is_white(void)
{
    for (int i = 0; i < source.width * source.height; i++)
        if (source.pixels[i] && source.pixels[i] != paint_solid(COLOUR_WHITE).argb)
            return false;
    return true;
}

void spans_unpack(Spans *spans, SpriteId sprite, int cell, bool flipped)
{
    source.width = sheets[sprite].width;
    source.height = sheets[sprite].height;
    packed_read(sprite, cell, source.pixels);
    if (flipped)
        flip_source();

    Rect bounds = visible_bounds();
    int most_spans = (bounds.width + QUAD_PIXELS - 1) / QUAD_PIXELS * bounds.height;
    if (cache.used + most_spans > CACHE_SPANS) {
        memset(spans_cached, 0, sizeof spans_cached);
        cache.used = 0;
    }
    for (SpanKind kind = 0; kind < SPAN_KINDS; kind++) {
        spans->starts[kind] = &cache.spans[cache.used];
        cut_spans(bounds, kind);
    }
    spans->starts[SPAN_KINDS] = &cache.spans[cache.used];
    spans->white = source_is_white();
    spans->bounds = rect_moved(bounds, (Point){-(source.width / 2), -(source.height / 2)});
}
