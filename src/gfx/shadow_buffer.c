#include "gfx/shadow_buffer.h"

#include "gfx/run_loops.h"

#include <string.h>

// Not inlined, so that its inner loop has the registers to itself.
static __attribute__((noinline)) void update_row(Changes *changed, uint32_t *shadow,
                                                 const uint32_t *fresh, const Runs *suspect)
{
#pragma GCC unroll 4
    for (int i = 0; i < CHANGE_WORDS; i++) {
        uint32_t runs = *suspect >> i * CHANGE_WORD_RUNS & ((1ULL << CHANGE_WORD_RUNS) - 1);
        changed->words[i] =
            update_runs(&shadow[i * CHANGE_WORD_PIXELS], &fresh[i * CHANGE_WORD_PIXELS], runs);
    }
}

// At 180 degrees. The first pixels of `shadow` are the last of `fresh`.
static void update_row_reversed(Changes *changed, uint32_t *shadow, const uint32_t *fresh,
                                Runs suspect, int width)
{
    uint32_t reversed[CANVAS_STRIDE];
    Runs mirrored = 0;
    for (Stretch stretch; runs_take(&suspect, &stretch);) {
        int right = int_min(stretch.right, width);
        mirrored |= runs_covering(width - right, right - stretch.left);
    }
    Runs runs = mirrored;
    for (Stretch stretch; runs_take(&runs, &stretch);) {
        int x = stretch.left;
        for (; x < stretch.right && x + QUAD_PIXELS <= width; x += QUAD_PIXELS)
            quad_store(&reversed[x], quad_reverse(quad_load(&fresh[width - x - QUAD_PIXELS])));
        for (; x < stretch.right; x++)
            reversed[x] = x < width ? fresh[width - 1 - x] : 0;
    }
    update_row(changed, shadow, reversed, &mirrored);
}

// Turns four columns of eight rows into four runs.
static inline void transpose_strip(uint32_t runs[QUAD_PIXELS][RUN_PIXELS],
                                   const uint32_t *const rows[RUN_PIXELS], int x)
{
    for (int half = 0; half < RUN_PIXELS; half += QUAD_PIXELS) {
        const uint32_t *const *four = &rows[half];
        Quad quads[QUAD_PIXELS] = {quad_load(four[0] + x), quad_load(four[1] + x),
                                   quad_load(four[2] + x), quad_load(four[3] + x)};
        quad_transpose(quads);
        quad_store(&runs[0][half], quads[0]);
        quad_store(&runs[1][half], quads[1]);
        quad_store(&runs[2][half], quads[2]);
        quad_store(&runs[3][half], quads[3]);
    }
}

// At 90 and 270 degrees, eight rows of the canvas become one run of every row of `shadow`.
static void update_column(ShadowBuffer *shadow, const Canvas *canvas, int left, bool clockwise)
{
    const uint32_t *rows[RUN_PIXELS];
    Runs suspect = 0;
    for (int i = 0; i < RUN_PIXELS; i++) {
        int x = int_min(left + i, shadow->width - 1);
        int y = clockwise ? canvas->height - 1 - x : x;
        rows[i] = &canvas->pixels[y * CANVAS_STRIDE];
        suspect |= canvas->erased[y];
    }

    const int word = left / CHANGE_WORD_PIXELS;
    const ChangeWord bit = 1UL << left % CHANGE_WORD_PIXELS / QUAD_PIXELS;
    const int width = canvas->width;
    for (Stretch stretch; runs_take(&suspect, &stretch);) {
        for (int x = stretch.left; x < stretch.right; x += QUAD_PIXELS) {
            uint32_t turned[QUAD_PIXELS][RUN_PIXELS];
            transpose_strip(turned, rows, x);
            for (int i = 0; i < QUAD_PIXELS && x + i < width; i++) {
                int y = clockwise ? x + i : width - 1 - (x + i);
                uint32_t *run = &shadow->pixels[y * CANVAS_STRIDE + left];
                ChangeWord *changed = &shadow->changed[y].words[word];
                *changed = quad_update(run + QUAD_PIXELS, turned[i] + QUAD_PIXELS,
                                       quad_update(run, turned[i], *changed, bit), bit << 1);
            }
        }
    }
}

// Without vectors, a square of pixels overflows the registers. So each column of the canvas is
// read by itself, into the pixels from `left` to `right` of one row, which share a ChangeWord.
static __attribute__((noinline)) void update_band(ShadowBuffer *shadow, const Canvas *canvas,
                                                  int left, int right, bool clockwise)
{
    ChangeWord suspect[CANVAS_SIDE_MAX / RUN_PIXELS] = {0}; // for the columns in each run
    Runs before = 0;
    for (int x = left; x < right; x += QUAD_PIXELS) {
        const Runs *rows = &canvas->erased[clockwise ? canvas->height - QUAD_PIXELS - x : x];
        const Runs runs = rows[0] | rows[1] | rows[2] | rows[3], edges = runs ^ before;
        // Where a run starts or stops being suspect, this quad and every later one is toggled.
        const ChangeWord onwards = ~0UL >> (CHANGE_WORD_PIXELS - (right - x)) / QUAD_PIXELS
                                               << (x - left) / QUAD_PIXELS;
        FOR_EACH_RUN (column, edges)
            suspect[column / RUN_PIXELS] ^= onwards;
        before = runs;
    }
    const int step = clockwise ? -CANVAS_STRIDE : CANVAS_STRIDE;
    const uint32_t *from =
        &canvas->pixels[(clockwise ? canvas->height - 1 - left : left) * CANVAS_STRIDE];
    for (int column = 0, width = canvas->width; column < width; column++) {
        const int y = clockwise ? column : width - 1 - column;
        shadow->changed[y].words[left / CHANGE_WORD_PIXELS] =
            update_turned(&shadow->pixels[y * CANVAS_STRIDE + left], &from[column], step,
                          suspect[column / RUN_PIXELS]);
    }
}

// One row of the canvas, a pixel at a time, for the few that do not make up a quad.
static void update_line(ShadowBuffer *shadow, const Canvas *canvas, int x, bool clockwise)
{
    const int row = clockwise ? canvas->height - 1 - x : x;
    const uint32_t *from = &canvas->pixels[row * CANVAS_STRIDE];
    Runs suspect = canvas->erased[row];
    for (Stretch stretch; runs_take(&suspect, &stretch);) {
        for (int i = stretch.left, end = int_min(stretch.right, canvas->width); i < end; i++) {
            const int y = clockwise ? i : shadow->height - 1 - i;
            if (shadow->pixels[y * CANVAS_STRIDE + x] == from[i])
                continue;
            shadow->pixels[y * CANVAS_STRIDE + x] = from[i];
            shadow->changed[y].words[x / CHANGE_WORD_PIXELS] |=
                1UL << x % CHANGE_WORD_PIXELS / QUAD_PIXELS;
        }
    }
}

static void update_sideways(ShadowBuffer *shadow, const Canvas *canvas, bool clockwise)
{
    memset(shadow->changed, 0, shadow->height * sizeof *shadow->changed);
    if (QUAD_IS_VECTOR) {
        for (int left = 0; left < shadow->width; left += RUN_PIXELS)
            update_column(shadow, canvas, left, clockwise);
        return;
    }
    const int banded = shadow->width & -QUAD_PIXELS;
    for (int left = 0; left < banded; left += CHANGE_WORD_PIXELS)
        update_band(shadow, canvas, left, int_min(left + CHANGE_WORD_PIXELS, banded), clockwise);
    for (int x = banded; x < shadow->width; x++)
        update_line(shadow, canvas, x, clockwise);
}

void shadow_buffer_update(ShadowBuffer *shadow, Canvas *canvas, int rotation, bool everywhere)
{
    bool sideways = rotation % 180 != 0;
    shadow->width = sideways ? canvas->height : canvas->width;
    shadow->height = sideways ? canvas->width : canvas->height;

    Runs *suspect = canvas->erased;
    for (int y = 0; y < canvas->height; y++)
        suspect[y] |= everywhere ? runs_covering(0, canvas->width) : canvas->inked[y];

    if (sideways) {
        update_sideways(shadow, canvas, rotation == 90);
    } else {
        for (int y = 0; y < shadow->height; y++) {
            int from = rotation ? shadow->height - 1 - y : y;
            uint32_t *row = &shadow->pixels[y * CANVAS_STRIDE];
            const uint32_t *fresh = &canvas->pixels[from * CANVAS_STRIDE];
            if (rotation)
                update_row_reversed(&shadow->changed[y], row, fresh, suspect[from], shadow->width);
            else
                update_row(&shadow->changed[y], row, fresh, &suspect[from]);
        }
    }
    // A row's last run may have a whole quad beyond the edge.
    const int last_word = (shadow->width - 1) / CHANGE_WORD_PIXELS;
    const ChangeWord inside = changes_up_to(shadow->width).words[last_word];
    for (int y = 0; y < shadow->height; y++)
        shadow->changed[y].words[last_word] &= inside;
    memset(canvas->erased, 0, sizeof canvas->erased);
}
