// The fast presenters' way with any scale and format. They widen each row of the canvas once, in
// cached memory, and copy it to each of its screen rows in long bursts, which is all that an
// uncached screen buffer asks. A processor's file defines widen_quad.
#pragma once

#include "gfx/enlarge.h"

#include <string.h>

enum {
    CACHE_LINE_BYTES = 64,
    BLOCK_BYTES_1080P = 4 * 4,
    BLOCK_BYTES_720P_565 = 3 * 2,
};

// A row's Changes as a list, which is quicker to walk many times.
typedef struct {
    int count;
    Stretch stretches[CANVAS_SIDE_MAX / QUAD_PIXELS / 2 + CHANGE_WORDS];
} StretchList;

// How a canvas pixel looks on one screen row.
typedef struct {
    int bytes;
    bool rgb565;
} Block;

// The last quad may be widened past the edge of the screen, and a store may hang over that.
static _Alignas(CACHE_LINE_BYTES) uint32_t line[LAYOUT_SCREEN_MAX + CANVAS_SIDE_MAX];

// Converts and widens four pixels.
SPECIALISED void widen_quad(void *to, Quad quad, Block block);

static inline Block block_of(const Surface *surface, const Layout *layout)
{
    return (Block){layout->scale_x * format_bytes(surface->format),
                   surface->format == PIXEL_RGB565};
}

// Where the picture starts.
static inline uint8_t *screen_corner(const Surface *surface, const Layout *layout)
{
    return surface->pixels + layout->on_screen.y * surface->pitch +
           layout->on_screen.x * format_bytes(surface->format);
}

static inline Quad quad_dimmed(Quad quad)
{
    return quad_tint(quad, quad_splat(ALPHA_BITS | SCANLINE_BRIGHTNESS * 0x010101));
}

// For vector units: stores whole quads of each pixel. What is too much, the next pixel overwrites.
SPECIALISED void widen_by_splats(void *to, Quad quad, Block block)
{
    uint32_t pixels[QUAD_PIXELS];
    quad_store(pixels, block.rgb565 ? quad_to_565(quad) : quad);
#pragma GCC unroll 4
    for (int i = 0; i < QUAD_PIXELS; i++)
        for (int done = 0; done < block.bytes; done += (int)sizeof(Quad))
            quad_store((uint8_t *)to + i * block.bytes + done, quad_splat(pixels[i]));
}

SPECIALISED void widen(const uint32_t *row, const StretchList *list, Block block, bool dim)
{
    for (const Stretch *part = list->stretches; part < list->stretches + list->count; part++)
        for (int x = part->left, right = part->right; x < right; x += QUAD_PIXELS)
            widen_quad((uint8_t *)line + x * block.bytes,
                       dim ? quad_dimmed(quad_load(&row[x])) : quad_load(&row[x]), block);
}

// A constant Block gives a copy of the loops with the choices already made.
SPECIALISED void enlarge_by_rows(const Surface *surface, const Layout *layout, bool scanlines,
                                 const ShadowBuffer *shadow, const Changes *stale, Block block)
{
    uint8_t *screen = screen_corner(surface, layout);
    for (int y = 0; y < shadow->height; y++) {
        StretchList list;
        list.count = 0;
        Changes changes = stale[y];
        for (Stretch *part = list.stretches; changes_take(&changes, part); part++, list.count++)
            part->right = int_min(part->right, shadow->width);

        const uint32_t *row = &shadow->pixels[y * CANVAS_STRIDE];
        widen(row, &list, block, false);
        for (int copy = 0; copy < layout->scale_y; copy++, screen += surface->pitch) {
            if (scanlines && copy > 0 && copy == layout->scale_y - 1)
                widen(row, &list, block, true);
            for (const Stretch *part = list.stretches; part < list.stretches + list.count; part++)
                memcpy(screen + part->left * block.bytes,
                       (uint8_t *)line + part->left * block.bytes,
                       (part->right - part->left) * block.bytes);
        }
    }
}

// For the loops that take one whole quad at a time: returns those of word `i` in row `y`. If the
// row ends part of the way through a quad, this writes that one the plain way.
SPECIALISED ChangeWord whole_quads(const Surface *surface, const Layout *layout, bool scanlines,
                                   const ShadowBuffer *shadow, ChangeWord word, int i, int y)
{
    const unsigned width = shadow->width;
    const ChangeWord ragged = 1UL << width % CHANGE_WORD_PIXELS / QUAD_PIXELS;
    if (i != (int)(width / CHANGE_WORD_PIXELS) || !(word & ragged))
        return word;
    enlarge_stretch(surface, layout, scanlines, shadow, y,
                    (Stretch){shadow->width & -QUAD_PIXELS, shadow->width});
    return word & ~ragged;
}
