#include "gfx/scroller.h"

#include "gfx/run_loops.h"

#include <string.h>

enum {
    // A new picture is kept this many rows a frame, since its first frame is already its dearest.
    KEEPING_ROWS = 24
};

// Which row of `kept` holds the picture's top row. The rest follow, round the area.
static int top_of_ring(const Scroller *scroller)
{
    return scroller->area.y + int_wrap(-scroller->scrolled, scroller->area.height);
}

static int round_ring(Rect area, int place)
{
    return place < area.y + area.height ? place : place - area.height;
}

// Rows are counted from the top of the area. They, and the next, are as they were painted.
static void keep_rows(Canvas *canvas, int first, int end)
{
    Scroller *scroller = &canvas->scroller;
    const Rect area = scroller->area;
    const Runs whole = runs_within(area.x, area.width);
    for (int i = first; i < end; i++) {
        const int place = round_ring(area, top_of_ring(scroller) + i);
        const uint32_t *row = &canvas->pixels[(area.y + i) * CANVAS_STRIDE];
        memcpy(&canvas->kept[place * CANVAS_STRIDE + area.x], &row[area.x],
               area.width * sizeof *row);
        Runs edges = 0;
        FOR_EACH_RUN (x, whole)
            if (i + 1 < area.height &&
                memcmp(&row[x], &row[x + CANVAS_STRIDE], RUN_PIXELS * sizeof *row) != 0)
                runs_mark(&edges, x);
        scroller->edges[place] = edges;
    }
}

// Brings back all but the `moved` rows that are new. The runs that the area's sides cut through
// are shared with what lies beside it: where that is plain, they count as drawn on.
static void restore_rows(Canvas *canvas, int moved)
{
    const Scroller *scroller = &canvas->scroller;
    const Rect area = scroller->area;
    const Runs whole = runs_within(area.x, area.width);
    const Runs cut = runs_covering(area.x, area.width) & ~whole;
    const int right = area.x + area.width;
    const int whole_left = int_min((area.x + RUN_PIXELS - 1) & -RUN_PIXELS, right);
    const int whole_right = int_max(right & -RUN_PIXELS, whole_left);
    runs_add(&canvas->decorated[area.y], area.height, whole);
    if (moved)
        runs_add(&canvas->erased[area.y], area.height, moved == 1 ? cut : cut | whole);
    for (int y = area.y; cut && y < area.y + area.height; y++)
        if (cut & ~canvas->decorated[y])
            canvas->inked[y] |= cut;

    int place = top_of_ring(scroller) + moved;
    for (int y = area.y + moved; y < area.y + area.height; y++, place++) {
        place = round_ring(area, place);
        uint32_t *row = &canvas->pixels[y * CANVAS_STRIDE];
        const uint32_t *kept = &canvas->kept[place * CANVAS_STRIDE];
        if (moved)
            canvas->erased[y] |= scroller->edges[place];
        copy_runs(row, kept, canvas->erased[y] & whole);
        for (int x = area.x; x < whole_left; x++)
            row[x] = kept[x];
        for (int x = whole_right; x < right; x++)
            row[x] = kept[x];
    }
}

void scroller_draw(Canvas *canvas, uint32_t name, int scrolled, ScrollerPaint *paint,
                   const void *picture)
{
    Scroller *scroller = &canvas->scroller;
    const Rect clip = canvas->viewport.clip;
    if (rect_is_empty(clip) || memcmp(&clip, &scroller->area, sizeof clip) != 0) {
        paint(canvas, picture);
        return;
    }
    int moved = scrolled - scroller->scrolled;
    if (name != scroller->name || moved < 0 || moved > scroller->kept_rows)
        scroller->kept_rows = moved = 0;
    scroller->name = name;
    scroller->scrolled = scrolled;

    const int kept_rows = int_min(scroller->kept_rows + moved, clip.height);
    if (kept_rows < clip.height) {
        paint(canvas, picture);
    } else {
        restore_rows(canvas, moved);
        canvas->viewport.clip.height = moved;
        if (moved)
            paint(canvas, picture);
        canvas->viewport.clip = clip;
    }
    scroller->kept_rows = int_min(kept_rows + KEEPING_ROWS, clip.height);
    keep_rows(canvas, 0, moved);
    keep_rows(canvas, kept_rows, scroller->kept_rows);
}
