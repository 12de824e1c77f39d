#include "unit/gfx/reference.h"

#include "gfx/enlarge.h"
#include "gfx/packed.h"

#include <string.h>

enum {
    BLUE,
    GREEN,
    RED,
    ALPHA,
    CHANNELS,
};

static int channel(uint32_t pixel, int which)
{
    return (int)(pixel >> 8 * which & 0xff);
}

// Both count 255 as one.
static int times(int a, int b)
{
    return (a * b + 127) / 255;
}

void reference_pixel(Canvas *canvas, int x, int y, Paint paint)
{
    Point at = {x + canvas->viewport.origin.x, y + canvas->viewport.origin.y};
    if (!rect_contains(canvas->viewport.clip, at))
        return;
    uint32_t *under = &canvas->pixels[at.y * CANVAS_STRIDE + at.x];
    uint32_t result = 0;
    for (int c = 0; c < CHANNELS; c++) {
        int through = times(channel(*under, c), 255 - channel(paint.argb, ALPHA));
        result |= (uint32_t)int_min(channel(paint.argb, c) + through, 255) << 8 * c;
    }
    *under = result;
}

void reference_fill(Canvas *canvas, Rect rect, Paint paint)
{
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            reference_pixel(canvas, x, y, paint);
}

void reference_sprite(Canvas *canvas, SpriteId sprite, int cell, Point at, SpriteStyle style)
{
    static uint32_t pixels[BAKED_CELL_PIXELS_MAX];
    packed_read(sprite, cell, pixels);
    int width = sheets[sprite].width;
    int height = sheets[sprite].height;

    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            uint32_t pixel = pixels[y * width + (style.flipped ? width - 1 - x : x)];
            Paint tint = style.row_paints ? style.row_paints[y] : style.paint;
            Paint paint = {0};
            for (int c = 0; c < CHANNELS; c++) {
                int value = channel(pixel, style.silhouette ? ALPHA : c);
                paint.argb |= (uint32_t)times(value, channel(tint.argb, c)) << 8 * c;
            }
            reference_pixel(canvas, at.x - width / 2 + x, at.y - height / 2 + y, paint);
        }
    }
}

// The canvas pixel that lands at that column and row once the picture is turned.
static Colour turned_pixel(const Canvas *canvas, int rotation, int column, int row)
{
    switch (rotation) {
    case 90:
        return canvas_pixel(canvas, row, canvas->height - 1 - column);
    case 180:
        return canvas_pixel(canvas, canvas->width - 1 - column, canvas->height - 1 - row);
    case 270:
        return canvas_pixel(canvas, canvas->width - 1 - row, column);
    default:
        return canvas_pixel(canvas, column, row);
    }
}

static uint32_t screen_pixel(const Canvas *canvas, const Layout *layout, bool scanlines, Point at)
{
    if (!rect_contains(layout->on_screen, at))
        return 0;
    int x = at.x - layout->on_screen.x;
    int y = at.y - layout->on_screen.y;
    Colour colour =
        turned_pixel(canvas, layout->rotation, x / layout->scale_x, y / layout->scale_y);
    bool dim = scanlines && layout->scale_y > 1 && y % layout->scale_y == layout->scale_y - 1;

    uint32_t pixel = ALPHA_BITS;
    for (int c = BLUE; c <= RED; c++)
        pixel |= times(channel(colour, c), dim ? SCANLINE_BRIGHTNESS : 255) << 8 * c;
    return pixel;
}

void reference_present(const Canvas *canvas, const Layout *layout, bool scanlines,
                       const Surface *surface)
{
    for (int y = 0; y < surface->height; y++) {
        uint8_t *row = surface->pixels + y * surface->pitch;
        for (int x = 0; x < surface->width; x++) {
            uint32_t pixel = screen_pixel(canvas, layout, scanlines, (Point){x, y});
            if (surface->format == PIXEL_RGB565) {
                uint16_t small =
                    (uint16_t)(channel(pixel, RED) / 8 << 11 | channel(pixel, GREEN) / 4 << 5 |
                               channel(pixel, BLUE) / 8);
                memcpy(row + x * sizeof small, &small, sizeof small);
            } else {
                memcpy(row + x * sizeof pixel, &pixel, sizeof pixel);
            }
        }
    }
}

// Looks at each pixel where the boxes meet, and stops at the first shared one if that is enough.
static Rect shared_pixels(const Mask *a, Rect a_box, const Mask *b, Rect b_box, bool one_is_enough)
{
    Rect both = rect_intersect(a_box, b_box);
    Rect overlap = {0};
    for (int y = both.y; y < both.y + both.height; y++) {
        for (int x = both.x; x < both.x + both.width; x++) {
            if (mask_at(a, x - a_box.x, y - a_box.y) && mask_at(b, x - b_box.x, y - b_box.y)) {
                overlap = rect_union(overlap, (Rect){x, y, 1, 1});
                if (one_is_enough)
                    return overlap;
            }
        }
    }
    return overlap;
}

bool reference_mask_hits(const Mask *a, Point a_at, const Mask *b, Point b_at)
{
    return !rect_is_empty(shared_pixels(a, mask_box(a, a_at), b, mask_box(b, b_at), true));
}

Rect reference_mask_overlap(const Mask *a, Point a_at, const Mask *b, Point b_at)
{
    return shared_pixels(a, mask_box(a, a_at), b, mask_box(b, b_at), false);
}
