// The broad phase of collision: boxes filed by the cells they touch, so that a search looks only
// at neighbours. The grid wraps like the field; off a field that does not, it merely offers a few
// more candidates.
#pragma once

#include "core/fixed.h"
#include "core/pool.h"
#include "core/rect.h"

enum {
    GRID_SIDE = 16,          // cells, whatever the field's size
    GRID_ENTRIES_MAX = 8192, // boxes beyond this go on a list that every search reads
    GRID_FOUND_MAX = POOL_CAPACITY_MAX + 1, // a search writes one past what it finds
};

typedef struct {
    Fixed cells_per_pixel_x, cells_per_pixel_y;
    int entry_count;
    uint16_t first[GRID_SIDE * GRID_SIDE + 1]; // entry 0 ends a list; the last is the overflow's
    struct {
        uint16_t slot, next;
    } entries[GRID_ENTRIES_MAX + POOL_CAPACITY_MAX];
    uint32_t search;
    uint32_t found_in[POOL_CAPACITY_MAX]; // the last search to report each slot
} Grid;

void grid_clear(Grid *grid, int width, int height);
void grid_add(Grid *grid, Rect box, int slot);
// Lists, once each, the slots whose boxes may touch `box`, and returns how many.
int grid_find(Grid *grid, Rect box, uint16_t slots[GRID_FOUND_MAX]);
