// The pixels of the sheets, as baked into the program.
#pragma once

#include "core/sheet.h"
#include "gfx/packed_format.h"

typedef struct {
    int first_cell;   // in packed_cells
    int first_colour; // in packed_colours
    int index_bits;
} PackedSheet;

extern const PackedSheet packed_sheets[SPRITE_COUNT];
extern const uint32_t packed_cells[BAKED_CELL_COUNT]; // the bit of packed_bytes where each starts
extern const uint32_t packed_colours[];               // premultiplied ARGB, like a Paint
extern const uint8_t packed_bytes[];

// Fills `pixels` with the whole cell, row after row.
void packed_read(SpriteId sprite, int cell, uint32_t *pixels);
