#include "view/gauges.h"

#include "game/ruleset.h"
#include "gfx/draw.h"
#include "gfx/text.h"
#include "view/light.h"
#include "view/palette.h"

#include <stdio.h>

enum {
    SCORE_DIGITS = 6, // a longer score falls back on the small font
    LIFE_ICONS_MAX = 5,
    ICON_PIXELS = 9,
    HEAT_SEGMENTS = 15,
    HEAT_SEGMENT_PIXELS = 4,
};

static void draw_icon(Canvas *canvas, SpriteId icon, int cell, Point corner)
{
    sprite_draw(canvas, icon, cell,
                (Point){corner.x + ICON_PIXELS / 2, corner.y + ICON_PIXELS / 2});
}

static void draw_counted_icon(Canvas *canvas, SpriteId icon, int cell, int count, Point at)
{
    draw_icon(canvas, icon, cell, at);
    text_printf(canvas, (Point){at.x + ICON_PIXELS + 1, at.y + 1},
                (TextStyle){.colour = count > 0 ? COLOUR_WHITE : COLOUR_STEEL}, "x%d", count);
}

// With clipped corners and a lit top edge.
static void draw_frame(Canvas *canvas, Rect rect, Colour colour)
{
    draw_fill(canvas, (Rect){rect.x, rect.y + 1, rect.width, rect.height - 2}, paint_solid(colour));
    draw_fill(canvas, (Rect){rect.x + 1, rect.y, rect.width - 2, rect.height}, paint_solid(colour));
    draw_fill(canvas, (Rect){rect.x + 1, rect.y, rect.width - 2, 1},
              paint_additive(COLOUR_STEEL, 140));
    draw_fill(canvas, rect_inset(rect, 1), paint_solid(COLOUR_INK));
}

static void draw_lamp(Canvas *canvas, Rect rect, Colour colour)
{
    draw_fill(canvas, rect, paint_solid(colour));
    rect.height = 1;
    draw_fill(canvas, rect, paint_solid(colour_mix(colour, COLOUR_WHITE, 130)));
}

void gauge_bar(Canvas *canvas, Rect rect, int value, int full, Colour colour)
{
    draw_frame(canvas, rect, COLOUR_SLATE);
    Rect level = rect_inset(rect, 2);
    // Rounded up: only nothing looks like nothing.
    level.width = (level.width * int_clamp(value, 0, full) + full - 1) / full;
    draw_lamp(canvas, level, colour);
}

void gauge_score(const World *world, Canvas *canvas, int number, Point at)
{
    char digits[16];
    int length = snprintf(digits, sizeof digits, "%d", world->players[number].score);
    Font font = length > SCORE_DIGITS ? FONT_SMALL : FONT_LARGE;
    text_printf(canvas, at, (TextStyle){font, .colour = COLOUR_SLATE}, "%.*s",
                int_max(0, SCORE_DIGITS - length), "000000");
    text_draw(canvas, (Point){at.x + GAUGE_WIDTH, at.y},
              (TextStyle){font, ALIGN_RIGHT, COLOUR_WHITE, .gradient = true,
                          .bottom = light_of_player(number)},
              digits);
}

void gauge_lives(const World *world, Canvas *canvas, int number, Point at)
{
    const Player *player = &world->players[number];
    if (player->lives > LIFE_ICONS_MAX)
        draw_counted_icon(canvas, SPRITE_HUD_LIFE, number, player->lives, at);
    else
        for (int i = 0; i < player->lives; i++)
            draw_icon(canvas, SPRITE_HUD_LIFE, number, (Point){at.x + i * ICON_PIXELS, at.y});

    if (player->multiplier <= 1)
        return;
    Rect badge = {at.x + GAUGE_WIDTH - 22, at.y, 21, 9};
    draw_fill(canvas, badge, paint_solid(COLOUR_WINE));
    Point middle = {rect_centre(badge).x + 1, at.y + 1};
    badge.width = badge.width * player->multiplier_ticks / MULTIPLIER_TICKS;
    draw_fill(canvas, badge, paint_solid(COLOUR_RED));
    text_printf(canvas, middle, (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_YELLOW}, "x%d",
                player->multiplier);
}

void gauge_stores(const World *world, Canvas *canvas, int number, Point at)
{
    const Player *player = &world->players[number];
    if (world_game(world)->missiles > 0) {
        draw_counted_icon(canvas, SPRITE_HUD_MISSILE, 0, player->missiles, at);
        at.x += GAUGE_WIDTH / 2 - ICON_PIXELS;
    }
    draw_counted_icon(canvas, SPRITE_HUD_FLARE, 0, player->flares, at);
    if (player->gun != GUN_SINGLE &&
        (player->gun_ticks > SECONDS(3) || light_blink(world->tick, 16)))
        draw_icon(canvas, SPRITE_HUD_GUN, player->gun == GUN_SPREAD,
                  (Point){at.x + GAUGE_WIDTH / 2 - ICON_PIXELS, at.y});
}

void gauge_heat(const World *world, Canvas *canvas, int number, Point at)
{
    const Player *player = &world->players[number];
    const Actor *ship = actor_peek(world, player->ship);
    int heat = ship ? ship->heat : 0;
    bool alarm = player->overheated && light_blink(world->tick, 20);
    draw_icon(canvas, SPRITE_HUD_HEAT, 0, at);
    Rect frame = {at.x + ICON_PIXELS, at.y, HEAT_SEGMENTS * HEAT_SEGMENT_PIXELS + 3, ICON_PIXELS};
    draw_frame(canvas, frame, alarm ? COLOUR_RED : COLOUR_SLATE);
    for (int i = 0; i < HEAT_SEGMENTS; i++) {
        int threshold = i * HEAT_MAX / HEAT_SEGMENTS;
        Colour colour = alarm ? COLOUR_RED : light_of_heat(threshold);
        Rect segment = rect_inset(frame, 2);
        segment.x += i * HEAT_SEGMENT_PIXELS;
        segment.width = HEAT_SEGMENT_PIXELS - 1;
        if (heat > threshold)
            draw_lamp(canvas, segment, colour);
        else
            draw_fill(canvas, segment, paint_solid(colour_mix(COLOUR_VOID, colour, 50)));
    }
}

void gauge_high_score(const World *world, Canvas *canvas, int high_score, Point at)
{
    for (int number = 0; number < PLAYER_COUNT; number++)
        high_score = int_max(high_score, world->players[number].score);
    at.x += GAUGE_WIDTH / 2;
    text_draw(canvas, at, (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_ORANGE}, "HI-SCORE");
    at.y += text_height(FONT_SMALL);
    text_printf(canvas, at, (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_MIST}, "%0*d",
                SCORE_DIGITS, high_score);
}

void gauge_boss(const World *world, Canvas *canvas, Rect rect)
{
    int health = world_boss_health(world);
    if (health > 0)
        gauge_bar(canvas, rect, health, int_max(health, world->boss_health_max), COLOUR_RED);
}

void gauge_invitation(const World *world, Canvas *canvas, int number, const char *text, Point at)
{
    if (!text || !light_blink(world->tick, SECONDS(2)))
        return;
    Rect box = {at.x, at.y, GAUGE_WIDTH, 3 * text_line_height(FONT_SMALL)};
    text_draw_wrapped(canvas, box,
                      (TextStyle){.align = ALIGN_CENTRE, .colour = light_of_player(number)}, text);
}
