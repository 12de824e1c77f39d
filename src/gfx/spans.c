#include "gfx/spans.h"

#include "gfx/canvas.h"

#include <string.h>

enum {
    CACHE_SPANS = SPAN_CACHE_BYTES / sizeof(Span),
    CELL_SPANS_MAX = BAKED_CELL_PIXELS_MAX / QUAD_PIXELS + CELL_SIDE_MAX,
    SHAPE_WIDTH_MIN = 8 * RUN_PIXELS, // a narrower cell leaves too few runs empty to be worth one
    SHAPE_WIDTH_MAX = 32 * RUN_PIXELS,
};

_Static_assert(CACHE_SPANS >= 2 * CELL_SPANS_MAX, "any one cell must fit");

Spans spans_cached[BAKED_CELL_COUNT][2];

// A ring, in which each new cell is written over the oldest.
static struct {
    int next;               // where in `spans`
    Spans *oldest, *newest; // the ends of a list, linked by `newer`
    Span spans[CACHE_SPANS];
} cache;

// The cell being cut up.
static struct {
    int width, height;
    uint32_t pixels[BAKED_CELL_PIXELS_MAX];
    Span waiting[SPAN_KINDS - 1][CELL_SPANS_MAX]; // the kinds that follow the opaque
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

// Forgets the oldest cells, for as long as they start in that part of the cache.
static void evict(int from, int to)
{
    for (Spans *old; (old = cache.oldest) && old->starts[0] >= &cache.spans[from] &&
                     old->starts[0] < &cache.spans[to];) {
        old->starts[0] = NULL;
        cache.oldest = old->newer;
    }
}

static void make_room(Spans *spans, int count)
{
    if (cache.next + count > CACHE_SPANS) {
        evict(cache.next, CACHE_SPANS);
        cache.next = 0;
    }
    evict(cache.next, cache.next + count);
    spans->newer = NULL;
    *(cache.oldest ? &cache.newest->newer : &cache.oldest) = spans;
    cache.newest = spans;
}

static bool is_translucent(uint32_t pixel)
{
    return pixel && pixel < ALPHA_BITS;
}

// Not inlined, so that its loop has the registers to itself.
static __attribute__((noinline)) void cut_row(Span *ends[SPAN_KINDS], const uint32_t *row,
                                              int width, uint32_t offset)
{
    Span *opaque = ends[SPAN_OPAQUE];
    for (int x = 0; x < width; x++) {
        if (!row[x])
            continue;
        const uint32_t a = row[x], b = x + 1 < width ? row[x + 1] : 0,
                       c = x + 2 < width ? row[x + 2] : 0, d = x + 3 < width ? row[x + 3] : 0;
        Span *span;
        if ((a & b & c & d) >= ALPHA_BITS)
            span = opaque++;
        else if (is_translucent(a) || is_translucent(b) || is_translucent(c) || is_translucent(d))
            span = ends[SPAN_TRANSLUCENT]++;
        else
            span = ends[SPAN_KEYED]++;
        *span = (Span){offset + x, {a, b, c, d}};
        x += QUAD_PIXELS - 1;
    }
    ends[SPAN_OPAQUE] = opaque;
}

static void cut_spans(Spans *spans, Rect bounds)
{
    Span *ends[SPAN_KINDS] = {&cache.spans[cache.next], source.waiting[0], source.waiting[1]};
    for (int y = 0; y < bounds.height; y++)
        cut_row(ends, &source.pixels[(bounds.y + y) * source.width + bounds.x], bounds.width,
                y * CANVAS_STRIDE);
    spans->starts[SPAN_OPAQUE] = &cache.spans[cache.next];
    Span *end = ends[SPAN_OPAQUE];
    for (SpanKind kind = SPAN_KEYED; kind < SPAN_KINDS; kind++) {
        const size_t count = ends[kind] - source.waiting[kind - 1];
        spans->starts[kind] = memcpy(end, source.waiting[kind - 1], count * sizeof(Span));
        end += count;
    }
    spans->starts[SPAN_KINDS] = end;
    cache.next = (int)(end - cache.spans);
}

// How much of the cache the shape of a cell with those bounds takes, in spans.
static int shape_size(Rect bounds)
{
    bool has_one = bounds.width >= SHAPE_WIDTH_MIN && bounds.width <= SHAPE_WIDTH_MAX;
    return has_one ? (int)(bounds.height * sizeof(uint32_t) / sizeof(Span)) + 1 : 0;
}

static const uint32_t *trace_shape(const Spans *spans, Rect bounds)
{
    uint32_t *shape = memset(&cache.spans[cache.next], 0, bounds.height * sizeof *shape);
    cache.next += shape_size(bounds);
    for (const Span *span = spans->starts[0]; span < spans->starts[SPAN_KINDS]; span++) {
        const unsigned left = span->offset % CANVAS_STRIDE;
        const unsigned right = int_min((int)left + QUAD_PIXELS, bounds.width) - 1;
        shape[span->offset / CANVAS_STRIDE] |= 1U << left / RUN_PIXELS | 1U << right / RUN_PIXELS;
    }
    return shape;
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
    const int most_spans = (bounds.width + QUAD_PIXELS - 1) / QUAD_PIXELS * bounds.height;
    if (most_spans) // an empty cell takes no room, and is never forgotten
        make_room(spans, most_spans + shape_size(bounds));
    cut_spans(spans, bounds);
    spans->solid = (spans->starts[SPAN_KEYED] - spans->starts[SPAN_OPAQUE]) * QUAD_PIXELS ==
                   bounds.width * bounds.height;
    spans->shape = shape_size(bounds) && !spans->solid ? trace_shape(spans, bounds) : NULL;
    spans->white = source_is_white();
    spans->bounds = rect_moved(bounds, (Point){-(source.width / 2), -(source.height / 2)});
}
