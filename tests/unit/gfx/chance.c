#include "unit/gfx/chance.h"

Point chance_point(Random *random, const Canvas *canvas, int margin)
{
    int x = random_between(random, -margin, canvas->width + margin);
    return (Point){x, random_between(random, -margin, canvas->height + margin)};
}

Rect chance_rect(Random *random, const Canvas *canvas)
{
    Point corner = chance_point(random, canvas, 4);
    int width = random_between(random, -1, canvas->width);
    int height = random_between(random, -1, canvas->height);
    return (Rect){corner.x - width / 2, corner.y - height / 2, width, height};
}

Paint chance_paint(Random *random)
{
    Colour colour = random_next(random) >> 8;
    int opacity = random_between(random, -20, 300);
    return random_chance(random, 30) ? paint_additive(colour, opacity)
                                     : paint_alpha(colour, opacity);
}
