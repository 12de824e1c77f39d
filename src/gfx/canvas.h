// The small picture, in ordinary cached memory, on which everything is drawn.
//
// Draw all of it every frame, after canvas_clear or canvas_restore. The canvas notes where drawing
// lands, so clearing and presenting only visit those places. It is large: keep it static.
#pragma once

#include "core/rect.h"
#include "gfx/paint.h"
#include "gfx/runs.h"

enum {
    CANVAS_SIDE_MAX = 512,
    // Pixels from one row to the next. The spare ones let a Quad hang over the right edge, and
    // stop a column of pixels from competing for one set of the cache.
    CANVAS_STRIDE = CANVAS_SIDE_MAX + 16,
    CANVAS_RESERVED_MAX = 96,
};

// Where drawing goes. Save it by copying, and restore it by assigning.
typedef struct {
    Point origin; // added to every position drawn
    Rect clip;    // in canvas pixels, and within the canvas
} Viewport;

// A picture that slides down the part of the background that was left out of the last restore. Its
// rows lie in that part of `kept`, as a ring. See scroller.h.
typedef struct {
    Rect area;
    uint32_t name;
    int scrolled;                // pixels
    int kept_rows;               // from the top
    Runs edges[CANVAS_SIDE_MAX]; // where each row of the ring differs from the one below it
} Scroller;

typedef struct {
    int width, height;
    Viewport viewport;

    // The rest is for gfx alone.
    Colour background;
    int reserved_count;
    Rect reserved[CANVAS_RESERVED_MAX];
    uint32_t kept_name;              // 0 while the background is that plain colour
    Runs decorated[CANVAS_SIDE_MAX]; // where the background is in `kept`, and not that colour
    Runs inked[CANVAS_SIDE_MAX];     // drawn on since the last clear
    Runs erased[CANVAS_SIDE_MAX];    // cleared since the last present
    Scroller scroller;
    _Alignas(64) uint32_t pixels[CANVAS_SIDE_MAX * CANVAS_STRIDE];
    uint32_t kept[CANVAS_SIDE_MAX * CANVAS_STRIDE];
} Canvas;

// Makes it black. Sides are from 1 to CANVAS_SIDE_MAX.
void canvas_init(Canvas *canvas, int width, int height);

// Fills the whole canvas, whatever the viewport, and resets the viewport. Nearly free while the
// colour stays the same; to colour a part, use draw_fill.
void canvas_clear(Canvas *canvas, Colour colour);

// Makes the picture so far the background, so that what never changes need not be drawn or
// compared again. It lasts until the next canvas_clear. `name` is any number but 0.
void canvas_keep(Canvas *canvas, uint32_t name);
// Like canvas_clear, but back to the background of that name; false if it is not the one kept.
// The caller must then paint over all of `covered`, or have scroller_draw do so.
bool canvas_restore(Canvas *canvas, uint32_t name, Rect covered);

// These three return the viewport as it was, for `canvas->viewport = saved`.
// Narrows drawing to `area`, which is placed from the origin like anything drawn.
Viewport canvas_clip(Canvas *canvas, Rect area);
// Moves the origin, as for shake.
Viewport canvas_shift(Canvas *canvas, Point offset);
// Narrows drawing to `area` and moves the origin to its corner.
Viewport canvas_enter(Canvas *canvas, Rect area);

// Marks a place as taken until the next clear or restore. It stops no drawing, but lets words that
// can move keep off those that cannot.
void canvas_reserve(Canvas *canvas, Rect area);
// Slides `area` up or down, by at most `reach` pixels, to the nearest place that is inside `within`
// and a pixel clear of all that is reserved. False if there is none.
bool canvas_find_room(const Canvas *canvas, Rect *area, Rect within, int reach);

static inline Rect canvas_bounds(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width, canvas->height};
}

// Ignores the viewport.
static inline Colour canvas_pixel(const Canvas *canvas, int x, int y)
{
    return canvas->pixels[y * CANVAS_STRIDE + x] & ~ALPHA_BITS;
}

// Turns what is in `area` upside down. To draw something upside down, call this before and after.
void canvas_turn(Canvas *canvas, Rect area);

// Doubles the size of what is in `area`, about its middle.
void canvas_magnify(Canvas *canvas, Rect area);

// Where a picture of that size goes in `space`: centred, and shrunk in proportion if too large.
Rect canvas_fit(int width, int height, Rect space);

// Draws all of `source` into `area`, which is no larger than it, averaging the pixels that merge.
void canvas_shrink(Canvas *canvas, Rect area, const Canvas *source);

// For gfx's own drawing: places `rect` from the origin, clips it, and notes it as drawn on.
// Returns the part to draw, in canvas pixels.
static inline Rect canvas_claim(Canvas *canvas, Rect rect)
{
    rect = rect_intersect(rect_moved(rect, canvas->viewport.origin), canvas->viewport.clip);
    if (rect_is_empty(rect))
        return (Rect){0};
    runs_add(&canvas->inked[rect.y], rect.height, runs_covering(rect.x, rect.width));
    return rect;
}

// The same, quicker, if all of it shows: returns its top left pixel. If not, NULL and no more.
static inline uint32_t *canvas_claim_whole(Canvas *canvas, Rect rect)
{
    const Rect *clip = &canvas->viewport.clip;
    rect = rect_moved(rect, canvas->viewport.origin);
    if (rect.x < clip->x || rect.x + rect.width > clip->x + clip->width || rect.y < clip->y ||
        rect.y + rect.height > clip->y + clip->height || rect_is_empty(rect))
        return 0;
    runs_add(&canvas->inked[rect.y], rect.height, runs_covering(rect.x, rect.width));
    return &canvas->pixels[rect.y * CANVAS_STRIDE + rect.x];
}
