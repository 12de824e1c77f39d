// The plain presenter, for any processor. The files in fast/ write the same bytes sooner.
#include "gfx/enlarge.h"

#include "gfx/pixel.h"

#include <string.h>

static uint16_t to_rgb565(uint32_t pixel)
{
    uint32_t red = pixel >> 16 & 0xff;
    uint32_t green = pixel >> 8 & 0xff;
    uint32_t blue = pixel & 0xff;
    return (uint16_t)(red >> 3 << 11 | green >> 2 << 5 | blue >> 3);
}

// Writes each of `count` pixels `scale` times, from left to right.
static void write_pixels(uint8_t *screen, PixelFormat format, const uint32_t *pixels, int count,
                         int scale, bool dim)
{
    for (int x = 0; x < count; x++) {
        uint32_t pixel = pixels[x];
        if (dim)
            pixel = paint_alpha(pixel, SCANLINE_BRIGHTNESS).argb | ALPHA_BITS;
        uint16_t small = to_rgb565(pixel);
        for (int copy = 0; copy < scale; copy++, screen += format_bytes(format)) {
            if (format == PIXEL_RGB565)
                memcpy(screen, &small, sizeof small);
            else
                memcpy(screen, &pixel, sizeof pixel);
        }
    }
}

void enlarge_stretch(const Surface *surface, const Layout *layout, bool scanlines,
                     const ShadowBuffer *shadow, int y, Stretch stretch)
{
    int screen_x = layout->on_screen.x + stretch.left * layout->scale_x;
    int count = int_min(stretch.right, shadow->width) - stretch.left;
    for (int copy = 0; copy < layout->scale_y; copy++) {
        // Rows are `pitch` bytes apart, which is often more than their pixels need.
        int screen_y = layout->on_screen.y + y * layout->scale_y + copy;
        uint8_t *row = surface->pixels + screen_y * surface->pitch;
        bool dim = scanlines && copy > 0 && copy == layout->scale_y - 1;
        write_pixels(row + screen_x * format_bytes(surface->format), surface->format,
                     &shadow->pixels[y * CANVAS_STRIDE + stretch.left], count, layout->scale_x,
                     dim);
    }
}

void enlarge_plain(const Surface *surface, const Layout *layout, bool scanlines,
                   const ShadowBuffer *shadow, const Changes *stale)
{
    for (int y = 0; y < shadow->height; y++) {
        Changes changes = stale[y];
        for (Stretch stretch; changes_take(&changes, &stretch);)
            enlarge_stretch(surface, layout, scanlines, shadow, y, stretch);
    }
}

// Rows that share a line are averaged: dropping one would make thin things blink.
void enlarge_squeezed(const Surface *surface, const Layout *layout, const ShadowBuffer *shadow,
                      const Changes *stale)
{
    const Rect place = layout->on_screen;
    for (int line = 0; line < place.height; line++) {
        int first = line * shadow->height / place.height;
        int last = (line + 1) * shadow->height / place.height - 1;
        uint8_t *row = surface->pixels + (place.y + line) * surface->pitch;
        Changes changes = stale[first];
        changes_add(&changes, &stale[last]);
        for (Stretch stretch; changes_take(&changes, &stretch);) {
            uint32_t merged[CANVAS_SIDE_MAX];
            int count = int_min(stretch.right, shadow->width) - stretch.left;
            for (int i = 0; i < count; i++)
                merged[i] = pixel_average(shadow->pixels[first * CANVAS_STRIDE + stretch.left + i],
                                          shadow->pixels[last * CANVAS_STRIDE + stretch.left + i]);
            write_pixels(row + (place.x + stretch.left * layout->scale_x) *
                                   format_bytes(surface->format),
                         surface->format, merged, count, layout->scale_x, false);
        }
    }
}
