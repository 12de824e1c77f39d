#include "gfx/tiles.h"

void tiles_draw(Canvas *canvas, SpriteId sprite, Rect area, Point scroll)
{
    int width = sheets[sprite].width;
    int height = sheets[sprite].height;
    Viewport saved = canvas_enter(canvas, area);
    for (int y = -int_wrap(scroll.y, height); y < area.height; y += height)
        for (int x = -int_wrap(scroll.x, width); x < area.width; x += width)
            sprite_draw(canvas, sprite, 0, sprite_from_corner(sprite, (Point){x, y}));
    canvas->viewport = saved;
}
