#include "game/engine/grid.h"

#include <string.h>

enum {
    OVERFLOW_CELL = GRID_SIDE * GRID_SIDE
};

void grid_clear(Grid *grid, int width, int height)
{
    grid->cells_per_pixel_x = FIXED(GRID_SIDE) / width;
    grid->cells_per_pixel_y = FIXED(GRID_SIDE) / height;
    grid->entry_count = 1;
    memset(grid->first, 0, sizeof grid->first);
}

// The cells that a box touches. Its far edge counts too, to cover rounding in cells_per_pixel
// across a seam.
static Rect cells_under(const Grid *grid, Rect box)
{
    int left = fixed_floor(box.x * grid->cells_per_pixel_x);
    int top = fixed_floor(box.y * grid->cells_per_pixel_y);
    int right = fixed_floor((box.x + box.width) * grid->cells_per_pixel_x);
    int bottom = fixed_floor((box.y + box.height) * grid->cells_per_pixel_y);
    return (Rect){left, top, int_min(right - left + 1, GRID_SIDE),
                  int_min(bottom - top + 1, GRID_SIDE)};
}

static int cell_at(int column, int row)
{
    return (row & (GRID_SIDE - 1)) * GRID_SIDE + (column & (GRID_SIDE - 1));
}

static void file_under(Grid *grid, int cell, int slot)
{
    grid->entries[grid->entry_count].slot = (uint16_t)slot;
    grid->entries[grid->entry_count].next = grid->first[cell];
    grid->first[cell] = (uint16_t)grid->entry_count++;
}

void grid_add(Grid *grid, Rect box, int slot)
{
    Rect cells = cells_under(grid, box);
    if (grid->entry_count + cells.width * cells.height > GRID_ENTRIES_MAX) {
        file_under(grid, OVERFLOW_CELL, slot);
        return;
    }
    for (int row = cells.y; row < cells.y + cells.height; row++)
        for (int column = cells.x; column < cells.x + cells.width; column++)
            file_under(grid, cell_at(column, row), slot);
}

static int collect(Grid *grid, int cell, uint16_t *slots, int count)
{
    for (int entry = grid->first[cell]; entry != 0; entry = grid->entries[entry].next) {
        uint16_t slot = grid->entries[entry].slot;
        // A slot that is already listed is written and then overwritten, to avoid an unpredictable
        // branch.
        slots[count] = slot;
        count += grid->found_in[slot] != grid->search;
        grid->found_in[slot] = grid->search;
    }
    return count;
}

int grid_find(Grid *grid, Rect box, uint16_t slots[GRID_FOUND_MAX])
{
    if (++grid->search == 0) {
        memset(grid->found_in, 0, sizeof grid->found_in);
        grid->search = 1;
    }
    int count = collect(grid, OVERFLOW_CELL, slots, 0);
    Rect cells = cells_under(grid, box);
    for (int row = cells.y; row < cells.y + cells.height; row++)
        for (int column = cells.x; column < cells.x + cells.width; column++)
            count = collect(grid, cell_at(column, row), slots, count);
    return count;
}
