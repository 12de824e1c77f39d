#include "gfx/tiles.h"

#include <stddef.h>

// The map's cells are numbered from `first_cell`; with none, that one is everywhere.
static void draw_layer(Canvas *canvas, const TileMap *map, int first_cell, Rect area, Point scroll)
{
    int width = sheets[map->sprite].width;
    int height = sheets[map->sprite].height;
    scroll.x = int_wrap(scroll.x, map->columns * width);
    scroll.y = int_wrap(scroll.y, map->rows * height);

    Viewport saved = canvas_enter(canvas, area);
    int row = scroll.y / height;
    for (int y = -(scroll.y % height); y < area.height; y += height) {
        int column = scroll.x / width;
        for (int x = -(scroll.x % width); x < area.width; x += width) {
            int cell = map->cells ? map->cells[row * map->columns + column] : 0;
            if (cell != TILE_NONE)
                sprite_draw(canvas, map->sprite, first_cell + cell,
                            sprite_from_corner(map->sprite, (Point){x, y}));
            column = column + 1 < map->columns ? column + 1 : 0;
        }
        row = row + 1 < map->rows ? row + 1 : 0;
    }
    canvas->viewport = saved;
}

void tiles_draw(Canvas *canvas, const TileMap *map, Rect area, Point scroll)
{
    draw_layer(canvas, map, 0, area, scroll);
}

void tiles_repeat(Canvas *canvas, SpriteId sprite, int cell, Rect area, Point scroll)
{
    draw_layer(canvas, &(TileMap){sprite, 1, 1, NULL}, cell, area, scroll);
}
