#include "gfx/shown.h"

#include "gfx/quad.h"

#include <string.h>

// Returns whether it differed.
SPECIALISED bool update_run(uint32_t *shown, const uint32_t *fresh)
{
    if (!run_differs(shown, fresh))
        return false;
    quad_copy(shown, fresh);
    quad_copy(shown + QUAD_PIXELS, fresh + QUAD_PIXELS);
    return true;
}

static Runs update_row(uint32_t *shown, const uint32_t *fresh, Runs suspect)
{
    Runs changed = 0;
    for (Stretch stretch; runs_take(&suspect, &stretch);) {
        Runs run = runs_covering(stretch.left, 1);
        const uint32_t *from = &fresh[stretch.left];
        for (uint32_t *to = &shown[stretch.left]; to < &shown[stretch.right]; run <<= 1) {
            if (update_run(to, from))
                changed |= run;
            to += RUN_PIXELS;
            from += RUN_PIXELS;
        }
    }
    return changed;
}

// At 180 degrees. The first pixels of `shown` are the last of `fresh`.
static Runs update_row_reversed(uint32_t *shown, const uint32_t *fresh, Runs suspect, int width)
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
    return update_row(shown, reversed, mirrored);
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

// At 90 and 270 degrees, eight rows of the canvas become one run of every row of `shown`.
static void update_column(Shown *shown, const Canvas *canvas, int left, bool clockwise)
{
    const uint32_t *rows[RUN_PIXELS];
    Runs suspect = 0;
    for (int i = 0; i < RUN_PIXELS; i++) {
        int x = int_min(left + i, shown->width - 1);
        int y = clockwise ? canvas->height - 1 - x : x;
        rows[i] = &canvas->pixels[y * CANVAS_STRIDE];
        suspect |= canvas->erased[y];
    }

    const Runs run = runs_covering(left, 1);
    const int width = canvas->width;
    for (Stretch stretch; runs_take(&suspect, &stretch);) {
        for (int x = stretch.left; x < stretch.right; x += QUAD_PIXELS) {
            uint32_t turned[QUAD_PIXELS][RUN_PIXELS];
            transpose_strip(turned, rows, x);
            for (int i = 0; i < QUAD_PIXELS && x + i < width; i++) {
                int y = clockwise ? x + i : width - 1 - (x + i);
                if (update_run(&shown->pixels[y * CANVAS_STRIDE + left], turned[i]))
                    shown->changed[y] |= run;
            }
        }
    }
}

void shown_update(Shown *shown, Canvas *canvas, int rotation, bool everywhere)
{
    bool sideways = rotation % 180 != 0;
    shown->width = sideways ? canvas->height : canvas->width;
    shown->height = sideways ? canvas->width : canvas->height;

    Runs *suspect = canvas->erased;
    for (int y = 0; y < canvas->height; y++)
        suspect[y] |= everywhere ? runs_covering(0, canvas->width) : canvas->inked[y];

    if (sideways) {
        memset(shown->changed, 0, sizeof shown->changed);
        for (int left = 0; left < shown->width; left += RUN_PIXELS)
            update_column(shown, canvas, left, rotation == 90);
    } else {
        for (int y = 0; y < shown->height; y++) {
            int from = rotation ? shown->height - 1 - y : y;
            uint32_t *row = &shown->pixels[y * CANVAS_STRIDE];
            const uint32_t *fresh = &canvas->pixels[from * CANVAS_STRIDE];
            shown->changed[y] = rotation
                                    ? update_row_reversed(row, fresh, suspect[from], shown->width)
                                    : update_row(row, fresh, suspect[from]);
        }
    }
    memset(canvas->erased, 0, sizeof canvas->erased);
}
