// Backdrops made of a sheet's cells. Transparent pixels let lower layers through.
//
// A layer repeats without end in both directions. `scroll` is the point of it that appears at the
// corner of `area`, and may be negative: to fly upwards, make scroll.y fall.
#pragma once

#include "gfx/sprite.h"

enum {
    TILE_NONE = 255
};

typedef struct {
    SpriteId sprite;
    int columns, rows;
    const uint8_t *cells; // row by row: a cell of the sheet, or TILE_NONE
} TileMap;

void tiles_draw(Canvas *canvas, const TileMap *map, Rect area, Point scroll);
// A layer of one cell.
void tiles_repeat(Canvas *canvas, SpriteId sprite, int cell, Rect area, Point scroll);
