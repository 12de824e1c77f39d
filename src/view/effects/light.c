#include "view/effects/light.h"

#include "game/engine/actor.h"
#include "view/palette.h"

enum {
    FLAME_ROOT_PIXELS = 6 // from the middle of its cell
};

void light_glow(Canvas *canvas, SpriteId glow, Point at, Colour colour, int opacity)
{
    if (opacity > 0)
        sprite_draw_styled(canvas, glow, 0, at,
                           (SpriteStyle){.paint = paint_additive(colour, opacity)});
}

void light_flame(Canvas *canvas, SpriteId flame, Point nozzle, Angle heading, uint32_t tick)
{
    sprite_draw(canvas, flame, sheet_cell(flame, heading, light_blink(tick, 4)),
                light_along(nozzle, heading, -FLAME_ROOT_PIXELS));
}

Colour light_of_player(int player)
{
    if (player == NOBODY)
        return COLOUR_WHITE;
    return player == 0 ? COLOUR_PLAYER_1 : COLOUR_PLAYER_2;
}

Colour light_pale_of_player(int player)
{
    return player == 1 ? COLOUR_LIME : COLOUR_CYAN;
}

Colour light_of_heat(int player, int heat)
{
    static const Colour ramps[PLAYER_COUNT][4] = {
        {COLOUR_BLUE, COLOUR_SKY, COLOUR_CYAN, COLOUR_WHITE},
        {COLOUR_GREEN, COLOUR_LEAF, COLOUR_LIME, COLOUR_WHITE}};
    return ramps[player == 1]
                [int_clamp(heat * COUNT_OF(*ramps) / HEAT_MAX, 0, COUNT_OF(*ramps) - 1)];
}

int light_pulse(uint32_t tick, int period, int peak)
{
    Angle phase = (Angle)(tick % (uint32_t)period * ANGLE_TURN / (uint32_t)period);
    return fixed_round((FIXED_ONE - angle_cos(phase)) / 2 * peak);
}

Point light_along(Point from, Angle heading, int pixels)
{
    return vec_round(vec_add(vec_pixels(from.x, from.y), vec_polar(heading, FIXED(pixels))));
}
