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
    uint32_t pixels[BAKED_CELL_PIXELS_MAX + QUAD_PIXELS]; // the last Quad may hang over
} source;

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
        const uint32_t *row = &source.pixels[y * source.width];
        int left = 0;
        int right = source.width;
        while (left < right && !row[left])
            left++;
        while (left < right && !row[right - 1])
            right--;
        bounds = rect_union(bounds, (Rect){left, y, right - left, 1});
    }
    return rect_is_empty(bounds) ? (Rect){0} : bounds;
}

static SpanKind kind_of(const Span *span)
{
    const uint32_t *pixels = span->pixels;
    if ((pixels[0] & pixels[1] & pixels[2] & pixels[3]) >= ALPHA_BITS)
        return SPAN_OPAQUE;
    for (int i = 0; i < QUAD_PIXELS; i++)
        if (pixels[i] && pixels[i] < ALPHA_BITS)
            return SPAN_TRANSLUCENT;
    return SPAN_KEYED;
}

// Adds the spans of that kind to the cache. Returns a bit for each kind that it came across.
static unsigned cut_spans(Rect bounds, SpanKind kind)
{
    unsigned kinds = 0;
    Span *span = &cache.spans[cache.used];
    for (int y = 0; y < bounds.height; y++) {
        const uint32_t *row = &source.pixels[(bounds.y + y) * source.width + bounds.x];
        for (int x = 0; x < bounds.width; x++) {
            if (!row[x])
                continue;
            span->offset = y * CANVAS_STRIDE + x;
            quad_store(span->pixels,
                       quad_first(quad_load(&row[x]), int_min(bounds.width - x, QUAD_PIXELS)));
            SpanKind found = kind_of(span);
            kinds |= 1U << found;
            span += found == kind;
            x += QUAD_PIXELS - 1;
        }
    }
    cache.used = (int)(span - cache.spans);
    return kinds;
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
    unsigned kinds = ~0U;
    for (SpanKind kind = 0; kind < SPAN_KINDS; kind++) {
        spans->starts[kind] = &cache.spans[cache.used];
        if (kinds & 1U << kind)
            kinds = cut_spans(bounds, kind);
    }
    spans->starts[SPAN_KINDS] = &cache.spans[cache.used];
    spans->solid = (spans->starts[SPAN_KEYED] - spans->starts[SPAN_OPAQUE]) * QUAD_PIXELS ==
                   bounds.width * bounds.height;
    spans->white = source_is_white();
    spans->bounds = rect_moved(bounds, (Point){-(source.width / 2), -(source.height / 2)});
}
