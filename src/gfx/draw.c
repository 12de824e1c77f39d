#include "gfx/draw.h"

#include "gfx/brush.h"
#include "gfx/pixel.h"
#include "gfx/run_loops.h"

enum {
    WIDE_FILL_PIXELS = 6 * RUN_PIXELS
};

SPECIALISED void plot(const Brush *brush, Point at, Paint paint)
{
    uint32_t *pixel = brush_claim(brush, at, 1);
    if (pixel)
        *pixel = paint.argb >= ALPHA_BITS ? paint.argb : pixel_over(paint.argb, *pixel);
}

void draw_pixel(Canvas *canvas, Point at, Paint paint)
{
    const Brush brush = brush_of(canvas);
    plot(&brush, at, paint);
}

// Bresenham's algorithm: `error` says how far the pixel is from the true line, and to which side.
void draw_line(Canvas *canvas, Point from, Point to, Paint paint)
{
    const Brush brush = brush_of(canvas);
    int across = int_abs(to.x - from.x);
    int down = int_abs(to.y - from.y);
    int error = across - down;
    for (int left = int_max(across, down); left >= 0; left--) {
        plot(&brush, from, paint);
        int doubled = 2 * error;
        if (doubled > -down) {
            error -= down;
            from.x += int_sign(to.x - from.x);
        }
        if (doubled < across) {
            error += across;
            from.y += int_sign(to.y - from.y);
        }
    }
}

typedef enum {
    FILL_SOLID,
    FILL_ADDITIVE,
    FILL_TRANSLUCENT,
} Fill;

SPECIALISED void fill_rows(uint32_t *row, int width, int height, uint32_t paint, Fill fill)
{
    Quad paints = quad_splat(paint);
    int quads_width = QUAD_IS_VECTOR || fill != FILL_TRANSLUCENT ? width & -QUAD_PIXELS : 0;
    // Most of what gets dimmed is plain sky, so the last blend is worth remembering.
    uint32_t last_under = 0;
    uint32_t last_result = paint;
    for (; height > 0; height--, row += CANVAS_STRIDE) {
        uint32_t *under = row;
        for (; under < row + quads_width; under += QUAD_PIXELS) {
            if (fill == FILL_SOLID)
                quad_store(under, paints);
            else if (fill == FILL_ADDITIVE)
                quad_store(under, quad_add(paints, quad_load(under)));
            else
                quad_store(under, quad_over(paints, quad_load(under)));
        }
        for (; under < row + width; under++) {
            if (fill != FILL_SOLID && *under != last_under) {
                last_under = *under;
                last_result = pixel_over(paint, last_under);
            }
            *under = last_result;
        }
    }
}

// Fills the whole runs in the middle by their own quicker loop, and what is left on the right.
// Returns how many pixels of each row are left on the left.
static int fill_middle(Canvas *canvas, Rect part, uint32_t pixel)
{
    const Runs whole = runs_within(part.x, part.width);
    const int right = part.x + part.width;
    for (int y = part.y; y < part.y + part.height; y++) {
        uint32_t *row = &canvas->pixels[y * CANVAS_STRIDE];
        fill_runs(row, whole, pixel);
        for (int x = right & -RUN_PIXELS; x < right; x++)
            row[x] = pixel;
    }
    return int_wrap(-part.x, RUN_PIXELS);
}

void draw_fill(Canvas *canvas, Rect rect, Paint paint)
{
    if (!paint.argb)
        return;
    Rect part = canvas_claim(canvas, rect);
    uint32_t *corner = &canvas->pixels[part.y * CANVAS_STRIDE + part.x];
    if (!QUAD_IS_VECTOR && paint.argb >= ALPHA_BITS && part.width >= WIDE_FILL_PIXELS)
        part.width = fill_middle(canvas, part, paint.argb);
    if (paint.argb >= ALPHA_BITS)
        fill_rows(corner, part.width, part.height, paint.argb, FILL_SOLID);
    else if (!(paint.argb & ALPHA_BITS))
        fill_rows(corner, part.width, part.height, paint.argb, FILL_ADDITIVE);
    else
        fill_rows(corner, part.width, part.height, paint.argb, FILL_TRANSLUCENT);
}

void draw_dim(Canvas *canvas, Rect rect, int halvings)
{
    const Rect part =
        rect_intersect(rect_moved(rect, canvas->viewport.origin), canvas->viewport.clip);
    if (rect_is_empty(part))
        return;
    const Dimming dimming = {halvings, paint_solid(canvas->background).argb};
    const Runs whole = runs_within(part.x, part.width);
    const Runs cut = runs_covering(part.x, part.width) & ~whole;
    for (int y = part.y; y < part.y + part.height; y++) {
        uint32_t *row = &canvas->pixels[y * CANVAS_STRIDE];
        if (canvas->kept_name)
            canvas->inked[y] |= canvas->decorated[y] & (whole | cut);
        const Runs inked = canvas->inked[y];
        dim_runs(row, inked & whole, dimming);
        FOR_EACH_RUN (x, inked & cut) {
            int left = int_max(x, part.x);
            int right = int_min(x + RUN_PIXELS, part.x + part.width);
            dim_pixels(&row[left], right - left, dimming);
        }
    }
}

void draw_pixels(Canvas *canvas, Point at, bool column, const Paint *pixels, int count)
{
    Rect part = canvas_claim(canvas, (Rect){at.x, at.y, column ? 1 : count, column ? count : 1});
    if (rect_is_empty(part))
        return;
    const Point origin = canvas->viewport.origin;
    pixels += part.x - origin.x - at.x + part.y - origin.y - at.y;
    uint32_t *to = &canvas->pixels[part.y * CANVAS_STRIDE + part.x];
    for (int left = part.width * part.height; left > 0; left--, to += column ? CANVAS_STRIDE : 1)
        *to = pixels++->argb;
}

void draw_outline(Canvas *canvas, Rect rect, Paint paint)
{
    Rect inside = rect_inset(rect, 1);
    if (rect_is_empty(inside)) {
        draw_fill(canvas, rect, paint);
        return;
    }
    draw_fill(canvas, (Rect){rect.x, rect.y, rect.width, 1}, paint);
    draw_fill(canvas, (Rect){rect.x, inside.y, 1, inside.height}, paint);
    draw_fill(canvas, (Rect){inside.x + inside.width, inside.y, 1, inside.height}, paint);
    draw_fill(canvas, (Rect){rect.x, inside.y + inside.height, rect.width, 1}, paint);
}

// How far a disc reaches to each side on row `y`, given that it is at most `reach`; -1 past its
// end. A pixel belongs if its middle is within half a pixel more than the radius.
static int disc_reach(int radius, int y, int reach)
{
    while (reach >= 0 && reach * reach + y * y > radius * radius + radius)
        reach--;
    return reach;
}

// Columns `first` to `last` of the rows `y` above and below the centre.
static void fill_mirrored(Canvas *canvas, Point centre, int first, int last, int y, Paint paint)
{
    draw_fill(canvas, (Rect){centre.x + first, centre.y + y, last - first + 1, 1}, paint);
    if (y)
        draw_fill(canvas, (Rect){centre.x + first, centre.y - y, last - first + 1, 1}, paint);
}

void draw_disc(Canvas *canvas, Point centre, int radius, Paint paint)
{
    for (int y = 0, reach = radius; y <= radius; y++) {
        reach = disc_reach(radius, y, reach);
        fill_mirrored(canvas, centre, -reach, reach, y, paint);
    }
}

// Rows are filled ring by ring, so that no pixel is read twice.
static void flash_row(Canvas *canvas, Point middle, const int reaches[FLASH_RINGS],
                      const Paint lights[FLASH_RINGS])
{
    const Rect part =
        canvas_claim(canvas, (Rect){middle.x - reaches[0], middle.y, 2 * reaches[0] + 1, 1});
    const int centre = middle.x + canvas->viewport.origin.x;
    uint32_t *row = &canvas->pixels[part.y * CANVAS_STRIDE];
    for (int i = 0, x = part.x; x < part.x + part.width; i++) {
        // Inwards as far as the middle ring, and then outwards.
        const bool inwards = i < FLASH_RINGS - 1;
        const int ring = inwards ? i : 2 * (FLASH_RINGS - 1) - i;
        const int edge = inwards ? centre - reaches[ring + 1] : centre + reaches[ring] + 1;
        const uint32_t light = lights[ring].argb;
        const int end = int_min(inwards ? int_min(edge, centre) : edge, part.x + part.width);
#pragma GCC unroll 4
        for (; x < end; x++)
            row[x] = pixel_add(row[x], light);
    }
}

void draw_flash(Canvas *canvas, Point centre, int radius, Colour colour, int opacity)
{
    int reaches[FLASH_RINGS]; // from the outermost
    Paint lights[FLASH_RINGS];
    for (int ring = 0; ring < FLASH_RINGS; ring++) {
        reaches[ring] = radius;
        lights[ring] = paint_additive(colour, opacity * (ring + 1) / FLASH_RINGS);
    }
    for (int y = 0; y <= radius; y++) {
        for (int ring = 0; ring < FLASH_RINGS; ring++)
            reaches[ring] = disc_reach(radius - radius * ring / FLASH_RINGS, y, reaches[ring]);
        flash_row(canvas, (Point){centre.x, centre.y + y}, reaches, lights);
        if (y)
            flash_row(canvas, (Point){centre.x, centre.y - y}, reaches, lights);
    }
}

// Neighbours on a circle mostly lie on the same colour, so the last blend is worth remembering.
typedef struct {
    uint32_t paint, under, result;
} Blend;

SPECIALISED void blend_pixel(uint32_t *pixel, Blend *last)
{
    if (*pixel != last->under) {
        last->under = *pixel;
        last->result = pixel_over(last->paint, *pixel);
    }
    *pixel = last->result;
}

// The rows from `y` to `end` away from the centre, which is in canvas pixels. They are all within
// the clip, on the side that `way` gives (1 is down, -1 up), and on the other too if `mirrored`.
SPECIALISED void circle_rows(Canvas *canvas, Point centre, int radius, int y, int end, int way,
                             bool mirrored, uint32_t paint)
{
    const int left = canvas->viewport.clip.x;
    const unsigned width = canvas->viewport.clip.width;
    Blend blend = {paint, 0, paint};
    for (int reach = y < end ? disc_reach(radius, y, radius) : 0; y < end; y++) {
        const int next_reach = disc_reach(radius, y + 1, reach);
        const int row = centre.y + way * y, mirror = centre.y - way * y;
        int across = reach;
        do {
#pragma GCC unroll 2
            for (int side = -1; side <= 1; side += 2) {
                const int x = centre.x + side * across;
                if ((unsigned)(x - left) >= width || (side > 0 && !across))
                    continue;
                runs_mark(&canvas->inked[row], x);
                blend_pixel(&canvas->pixels[row * CANVAS_STRIDE + x], &blend);
                if (mirrored) {
                    runs_mark(&canvas->inked[mirror], x);
                    blend_pixel(&canvas->pixels[mirror * CANVAS_STRIDE + x], &blend);
                }
            }
        } while (--across > next_reach);
        reach = next_reach;
    }
}

void draw_circle(Canvas *canvas, Point centre, int radius, Paint paint)
{
    const Rect clip = canvas->viewport.clip;
    if (radius < 0 || rect_is_empty(clip))
        return;
    centre = (Point){centre.x + canvas->viewport.origin.x, centre.y + canvas->viewport.origin.y};
    // How far from the centre the rows that show begin and end, above it and below.
    const int above = centre.y - clip.y + 1, below = clip.y + clip.height - centre.y;
    const int both = int_clamp(int_min(above, below), 1, radius + 1);
    const int way = above > below ? -1 : 1;
    if (above > 0 && below > 0)
        circle_rows(canvas, centre, radius, 0, 1, 1, false, paint.argb);
    circle_rows(canvas, centre, radius, 1, both, 1, true, paint.argb);
    circle_rows(canvas, centre, radius, int_max(both, 1 - int_min(above, below)),
                int_min(int_max(above, below), radius + 1), way, false, paint.argb);
}
