#include "view/actors/vents.h"

#include "game/rules/vent.h"
#include "gfx/draw.h"
#include "view/effects/light.h"
#include "view/palette.h"

enum {
    DOTS = 32,
    WAKE_CIRCLES = 7, // behind the ring's front, each fainter
};

// While the ship is critical the dots are a clock, and go out one by one.
void vents_draw_reach(Canvas *canvas, Point centre, int pixels, int critical_ticks, int player)
{
    bool critical = critical_ticks > 0;
    int size = critical ? 3 : 2;
    Paint paint = paint_solid(critical ? COLOUR_WHITE : light_pale_of_player(player));
    draw_circle(canvas, centre, pixels,
                critical ? paint : paint_alpha(light_of_player(player), 90));
    for (int dot = DOTS * critical_ticks / (VENT_CRITICAL_TICKS + 1); dot < DOTS; dot++) {
        Point at = light_along(centre, angle_add(ANGLE_UP, dot * ANGLE_TURN / DOTS), pixels);
        Rect spot = {at.x - 1, at.y - 1, size, size};
        draw_fill(canvas, rect_inset(spot, -1), paint_solid(COLOUR_NAVY)); // for bright backdrops
        draw_fill(canvas, spot, paint);
    }
}

void vents_draw_ring(Canvas *canvas, Point centre, const Vent *vent, int player)
{
    int front = vent_spread_pixels(vent);
    int bright = vent->full ? 3 : 1;
    for (int i = 0; i < bright + WAKE_CIRCLES && i < front; i++)
        draw_circle(canvas, centre, front - i,
                    i < bright ? paint_solid(COLOUR_WHITE)
                               : paint_alpha(light_of_player(player),
                                             OPAQUE - OPAQUE * (i - bright) / WAKE_CIRCLES));
}

static void draw_vent(const World *world, Canvas *canvas, int number, Point at)
{
    const Player *player = &world->players[number];
    int ready = vent_ready_pixels(world, player);
    int reach = int_max(ready, player->vent.pixels);
    Rect playfield = {0, 0, world->playfield.width, world->playfield.height};
    if (reach == 0 || !rect_contains(rect_inset(playfield, -reach), at))
        return;
    if (player->vent.pixels > 0)
        vents_draw_ring(canvas, at, &player->vent, number);
    else
        vents_draw_reach(canvas, at, ready, player->critical_ticks, number);
}

void vents_draw(const World *world, Canvas *canvas)
{
    int seams = world->wraps;
    for (int number = 0; number < PLAYER_COUNT; number++) {
        const Actor *ship = actor_peek(world, world->players[number].ship);
        for (int row = -seams; ship && row <= seams; row++)
            for (int column = -seams; column <= seams; column++)
                draw_vent(world, canvas, number,
                          (Point){fixed_round(ship->at.x) + column * world->playfield.width,
                                  fixed_round(ship->at.y) + row * world->playfield.height});
    }
}
