#include "view/hud.h"

#include "gfx/text.h"
#include "view/gauges.h"
#include "view/palette.h"

enum {
    MARGIN_PIXELS = 3,
    BOSS_BAR_WIDTH = 160,
    BOSS_BAR_HEIGHT = 8,
};

static void draw_player(const World *world, const ViewOptions *options, Canvas *canvas, Rect area,
                        int number)
{
    PlayerState state = world->players[number].state;
    int x = number == 0 ? area.x : area.x + area.width - GAUGE_WIDTH;
    int y = area.y;
    if (state != PLAYER_ABSENT) {
        gauge_score(world, canvas, number, (Point){x, y});
        y += GAUGE_SCORE_HEIGHT;
    }
    if (state == PLAYER_ABSENT || state == PLAYER_OUT) {
        gauge_invitation(world, canvas, number, options->invitation, (Point){x, y});
        return;
    }
    gauge_ships(world, canvas, number, (Point){x, y});
    gauge_multiplier(world, canvas, number, (Point){x + GAUGE_WIDTH - GAUGE_MULTIPLIER_WIDTH, y});
    int bottom = area.y + area.height;
    gauge_stores(world, canvas, number, (Point){x, bottom - 2 * GAUGE_HEIGHT});
    gauge_heat(world, canvas, number, (Point){x, bottom - GAUGE_HEIGHT + 1});
}

void hud_draw_overtime(const World *world, Canvas *canvas, Rect area)
{
    if (!world->overtime || world->over)
        return;
    int y = area.y + area.height - HUD_FOOT_HEIGHT - text_line_height(FONT_SMALL);
    text_draw(canvas, (Point){rect_centre(area).x, y},
              (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_ORANGE, .outline = true},
              "OVERTIME: NO POINTS");
}

void hud_draw(const World *world, const ViewOptions *options, Canvas *canvas, Rect area)
{
    area = rect_inset(area, MARGIN_PIXELS);
    for (int number = 0; number < PLAYER_COUNT; number++)
        draw_player(world, options, canvas, area, number);

    bool narrow = area.width < BOSS_BAR_WIDTH + 2 * GAUGE_WIDTH;
    int middle = rect_centre(area).x;
    gauge_high_score(world, canvas, options->high_score, (Point){middle - GAUGE_WIDTH / 2, area.y});
    gauge_boss(
        world, canvas,
        (Rect){middle - BOSS_BAR_WIDTH / 2,
               area.y + (narrow ? GAUGE_SCORE_HEIGHT + GAUGE_MULTIPLIER_HEIGHT : 2 * GAUGE_HEIGHT),
               BOSS_BAR_WIDTH, BOSS_BAR_HEIGHT});
    text_printf(canvas, (Point){middle, area.y + area.height - text_height(FONT_SMALL)},
                (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_SILVER, .outline = true},
                "%s %d", modes[world->mode].wave_word, world->wave);
}
