#include "view/hud.h"

#include "game/rules/ruleset.h"
#include "gfx/text.h"
#include "view/gauges.h"
#include "view/palette.h"

#include <stdio.h>

enum {
    MARGIN_PIXELS = 3,
    HIGH_SCORE_WIDTH = 52,
    BOSS_BAR_WIDTH = 160,
    BOSS_BAR_HEIGHT = 8,
};

void hud_face_player(const ViewOptions *options, Canvas *canvas, int number, Rect box)
{
    if (!options->cocktail || number != 1)
        return;
    // Outlines reach a pixel beyond the gauges.
    canvas_turn(canvas, rect_inset(box, -1));
    canvas_reserve(canvas, box);
}

static void draw_top_corner(const World *world, const ViewOptions *options, Canvas *canvas,
                            int number, Point at)
{
    const Player *player = &world->players[number];
    if (player->state != PLAYER_ABSENT) {
        gauge_score(world, canvas, number, at);
        at.y += GAUGE_SCORE_HEIGHT;
    }
    if (!player_is_in(player)) {
        gauge_invitation(world, canvas, number, options->invitation, at);
        return;
    }
    if (world_game(world)->timed_ticks > 0) {
        gauge_lasting_multiplier(world, canvas, number, (Point){at.x, at.y + 1});
        return;
    }
    gauge_ships(world, canvas, number, at);
    gauge_multiplier(world, canvas, number,
                     (Point){at.x + GAUGE_WIDTH - GAUGE_MULTIPLIER_WIDTH, at.y});
}

static void draw_player(const World *world, const ViewOptions *options, Canvas *canvas, Rect area,
                        int number)
{
    int x = number == 0 ? area.x : area.x + area.width - GAUGE_WIDTH;
    Rect top = {x, area.y, GAUGE_WIDTH, GAUGE_SCORE_HEIGHT + 3 * text_line_height(FONT_SMALL)};
    hud_face_player(options, canvas, number, top);
    draw_top_corner(world, options, canvas, number, (Point){x, top.y});
    hud_face_player(options, canvas, number, top);
    if (!player_is_in(&world->players[number]))
        return;
    Rect foot = {x, area.y + area.height - 2 * GAUGE_HEIGHT, GAUGE_WIDTH, 2 * GAUGE_HEIGHT};
    hud_face_player(options, canvas, number, foot);
    gauge_stores(world, canvas, number, (Point){x, foot.y});
    gauge_heat(world, canvas, number, (Point){x, foot.y + GAUGE_HEIGHT + 1});
    hud_face_player(options, canvas, number, foot);
}

// Between the corners or, on a screen too narrow for that, as near as there is room.
static bool find_middle(const Canvas *canvas, Rect area, Rect *box)
{
    box->x = rect_centre(area).x - box->width / 2;
    return canvas_find_room(canvas, box, area, area.height / 3);
}

void hud_draw_overtime(const World *world, Canvas *canvas, Rect area)
{
    if (!world->overtime || world->over)
        return;
    const char *text = "OVERTIME: NO POINTS";
    Rect box = {0, area.y + area.height - HUD_FOOT_HEIGHT - text_line_height(FONT_SMALL),
                text_width(FONT_SMALL, text), text_height(FONT_SMALL)};
    if (find_middle(canvas, area, &box))
        text_draw(canvas, (Point){box.x, box.y},
                  (TextStyle){.colour = COLOUR_ORANGE, .outline = true}, text);
}

void hud_draw(const World *world, const ViewOptions *options, Canvas *canvas, Rect area)
{
    area = rect_inset(area, MARGIN_PIXELS);
    for (int number = 0; number < PLAYER_COUNT; number++)
        draw_player(world, options, canvas, area, number);

    Rect bar = {0, area.y + 2 * GAUGE_HEIGHT, BOSS_BAR_WIDTH, BOSS_BAR_HEIGHT};
    Point top = {rect_centre(area).x - GAUGE_WIDTH / 2, area.y};
    Rect clock = {0, area.y, text_width(FONT_LARGE, "0:00"), GAUGE_SCORE_HEIGHT};
    if (world_game(world)->timed_ticks > 0 && find_middle(canvas, area, &clock)) {
        gauge_clock(world, canvas, (Point){top.x, clock.y});
        top.y = clock.y + clock.height + 1;
    }
    // The narrowest screens have no room for the high score.
    if (area.width >= 2 * GAUGE_WIDTH + HIGH_SCORE_WIDTH)
        gauge_high_score(world, canvas, options->high_score, top);
    // Under where a multiplier would be, so that it does not jump when one comes.
    if (area.width < BOSS_BAR_WIDTH + 2 * GAUGE_WIDTH + 2)
        bar.y = area.y + GAUGE_SCORE_HEIGHT + GAUGE_MULTIPLIER_HEIGHT;
    if (find_middle(canvas, area, &bar))
        gauge_boss(world, canvas, bar);

    char wave[32];
    snprintf(wave, sizeof wave, "%s %d", modes[world->mode].wave_word, world->wave);
    Rect box = {0, area.y + area.height - text_height(FONT_SMALL), text_width(FONT_SMALL, wave),
                text_height(FONT_SMALL)};
    if (find_middle(canvas, area, &box))
        text_draw(canvas, (Point){box.x, box.y},
                  (TextStyle){.colour = COLOUR_MIST, .outline = true}, wave);
}
