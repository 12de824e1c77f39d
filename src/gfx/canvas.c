#include "gfx/canvas.h"

#include "gfx/pixel.h"
#include "gfx/run_loops.h"

#include <string.h>

static void ink_everything(Canvas *canvas)
{
    canvas->viewport = (Viewport){.clip = canvas_bounds(canvas)};
    canvas_claim(canvas, canvas_bounds(canvas));
}

void canvas_init(Canvas *canvas, int width, int height)
{
    canvas->width = width;
    canvas->height = height;
    memset(canvas->inked, 0, sizeof canvas->inked);
    memset(canvas->erased, 0, sizeof canvas->erased);
    canvas->kept_name = 0;
    ink_everything(canvas);
    canvas_clear(canvas, COLOUR_BLACK);
}

// Returns the runs of that row that are now to be wiped.
static Runs take_ink(Canvas *canvas, int y)
{
    Runs runs = canvas->inked[y];
    canvas->erased[y] |= runs;
    canvas->inked[y] = 0;
    return runs;
}

void canvas_clear(Canvas *canvas, Colour colour)
{
    if (colour != canvas->background)
        ink_everything(canvas);
    for (int y = 0; canvas->kept_name && y < canvas->height; y++)
        canvas->inked[y] |= canvas->decorated[y];
    canvas->background = colour;
    canvas->kept_name = 0;
    canvas->scroller.area = (Rect){0};
    canvas->reserved_count = 0;
    canvas->viewport = (Viewport){.clip = canvas_bounds(canvas)};

    const uint32_t fill = paint_solid(colour).argb;
    for (int y = 0, height = canvas->height; y < height; y++)
        fill_runs(&canvas->pixels[y * CANVAS_STRIDE], take_ink(canvas, y), fill);
}

void canvas_keep(Canvas *canvas, uint32_t name)
{
    for (int y = 0; y < canvas->height; y++) {
        const Runs runs = take_ink(canvas, y);
        canvas->decorated[y] = runs | (canvas->kept_name ? canvas->decorated[y] : 0);
        copy_runs(&canvas->kept[y * CANVAS_STRIDE], &canvas->pixels[y * CANVAS_STRIDE], runs);
    }
    canvas->kept_name = name;
    canvas->scroller.area = (Rect){0};
}

bool canvas_restore(Canvas *canvas, uint32_t name, Rect covered)
{
    if (name != canvas->kept_name)
        return false;
    canvas->reserved_count = 0;
    canvas->viewport = (Viewport){.clip = canvas_bounds(canvas)};

    covered = rect_intersect(covered, canvas_bounds(canvas));
    if (memcmp(&covered, &canvas->scroller.area, sizeof covered) != 0)
        canvas->scroller.kept_rows = 0;
    canvas->scroller.area = covered;
    const Runs hidden = runs_within(covered.x, covered.width);
    const uint32_t fill = paint_solid(canvas->background).argb;
    for (int y = 0, height = canvas->height; y < height; y++) {
        uint32_t *row = &canvas->pixels[y * CANVAS_STRIDE];
        Runs runs = take_ink(canvas, y);
        if (hidden && y >= covered.y && y < covered.y + covered.height)
            runs &= ~hidden;
        if (!runs)
            continue;
        const Runs decorated = runs & canvas->decorated[y];
        fill_runs(row, runs ^ decorated, fill);
        copy_runs(row, &canvas->kept[y * CANVAS_STRIDE], decorated);
    }
    return true;
}

Viewport canvas_clip(Canvas *canvas, Rect area)
{
    Viewport old = canvas->viewport;
    canvas->viewport.clip = rect_intersect(old.clip, rect_moved(area, old.origin));
    return old;
}

Viewport canvas_shift(Canvas *canvas, Point offset)
{
    Viewport old = canvas->viewport;
    canvas->viewport.origin = (Point){old.origin.x + offset.x, old.origin.y + offset.y};
    return old;
}

Viewport canvas_enter(Canvas *canvas, Rect area)
{
    Viewport old = canvas_clip(canvas, area);
    canvas_shift(canvas, (Point){area.x, area.y});
    return old;
}

void canvas_reserve(Canvas *canvas, Rect area)
{
    area = rect_intersect(rect_moved(area, canvas->viewport.origin), canvas->viewport.clip);
    if (!rect_is_empty(area) && canvas->reserved_count < CANVAS_RESERVED_MAX)
        canvas->reserved[canvas->reserved_count++] = area;
}

// How far `area`, in canvas pixels, must slide that way (1 is down, -1 up) to be clear.
static int slide_until_clear(const Canvas *canvas, Rect area, int way)
{
    int start = area.y;
    for (int i = 0; i < canvas->reserved_count; i++) {
        Rect taken = rect_inset(canvas->reserved[i], -1);
        if (!rect_is_empty(rect_intersect(area, taken))) {
            area.y = way > 0 ? taken.y + taken.height : taken.y - area.height;
            i = -1; // it may now be on one that it was clear of
        }
    }
    return area.y - start;
}

bool canvas_find_room(const Canvas *canvas, Rect *area, Rect within, int reach)
{
    Rect wanted = *area;
    bool found = false;
    for (int way = -1; way <= 1; way += 2) {
        int slide = slide_until_clear(canvas, rect_moved(wanted, canvas->viewport.origin), way);
        int y = wanted.y + slide;
        if (int_abs(slide) > reach || y < within.y || y + area->height > within.y + within.height)
            continue;
        area->y = y;
        reach = int_abs(slide);
        found = true;
    }
    return found;
}

void canvas_turn(Canvas *canvas, Rect area)
{
    Rect part = canvas_claim(canvas, area);
    for (int y = 0; 2 * y < part.height; y++) {
        uint32_t *top = &canvas->pixels[(part.y + y) * CANVAS_STRIDE + part.x];
        uint32_t *bottom =
            &canvas
                 ->pixels[(part.y + part.height - 1 - y) * CANVAS_STRIDE + part.x + part.width - 1];
        for (int x = 0; x < part.width && top < bottom; x++, top++, bottom--) {
            uint32_t swapped = *top;
            *top = *bottom;
            *bottom = swapped;
        }
    }
}

void canvas_magnify(Canvas *canvas, Rect area)
{
    Rect part = canvas_claim(canvas, area);
    uint32_t *corner = &canvas->pixels[part.y * CANVAS_STRIDE + part.x];
    // Rows go from the outside in, so that each is read before it is written over.
    const int middle = part.height / 2, last = (part.height - 1 + middle) / 2;
    for (int i = middle / 2; i <= last && part.width > 0; i++) {
        const int from = i < middle ? i : last - (i - middle);
        uint32_t *upper = &corner[int_max(2 * from - middle, 0) * CANVAS_STRIDE];
        uint32_t *lower = &corner[int_min(2 * from - middle + 1, part.height - 1) * CANVAS_STRIDE];
        const uint32_t *row = &corner[from * CANVAS_STRIDE], *source = row + part.width / 4;
        uint32_t copy[CANVAS_SIDE_MAX / 2];
        if (row == upper || row == lower)
            source = memcpy(copy, source, (size_t)(part.width + 1) / 2 * sizeof *copy);
#pragma GCC unroll 2
        for (int x = 0; x + 1 < part.width; x += 2)
            upper[x] = upper[x + 1] = lower[x] = lower[x + 1] = source[x / 2];
        upper[part.width - 1] = lower[part.width - 1] = source[(part.width - 1) / 2];
    }
}

Rect canvas_fit(int width, int height, Rect space)
{
    if (width > space.width) {
        height = int_max(1, height * space.width / width);
        width = space.width;
    }
    if (height > space.height) {
        width = int_max(1, width * space.height / height);
        height = space.height;
    }
    return (Rect){space.x + (space.width - width) / 2, space.y + (space.height - height) / 2, width,
                  height};
}

// The first and the last of `from` pixels that merge into pixel `i` of `to`.
typedef struct {
    int first, last;
} Merge;

static Merge merge(int i, int from, int to)
{
    int first = i * from / to;
    return (Merge){first, int_max(first, (i + 1) * from / to - 1)};
}

// Averages the corners of each block that merges, which is all of it down to half size. Dropping
// pixels instead would make thin shots blink.
void canvas_shrink(Canvas *canvas, Rect area, const Canvas *source)
{
    Rect part = canvas_claim(canvas, area);
    area = rect_moved(area, canvas->viewport.origin);
    Merge columns[CANVAS_SIDE_MAX];
    for (int x = part.x; x < part.x + part.width; x++)
        columns[x] = merge(x - area.x, source->width, area.width);

    for (int y = part.y; y < part.y + part.height; y++) {
        Merge rows = merge(y - area.y, source->height, area.height);
        const uint32_t *top = &source->pixels[rows.first * CANVAS_STRIDE];
        const uint32_t *bottom = &source->pixels[rows.last * CANVAS_STRIDE];
        for (int x = part.x; x < part.x + part.width; x++)
            canvas->pixels[y * CANVAS_STRIDE + x] =
                pixel_average(pixel_average(top[columns[x].first], top[columns[x].last]),
                              pixel_average(bottom[columns[x].first], bottom[columns[x].last]));
    }
}
