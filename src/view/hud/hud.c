#include "view/hud/hud.h"

#include "game/rules/ruleset.h"
#include "gfx/text.h"
#include "view/hud/gauges.h"
#include "view/hud/hints.h"
#include "view/palette.h"

#include <stdio.h>

enum {
    MARGIN_PIXELS = 3,
    HIGH_SCORE_WIDTH = 52,
    BOSS_BAR_WIDTH = 160,
    BOSS_BAR_HEIGHT = 8,
    // From the top: under the boss's bar or, on a narrow screen, under the corners too.
    BANNER_DROP_PIXELS = 34,
    NARROW_BANNER_DROP_PIXELS = 48,
    NARROW_WIDTH = 420,
    ASSISTS_TICKS = SECONDS(4),
};

void hud_face_player(const ViewOptions *options, Canvas *canvas, int number, Rect box)
{
    if (!options->cocktail || number != 1)
        return;
    // Outlines reach a pixel beyond the gauges.
    canvas_turn(canvas, rect_inset(box, -1));
    canvas_reserve(canvas, box);
}

void hud_draw_score(const World *world, const ViewOptions *options, Canvas *canvas, int number,
                    Point at)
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
    if (world_game(world)->timed_ticks == 0)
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
    hud_draw_score(world, options, canvas, number, (Point){x, top.y});
    hud_face_player(options, canvas, number, top);
    if (!player_is_in(&world->players[number]))
        return;
    Rect foot = {x, area.y + area.height - 2 * GAUGE_HEIGHT, GAUGE_WIDTH, 2 * GAUGE_HEIGHT};
    hud_face_player(options, canvas, number, foot);
    gauge_stores(world, canvas, number, (Point){x, foot.y});
    gauge_heat(world, canvas, number, (Point){x, foot.y + GAUGE_HEIGHT + 1});
    hud_face_player(options, canvas, number, foot);
}

// Centres `box`, and slides it clear of the corners on a narrow screen.
static bool find_middle(const Canvas *canvas, Rect area, Rect *box)
{
    box->x = rect_centre(area).x - box->width / 2;
    return canvas_find_room(canvas, box, area, area.height / 3);
}

WordLayout hud_layout(Rect playfield, Rect safe_area)
{
    // Words use all of the safe area if the playfield is too small for a sentence.
    Rect area = rect_intersect(playfield, safe_area);
    if (area.width < HUD_SIDE_MIN || area.height < HUD_SIDE_MIN)
        area = safe_area;
    area = rect_inset(area, MARGIN_PIXELS);
    Rect all = rect_inset(safe_area, MARGIN_PIXELS);
    int drop = all.width < NARROW_WIDTH ? NARROW_BANNER_DROP_PIXELS : BANNER_DROP_PIXELS;
    Rect corner = {all.x, all.y, GAUGE_WIDTH, all.height - HUD_FOOT_HEIGHT};
    Rect half = {all.x, all.y, all.width / 2 - MARGIN_PIXELS, corner.height};
    // The score to beat slides under a clock. The narrowest screens have no room for it.
    Rect between = {all.x + GAUGE_WIDTH, all.y, all.width - 2 * GAUGE_WIDTH,
                    GAUGE_SCORE_HEIGHT + HUD_TO_BEAT_HEIGHT + 2};
    return (WordLayout){
        playfield,
        .banner = {area.x, area.y + drop, area.width, area.height - drop},
        .footer = all,
        .hints = {half, rect_moved(half, (Point){all.width - half.width, 0})},
        .chains = {corner, rect_moved(corner, (Point){all.width - GAUGE_WIDTH, 0})},
        .to_beat = between.width >= HIGH_SCORE_WIDTH ? between : (Rect){0},
    };
}

// The next score to beat or, if there is none, the greatest so far.
static void draw_to_beat(const World *world, const ViewOptions *options, Canvas *canvas,
                         const WordLayout *layout)
{
    int best =
        int_max(options->high_score, int_max(world->players[0].score, world->players[1].score));
    const char *label = options->score_to_beat ? "TO BEAT" : "HI-SCORE";
    char digits[16];
    snprintf(digits, sizeof digits, "%06d", options->score_to_beat ? options->score_to_beat : best);
    Rect area = layout->to_beat;
    int width = int_max(text_width(FONT_SMALL, label), text_width(FONT_SMALL, digits));
    Rect box = {rect_centre(area).x - width / 2, area.y, width, HUD_TO_BEAT_HEIGHT};
    if (!canvas_find_room(canvas, &box, area, area.height))
        return;
    canvas_reserve(canvas, box);
    TextStyle style = {.align = ALIGN_CENTRE,
                       .colour = COLOUR_SILVER,
                       .outline = true,
                       .fade = layout_fade(layout, world, box)};
    if (style.fade == OPAQUE)
        return;
    Point at = {rect_centre(area).x, box.y};
    text_draw(canvas, at, style, label);
    style.colour = COLOUR_MIST;
    text_draw(canvas, (Point){at.x, at.y + text_height(FONT_SMALL)}, style, digits);
}

static void draw_footer(const World *world, const ViewOptions *options, Canvas *canvas,
                        const WordLayout *layout)
{
    const Mode *mode = &modes[world->mode];
    TextStyle style = {.align = ALIGN_CENTRE, .colour = COLOUR_WHITE, .outline = true};
    char text[32];
    if (options->seconds_left > 0) {
        snprintf(text, sizeof text, "TIME %d", options->seconds_left);
        style.font = FONT_LARGE;
    } else if (world->overtime && !world->over) {
        snprintf(text, sizeof text, "OVERTIME: NO POINTS");
    } else if (options->assists && world->tick < ASSISTS_TICKS) {
        snprintf(text, sizeof text, "%s", options->assists);
        style.colour = COLOUR_CYAN;
    } else if (!mode->practice && mode->ships_min == 1) {
        snprintf(text, sizeof text, "%s %d", mode->wave_word, world->wave);
        style.colour = COLOUR_SILVER;
    } else {
        return;
    }
    Rect area = layout->footer;
    int width = int_min(text_width(style.font, text), area.width);
    int height = text_wrapped_height(style.font, width, text);
    Rect box = {rect_centre(area).x - width / 2, area.y + area.height - height, width, height};
    if (!canvas_find_room(canvas, &box, area, area.height))
        return;
    canvas_reserve(canvas, box);
    style.fade = layout_fade(layout, world, box);
    if (style.fade < OPAQUE)
        text_draw_wrapped(canvas, box, style, text);
}

void hud_draw_words(const View *view, const World *world, const ViewOptions *options,
                    Canvas *canvas, const WordLayout *layout)
{
    if (!modes[world->mode].practice && modes[world->mode].ships_min == 1)
        draw_to_beat(world, options, canvas, layout);
    draw_footer(world, options, canvas, layout);
    for (int number = 0; number < PLAYER_COUNT; number++) {
        // The lesson's card names each control when it is wanted.
        if (options->hints && !world->truce && !view_scene(view)->draw_message)
            hints_draw(view, world, number, canvas, layout);
        notices_draw_chain(&view->notices, world, number, canvas, layout);
    }
}

void hud_draw(const World *world, const ViewOptions *options, Canvas *canvas, Rect area)
{
    area = rect_inset(area, MARGIN_PIXELS);
    for (int number = 0; number < PLAYER_COUNT; number++)
        draw_player(world, options, canvas, area, number);

    Rect bar = {0, area.y + 2 * GAUGE_HEIGHT, BOSS_BAR_WIDTH, BOSS_BAR_HEIGHT};
    Rect clock = {0, area.y, text_width(FONT_LARGE, "0:00"), GAUGE_SCORE_HEIGHT};
    if (world_game(world)->timed_ticks > 0 && find_middle(canvas, area, &clock))
        gauge_clock(world, canvas, (Point){rect_centre(area).x - GAUGE_WIDTH / 2, clock.y});
    // Under where a multiplier would be, so that it does not jump when one comes.
    if (area.width < BOSS_BAR_WIDTH + 2 * GAUGE_WIDTH + 2)
        bar.y = area.y + GAUGE_SCORE_HEIGHT + GAUGE_MULTIPLIER_HEIGHT;
    if (find_middle(canvas, area, &bar))
        gauge_boss(world, canvas, bar);
}
