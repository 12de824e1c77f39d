// A sheet's PNG as palette indices, and the cells cut or turned from it.
#pragma once

#include "gfx/packed_format.h"
#include "tools/sprites/manifest.h"

#include <stdint.h>

enum {
    PICTURE_PIXELS_MAX = 2048 * 2048,
    PALETTE_MAX = 256,
    TRANSPARENT = 0, // the index of every pixel whose alpha is 0
};

typedef struct {
    int width, height;
    int colour_count;
    uint32_t palette[PALETTE_MAX]; // ARGB, not premultiplied
    uint8_t indices[PICTURE_PIXELS_MAX];
} Picture;

typedef struct {
    int width, height;
    uint8_t indices[CELL_SIDE_MAX * CELL_SIDE_MAX];
} Cell;

void picture_load(Picture *picture, const SheetSpec *sheet);
void picture_cut(const Picture *picture, const SheetSpec *sheet, int number, Cell *cell);

// Turns a square cell clockwise about its middle by `step` out of `steps` to the full turn.
void cell_rotate(Cell *cell, int step, int steps);

// Transparent outside the cell.
static inline uint8_t cell_at(const Cell *cell, int x, int y)
{
    bool inside = x >= 0 && y >= 0 && x < cell->width && y < cell->height;
    return inside ? cell->indices[y * cell->width + x] : TRANSPARENT;
}
