// What the fast presenters share. Like enlarge_plain, they widen each row of the canvas once, in
// cached memory, and copy it to each of its screen rows; but they work a run at a time, and the
// usual scales get loops of their own. A processor's file defines widen_run and write_row.
#pragma once

#include "gfx/enlarge.h"
#include "gfx/quad.h"

#include <string.h>

enum {
    CACHE_LINE_BYTES = 64,
    BLOCK_BYTES_1080P = 4 * 4,
    BLOCK_BYTES_720P_565 = 3 * 2,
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

// How a canvas pixel looks on one screen row.
typedef struct {
    int bytes;
    bool rgb565;
    bool narrow; // `line` holds it once, and write_row widens it
} Block;

// The last run may be widened past the edge of the screen, and a Quad may hang over that.
static _Alignas(CACHE_LINE_BYTES) uint32_t line[LAYOUT_SCREEN_MAX + CANVAS_SIDE_MAX];

// Converts and widens one run of `pixels`.
SPECIALISED void widen_run(void *to, const uint32_t *pixels, Block block);
// Copies the listed runs of `line` to a screen row `width` blocks long. `next` lists the runs that
// will be wanted `ahead` bytes further on.
SPECIALISED void write_row(uint8_t *screen, int width, const RunList *list, Block block,
                           const RunList *next, int ahead);

static inline void list_runs(RunList *list, Runs runs)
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

SPECIALISED void widen(const uint32_t *row, const RunList *list, Block block, bool dim)
{
    const Quad tint = quad_splat(ALPHA_BITS | SCANLINE_BRIGHTNESS * 0x010101);
    if (block.narrow)
        block.bytes = block.rgb565 ? 2 : 4;
    for (int i = 0, count = list->count; i < count; i++) {
        int x = list->runs[i] * RUN_PIXELS;
        uint32_t dimmed[RUN_PIXELS];
        for (int j = 0; dim && j < RUN_PIXELS; j += QUAD_PIXELS)
            quad_store(&dimmed[j], quad_tint(quad_load(&row[x + j]), tint));
        widen_run((uint8_t *)line + x * block.bytes, dim ? dimmed : &row[x], block);
    }
}

// For vector units: stores whole quads of each pixel. What is too much, the next pixel overwrites.
SPECIALISED void widen_by_quads(void *to, const uint32_t *pixels, Block block)
{
    uint32_t converted[RUN_PIXELS];
    if (block.rgb565) {
        quad_store(converted, quad_to_565(quad_load(pixels)));
        quad_store(converted + QUAD_PIXELS, quad_to_565(quad_load(pixels + QUAD_PIXELS)));
        pixels = converted;
    }
#pragma GCC unroll 8
    for (int i = 0; i < RUN_PIXELS; i++)
        for (int done = 0; done < block.bytes; done += (int)sizeof(Quad))
            quad_store((uint8_t *)to + i * block.bytes + done, quad_splat(pixels[i]));
}

// For a Pi's screen buffers, which are not cached: long bursts are all they ask.
SPECIALISED void write_stretches(uint8_t *screen, int width, const RunList *list, Block block)
{
    for (int i = 0; i < list->stretch_count; i++) {
        int start = list->stretches[i].first * RUN_PIXELS * block.bytes;
        int end = int_min(list->stretches[i].end * RUN_PIXELS, width) * block.bytes;
        memcpy(screen + start, (uint8_t *)line + start, end - start);
    }
}

SPECIALISED void enlarge_rows(const Surface *surface, const Layout *layout, bool scanlines,
                              const Shown *shown, const Runs *stale, Block block)
{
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

        widen(row, list, block, false);
        for (int copy = 0; copy < scale_y; copy++) {
            if (scanlines && copy > 0 && copy == scale_y - 1)
                widen(row, list, block, true);
            write_row(corner + (y * scale_y + copy) * pitch, shown->width, list, block, next,
                      scale_y * pitch);
        }
    }
}

// A constant Block gives each usual case a copy of the loops, with the choices already made.
SPECIALISED void enlarge_by_runs(const Surface *surface, const Layout *layout, bool scanlines,
                                 const Shown *shown, const Runs *stale, bool narrow_at_720p)
{
    Block block = {layout->scale_x * format_bytes(surface->format),
                   surface->format == PIXEL_RGB565};
    bool rows_start_on_words = surface->pitch % 4 == 0 && layout->on_screen.x % 2 == 0;
    if (!block.rgb565 && block.bytes == BLOCK_BYTES_1080P)
        enlarge_rows(surface, layout, scanlines, shown, stale, (Block){BLOCK_BYTES_1080P});
    else if (block.rgb565 && block.bytes == BLOCK_BYTES_720P_565 && rows_start_on_words)
        enlarge_rows(surface, layout, scanlines, shown, stale,
                     (Block){BLOCK_BYTES_720P_565, .rgb565 = true, .narrow = narrow_at_720p});
    else
        enlarge_rows(surface, layout, scanlines, shown, stale, block);
}
