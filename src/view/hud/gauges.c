#include "view/hud/gauges.h"

#include "game/rules/ruleset.h"
#include "game/rules/score.h"
#include "gfx/draw.h"
#include "gfx/text.h"
#include "view/effects/light.h"
#include "view/palette.h"

#include <stdio.h>

enum {
    SCORE_DIGITS = 6, // a longer score has narrower digits
    LIFE_ICONS_MAX = 4,
    ICON_PIXELS = 9,
    HEAT_SEGMENTS = 20,
    HEAT_SEGMENT_PIXELS = 3,
    HOT_RED = 0xFF4A2E, // brighter than the palette's, to be told from an unlit lamp
    RACK_PITCH_PIXELS = 4,
    CLOCK_ALARM_TICKS = SECONDS(10),
    RULES_1_MULTIPLIER_TICKS = SECONDS(8),
};

// Rules 1 has no red band, and its multiplier keeps other time.
static bool is_rules_1(const World *world)
{
    return world->rules == RULES_1;
}

static void draw_icon(Canvas *canvas, SpriteId icon, int cell, Point corner)
{
    sprite_draw(canvas, icon, cell,
                (Point){corner.x + ICON_PIXELS / 2, corner.y + ICON_PIXELS / 2});
}

static void draw_counted_icon(Canvas *canvas, SpriteId icon, int cell, int count, Point at)
{
    draw_icon(canvas, icon, cell, at);
    text_printf(canvas, (Point){at.x + ICON_PIXELS + 1, at.y + 1},
                (TextStyle){.colour = count > 0 ? COLOUR_WHITE : COLOUR_STEEL, .outline = true},
                "%d", count);
}

// A gauge's frame has clipped corners and a lit top edge.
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
    canvas_reserve(canvas, rect);
    draw_frame(canvas, rect, COLOUR_SLATE);
    Rect level = rect_inset(rect, 2);
    // The width is rounded up, so that a bar looks empty only at zero.
    level.width = (level.width * int_clamp(value, 0, full) + full - 1) / full;
    draw_lamp(canvas, level, colour);
}

void gauge_score(const World *world, Canvas *canvas, int number, Point at)
{
    char digits[16];
    int length = snprintf(digits, sizeof digits, "%d", world->players[number].score);
    TextStyle style = {FONT_LARGE, ALIGN_RIGHT, COLOUR_WHITE, .gradient = true,
                       .bottom = light_of_player(number)};
    Point end = {at.x + GAUGE_WIDTH, at.y};
    if (length > SCORE_DIGITS) {
        text_draw_digits(canvas, end, SPRITE_NARROW_DIGITS, style, digits);
        return;
    }
    text_printf(canvas, at, (TextStyle){FONT_LARGE, .colour = COLOUR_SLATE}, "%.*s",
                SCORE_DIGITS - length, "000000");
    text_draw(canvas, end, style, digits);
}

void gauge_ships(const World *world, Canvas *canvas, int number, Point at)
{
    int lives = world->players[number].lives;
    canvas_reserve(canvas, (Rect){at.x, at.y, LIFE_ICONS_MAX * ICON_PIXELS, ICON_PIXELS});
    if (lives > LIFE_ICONS_MAX)
        draw_counted_icon(canvas, SPRITE_HUD_LIFE, number, lives, at);
    else
        for (int i = 0; i < lives; i++)
            draw_icon(canvas, SPRITE_HUD_LIFE, number, (Point){at.x + i * ICON_PIXELS, at.y});
}

static int multiplier_percent_left(const World *world, const Player *player)
{
    int full = is_rules_1(world) ? RULES_1_MULTIPLIER_TICKS : score_multiplier_ticks(player);
    return int_clamp(100 * player->multiplier_ticks / full, 0, 100);
}

int gauge_points_factor(const Player *player)
{
    return player->multiplier * (player->red ? RED_POINTS_FACTOR : 1);
}

void gauge_multiplier(const World *world, Canvas *canvas, int number, Point at)
{
    const Player *player = &world->players[number];
    if (gauge_points_factor(player) <= 1)
        return;
    // While heat doubles it, it burns as the gauge does.
    Colour colour = player->red ? HOT_RED : light_of_player(number);
    text_printf(
        canvas, (Point){at.x + GAUGE_MULTIPLIER_WIDTH, at.y},
        (TextStyle){FONT_LARGE, ALIGN_RIGHT, COLOUR_WHITE, .gradient = true, .bottom = colour},
        "×%d", gauge_points_factor(player));
    if (player->multiplier <= 1 || world_game(world)->timed_ticks > 0)
        return;
    Rect fuse = {at.x, at.y + text_height(FONT_LARGE), GAUGE_MULTIPLIER_WIDTH, 5};
    canvas_reserve(canvas, fuse);
    draw_fill(canvas, fuse, paint_solid(COLOUR_INK));
    fuse = rect_inset(fuse, 1);
    draw_fill(canvas, fuse, paint_solid(COLOUR_DUSK));
    fuse.width = (fuse.width * multiplier_percent_left(world, player) + 99) / 100;
    draw_lamp(canvas, fuse, colour);
}

// The rack shows each missile. Those that have a target painted stand out of the rack.
static void draw_rack(Canvas *canvas, const Player *player, Point at)
{
    int painted = player->salvo.count - player->salvo.launched;
    for (int i = 0; i < int_max(SALVO_MAX, player->missiles); i++) {
        int cell = (i < player->missiles) + (i < painted);
        sprite_draw(canvas, SPRITE_HUD_RACK, cell,
                    sprite_from_corner(SPRITE_HUD_RACK, (Point){at.x + i * RACK_PITCH_PIXELS,
                                                                at.y - (i < painted)}));
    }
}

// The gun's level is a stack of lamps: next to the gun's two strokes, a digit would read as a
// larger number.
static void draw_gun_level(Canvas *canvas, int level, Point at)
{
    draw_fill(canvas, (Rect){at.x, at.y, 6, ICON_PIXELS}, paint_solid(COLOUR_INK));
    for (int i = 0; i < GUN_LEVEL_MAX; i++)
        draw_fill(canvas, (Rect){at.x + 1, at.y + ICON_PIXELS - 2 - 2 * i, 4, 1},
                  paint_solid(i < level ? COLOUR_CYAN : COLOUR_SLATE));
}

void gauge_stores(const World *world, Canvas *canvas, int number, Point at)
{
    const Player *player = &world->players[number];
    canvas_reserve(canvas, (Rect){at.x, at.y, GAUGE_WIDTH, ICON_PIXELS});
    Point gun = {at.x + GAUGE_WIDTH - ICON_PIXELS - 6, at.y};
    if (world_game(world)->missiles > 0) {
        draw_rack(canvas, player, at);
        at.x += (SALVO_MAX + 1) * RACK_PITCH_PIXELS + 2;
    }
    draw_counted_icon(canvas, SPRITE_HUD_FLARE, 0, player->flares, at);
    bool lasting = player->gun_level > 0 || player->gun_ticks > SECONDS(3);
    if (lasting ||
        (player->gun != GUN_SINGLE && player->gun_ticks > 0 && light_blink(world->tick, 16)))
        draw_icon(canvas, SPRITE_HUD_GUN, player->gun == GUN_SPREAD, gun);
    if (player->gun_level > 0)
        draw_gun_level(canvas, player->gun_level, (Point){gun.x + ICON_PIXELS, gun.y});
}

// Blue below the band and fire within it, which no kind of colour blindness confuses.
static Colour segment_colour(int heat, int band)
{
    if (heat >= band)
        return colour_mix(HOT_RED, COLOUR_YELLOW, OPAQUE * (heat - band) / (HEAT_MAX - band));
    return colour_mix(COLOUR_BLUE, COLOUR_CYAN, OPAQUE * heat / band);
}

void gauge_heat(const World *world, Canvas *canvas, int number, Point at)
{
    const Player *player = &world->players[number];
    const Actor *ship = actor_peek(world, player->ship);
    int heat = ship ? ship->heat : 0;
    int band = is_rules_1(world) ? HEAT_MAX : hulls[player->hull].red_heat;
    bool alarm = player->overheated && light_blink(world->tick, 20);
    Rect frame = {at.x + ICON_PIXELS, at.y, HEAT_SEGMENTS * HEAT_SEGMENT_PIXELS + 3, ICON_PIXELS};
    canvas_reserve(canvas, (Rect){at.x, at.y, GAUGE_WIDTH, ICON_PIXELS});
    draw_icon(canvas, SPRITE_HUD_HEAT, 0, at);
    draw_frame(canvas, frame, alarm ? COLOUR_RED : player->red ? COLOUR_AMBER : COLOUR_SLATE);

    Rect segment = rect_inset(frame, 2);
    segment.width = HEAT_SEGMENT_PIXELS - 1;
    for (int i = 0; i < HEAT_SEGMENTS; i++, segment.x += HEAT_SEGMENT_PIXELS) {
        int threshold = i * HEAT_MAX / HEAT_SEGMENTS;
        Colour colour =
            is_rules_1(world) ? light_of_heat(number, threshold) : segment_colour(threshold, band);
        // Those of the band are taller.
        Rect lamp = threshold < band
                        ? segment
                        : (Rect){segment.x, segment.y - 1, segment.width, segment.height + 2};
        if (heat > threshold)
            draw_lamp(canvas, lamp,
                      player->overheated ? (alarm ? COLOUR_RED : COLOUR_SILVER) : colour);
        else
            draw_fill(canvas, lamp,
                      paint_solid(threshold < band ? COLOUR_NIGHT
                                                   : colour_mix(COLOUR_WINE, COLOUR_MAROON, 110)));
    }
    if (player->overheated)
        text_draw(canvas, (Point){frame.x + 3, frame.y + 1},
                  (TextStyle){.colour = COLOUR_WHITE, .outline = true}, "OVERHEAT");
}

void gauge_clock(const World *world, Canvas *canvas, Point at)
{
    uint32_t whole = (uint32_t)world_game(world)->timed_ticks;
    int left = world->tick < whole ? (int)(whole - world->tick) : 0;
    int seconds = (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    bool alarm = left <= CLOCK_ALARM_TICKS;
    Colour top = alarm && light_blink((uint32_t)left, TICKS_PER_SECOND) ? COLOUR_RED : COLOUR_WHITE;
    text_printf(canvas, (Point){at.x + GAUGE_WIDTH / 2, at.y},
                (TextStyle){FONT_LARGE, ALIGN_CENTRE, top, .gradient = true,
                            .bottom = alarm ? COLOUR_RED : COLOUR_SILVER},
                "%d:%02d", seconds / 60, seconds % 60);
}

void gauge_boss(const World *world, Canvas *canvas, Rect rect)
{
    int health = world_boss_health(world);
    if (health > 0)
        gauge_bar(canvas, rect, health, int_max(health, world->boss_health_max), COLOUR_THREAT);
}

void gauge_invitation(const World *world, Canvas *canvas, int number, const char *text, Point at)
{
    if (!text)
        return;
    // Also while it is dark, or other words would hop about with its blinking.
    canvas_reserve(canvas, (Rect){at.x, at.y, GAUGE_WIDTH,
                                  text_wrapped_height(FONT_SMALL, GAUGE_WIDTH, text)});
    if (!light_blink(world->tick, SECONDS(2)))
        return;
    Rect box = {at.x, at.y, GAUGE_WIDTH, 3 * text_line_height(FONT_SMALL)};
    text_draw_wrapped(
        canvas, box,
        (TextStyle){.align = ALIGN_CENTRE, .colour = light_of_player(number), .outline = true},
        text);
}
