// Each row of the canvas is widened once, in cached memory, and copied to each of its screen rows.
#include "gfx/enlarge.h"

#include "gfx/pixel.h"
#include "gfx/quad.h"

#include <string.h>

enum {
    CACHE_LINE_BYTES = 64,
    BLOCK_BYTES_1080P = 4 * 4, // the two usual cases get loops of their own
    BLOCK_BYTES_720P_565 = 3 * 2,
    RUN_PAIRS = RUN_PIXELS / 2,
};

// A Runs as a list, which is quicker to walk many times.
typedef struct {
    int count;
    uint8_t runs[CANVAS_SIDE_MAX / RUN_PIXELS];
    int stretch_count;
    struct {
        uint8_t first, end;
    } stretches[CANVAS_SIDE_MAX / RUN_PIXELS / 2];
} RunList;

// The last run may be widened past the edge of the screen, and a Quad may hang over that.
static _Alignas(CACHE_LINE_BYTES) uint32_t line[LAYOUT_SCREEN_MAX + CANVAS_SIDE_MAX];

static void list_runs(RunList *list, Runs runs)
{
    int count = 0;
    int stretch_count = 0;
    for (Stretch stretch; runs_take(&runs, &stretch); stretch_count++) {
        uint8_t run = (uint8_t)(stretch.left / RUN_PIXELS);
        list->stretches[stretch_count].first = run;
        while (run < stretch.right / RUN_PIXELS)
            list->runs[count++] = run++;
        list->stretches[stretch_count].end = run;
    }
    list->count = count;
    list->stretch_count = stretch_count;
}

SPECIALISED void widen_by_words(void *to, const uint32_t *pixels, int block_bytes, bool rgb565)
{
    uint32_t *words = to;
    if (!rgb565) {
        for (int i = 0; i < RUN_PIXELS; i++)
            for (int copies = block_bytes / 4; copies > 0; copies--)
                *words++ = pixels[i];
        return;
    }
    // Two pixels fill a whole number of words; at an odd scale they share the middle one.
#pragma GCC unroll 4
    for (int i = 0; i < RUN_PIXELS; i += 2) {
        uint32_t pair = pair_to_565(pixels[i], pixels[i + 1]);
        for (int copies = block_bytes / 4; copies > 0; copies--)
            *words++ = low_halves(pair, pair);
        if (block_bytes % 4)
            *words++ = pair;
        for (int copies = block_bytes / 4; copies > 0; copies--)
            *words++ = high_halves(pair, pair);
    }
}

// Stores whole quads of each pixel. What is too much, the next pixel overwrites.
SPECIALISED void widen_by_quads(void *to, const uint32_t *pixels, int block_bytes, bool rgb565)
{
    uint32_t converted[RUN_PIXELS];
    if (rgb565) {
        quad_store(converted, quad_to_565(quad_load(pixels)));
        quad_store(converted + QUAD_PIXELS, quad_to_565(quad_load(pixels + QUAD_PIXELS)));
        pixels = converted;
    }
#pragma GCC unroll 8
    for (int i = 0; i < RUN_PIXELS; i++)
        for (int done = 0; done < block_bytes; done += (int)sizeof(Quad))
            quad_store((uint8_t *)to + i * block_bytes + done, quad_splat(pixels[i]));
}

SPECIALISED void widen(const uint32_t *row, const RunList *list, int block_bytes, bool rgb565,
                       bool dim)
{
    const Quad tint = quad_splat(ALPHA_BITS | SCANLINE_BRIGHTNESS * 0x010101);
    for (int i = 0, count = list->count; i < count; i++) {
        int x = list->runs[i] * RUN_PIXELS;
        uint32_t dimmed[RUN_PIXELS];
        for (int j = 0; dim && j < RUN_PIXELS; j += QUAD_PIXELS)
            quad_store(&dimmed[j], quad_tint(quad_load(&row[x + j]), tint));
        void *to = (uint8_t *)line + x * block_bytes;
        if (QUAD_IS_VECTOR)
            widen_by_quads(to, dim ? dimmed : &row[x], block_bytes, rgb565);
        else
            widen_by_words(to, dim ? dimmed : &row[x], block_bytes, rgb565);
    }
}

#ifdef __SSE2__
// On a PC a screen buffer is often cached. A store must then first fetch the rest of its cache
// line, and waiting for that is most of the cost of a frame. So ask a row of blocks early.
SPECIALISED void prefetch_run(const uint8_t *screen, int run_bytes)
{
#pragma GCC unroll 2
    for (int done = 0; done < run_bytes; done += CACHE_LINE_BYTES)
        __builtin_prefetch(screen + done);
}

// One screen row. `next` lists the runs that will be wanted `ahead` bytes further on.
SPECIALISED void copy_line(uint8_t *screen, int row_bytes, const RunList *list, int run_bytes,
                           const RunList *next, int ahead)
{
    const int count = list->count;
    const int next_count = next->count;
    for (int i = 0; i < count; i++) {
        if (i < next_count)
            prefetch_run(screen + ahead + next->runs[i] * run_bytes, run_bytes);
        int start = list->runs[i] * run_bytes;
        const uint32_t *from = (const uint32_t *)((const uint8_t *)line + start);
        if (start + run_bytes > row_bytes) {
            memcpy(screen + start, from, row_bytes - start);
            break;
        }
#pragma GCC unroll 8
        for (int done = 0; done < run_bytes; done += (int)sizeof(Quad), from += QUAD_PIXELS)
            quad_copy(screen + start + done, from);
    }
    for (int i = count; i < next_count; i++)
        prefetch_run(screen + ahead + next->runs[i] * run_bytes, run_bytes);
}
#else
// A Pi's screen buffers are not cached, so there is nothing to fetch: long bursts are all they ask.
SPECIALISED void copy_line(uint8_t *screen, int row_bytes, const RunList *list, int run_bytes,
                           const RunList *next, int ahead)
{
    (void)next;
    (void)ahead;
    for (int i = 0; i < list->stretch_count; i++) {
        int start = list->stretches[i].first * run_bytes;
        int end = int_min(list->stretches[i].end * run_bytes, row_bytes);
        memcpy(screen + start, (uint8_t *)line + start, end - start);
    }
}
#endif

// A Pi Zero's default. The line stays narrow and is widened on its way out, which reads a third as
// much. Not inlined, so that its loop has the registers to itself.
static __attribute__((noinline)) void triple_runs(uint32_t *screen, const uint8_t *runs, int count)
{
    for (const uint8_t *end = runs + count; runs < end; runs++)
        pairs_store_tripled(&screen[*runs * 3 * RUN_PAIRS], &line[*runs * RUN_PAIRS]);
}

SPECIALISED void triple_line(uint32_t *screen, int pixels, const RunList *list)
{
    if (list->count == 0)
        return;
    int last = list->runs[list->count - 1];
    bool overhangs = last == pixels / RUN_PIXELS;
    triple_runs(screen, list->runs, list->count - overhangs);
    if (overhangs) {
        uint32_t whole[3 * RUN_PAIRS];
        pairs_store_tripled(whole, &line[last * RUN_PAIRS]);
        memcpy(&screen[last * 3 * RUN_PAIRS], whole, pixels % RUN_PIXELS * BLOCK_BYTES_720P_565);
    }
}

SPECIALISED void enlarge_rows(const Surface *surface, const Layout *layout, bool scanlines,
                              const Shown *shown, const Runs *stale, int block_bytes, bool rgb565,
                              bool tripled_late)
{
    const int line_block_bytes = tripled_late ? block_bytes / 3 : block_bytes;
    const int pitch = surface->pitch;
    const int scale_y = layout->scale_y;
    uint8_t *corner = surface->pixels + layout->on_screen.y * pitch +
                      layout->on_screen.x * format_bytes(surface->format);
    RunList lists[2];
    list_runs(&lists[0], stale[0]);

    for (int y = 0; y < shown->height; y++) {
        const uint32_t *row = &shown->pixels[y * CANVAS_STRIDE];
        const RunList *list = &lists[y % 2];
        RunList *next = &lists[(y + 1) % 2];
        list_runs(next, y + 1 < shown->height ? stale[y + 1] : 0);

        widen(row, list, line_block_bytes, rgb565, false);
        for (int copy = 0; copy < scale_y; copy++) {
            if (scanlines && copy > 0 && copy == scale_y - 1)
                widen(row, list, line_block_bytes, rgb565, true);
            uint8_t *screen = corner + (y * scale_y + copy) * pitch;
            if (tripled_late)
                triple_line((uint32_t *)screen, shown->width, list);
            else
                copy_line(screen, shown->width * block_bytes, list, RUN_PIXELS * block_bytes, next,
                          scale_y * pitch);
        }
    }
}

void enlarge(const Surface *surface, const Layout *layout, bool scanlines, const Shown *shown,
             const Runs *stale)
{
    bool rgb565 = surface->format == PIXEL_RGB565;
    int block_bytes = layout->scale_x * format_bytes(surface->format);
    bool rows_start_on_words = surface->pitch % 4 == 0 && layout->on_screen.x % 2 == 0;
    if (!rgb565 && block_bytes == BLOCK_BYTES_1080P)
        enlarge_rows(surface, layout, scanlines, shown, stale, BLOCK_BYTES_1080P, false, false);
    else if (rgb565 && block_bytes == BLOCK_BYTES_720P_565 && rows_start_on_words)
        enlarge_rows(surface, layout, scanlines, shown, stale, BLOCK_BYTES_720P_565, true,
                     !QUAD_IS_VECTOR);
    else
        enlarge_rows(surface, layout, scanlines, shown, stale, block_bytes, rgb565, false);
}
