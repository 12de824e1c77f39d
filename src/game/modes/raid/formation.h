// From a stage's entries to actors on the field.
#pragma once

#include "game/engine/world.h"

enum {
    ENTRANCE_PIXELS = 20 // above the field, where things set off
};

typedef enum {
    SHAPE_RING,
    SHAPE_SQUARE,
    SHAPE_VEE,
    SHAPE_COLUMN,
    SHAPE_BLOCK,
    SHAPE_COUNT,
} Shape;

// Replaces the entry's drawing with the shape, `size` places across (for a column, down).
void formation_stamp(Entry *entry, Shape shape, int size);

static inline bool formation_has(const Entry *entry, int column, int row)
{
    return entry->marks[row] >> column & 1;
}

// Where a place in the drawing starts: x on the playfield, and y from the bottom row, so at most 0.
Point formation_place(const Entry *entry, int column, int row);

// Whether the field has room for it, and still for shots and explosions.
bool formation_fits(const World *world, const Entry *entry);
// Puts the entry above the field, on its way in. To preview paths, do so in a spare world.
void formation_spawn(World *world, const Entry *entry);
