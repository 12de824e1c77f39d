// From a stage's entries to actors on the field.
#pragma once

#include "game/engine/world.h"

enum {
    V1_ENTRANCE_PIXELS = 20 // above the field, where things set off
};

typedef enum {
    V1_SHAPE_RING,
    V1_SHAPE_SQUARE,
    V1_SHAPE_VEE,
    V1_SHAPE_COLUMN,
    V1_SHAPE_BLOCK,
    V1_SHAPE_COUNT,
} V1Shape;

// Replaces the entry's drawing with the shape, `size` places across (for a column, down).
void v1_formation_stamp(V1Entry *entry, V1Shape shape, int size);

static inline bool v1_formation_has(const V1Entry *entry, int column, int row)
{
    return entry->marks[row] >> column & 1;
}

// Where a place in the drawing starts: x on the playfield, and y from the bottom row, so at most 0.
Point v1_formation_place(const V1Entry *entry, int column, int row);

// Puts the entry above the field, on its way in. To preview paths, do so in a spare world.
void v1_formation_spawn(World *world, const V1Entry *entry);
