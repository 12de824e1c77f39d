#include "view/raid/panels.h"

#include "gfx/draw.h"
#include "gfx/sprite.h"
#include "view/hud/gauges.h"
#include "view/hud/hud.h"
#include "view/palette.h"

// Pixels.
enum {
    PADDING = 4,
    WINDOW_WIDTH = GAUGE_WIDTH + 2 * PADDING,
    PANEL_WIDTH_MIN = WINDOW_WIDTH + 2 * PADDING,
    WINDOW_GAP = 8,
    LINE = GAUGE_HEIGHT + 2,
    SCORES_HEIGHT = GAUGE_SCORE_HEIGHT + GAUGE_MULTIPLIER_HEIGHT + 2,
    PLAYER_HEIGHT = SCORES_HEIGHT + 2 * LINE - 3,
    TO_BEAT_HEIGHT = 2 * LINE - 4,
    CHAIN_HEIGHT = 38,
};

// The insides of the players' windows, clear of a touch screen's
// buttons. False if the sides are too narrow for them.
static bool place_windows(Rect windows[PLAYER_COUNT], Rect playfield, const ViewOptions *options)
{
    Rect safe = options->safe_area;
    int room = playfield.x - safe.x;
    int top = safe.y + (safe.height - PLAYER_HEIGHT) / 2;
    if (!rect_is_empty(options->covered))
        top = int_clamp(options->covered.y - PLAYER_HEIGHT - WINDOW_GAP,
                        safe.y + TO_BEAT_HEIGHT + 2 * WINDOW_GAP, top);
    int gap = (room - GAUGE_WIDTH) / 2;
    windows[0] = (Rect){playfield.x - gap - GAUGE_WIDTH, top, GAUGE_WIDTH, PLAYER_HEIGHT};
    windows[1] = (Rect){playfield.x + playfield.width + gap, top, GAUGE_WIDTH, PLAYER_HEIGHT};
    return room >= PANEL_WIDTH_MIN;
}

static void draw_bulkheads(Canvas *canvas, Rect playfield)
{
    int right = playfield.x + playfield.width;
    tiles_draw(canvas, SPRITE_BULKHEAD, (Rect){0, 0, playfield.x, canvas->height},
               (Point){2 - playfield.x, 0});
    tiles_draw(canvas, SPRITE_BULKHEAD, (Rect){right, 0, canvas->width - right, canvas->height},
               (Point){-2, 0});
    draw_outline(canvas, rect_inset(playfield, -1), paint_solid(COLOUR_INK));
    draw_outline(canvas, rect_inset(playfield, -2), paint_solid(COLOUR_STEEL));
}

static void draw_recess(Canvas *canvas, Rect window)
{
    Rect glass = rect_inset(window, -PADDING);
    draw_outline(canvas, rect_inset(glass, -2), paint_solid(COLOUR_INK));
    draw_outline(canvas, rect_inset(glass, -1), paint_solid(COLOUR_SLATE));
    draw_fill(canvas, (Rect){glass.x, glass.y + glass.height, glass.width, 1},
              paint_solid(COLOUR_STEEL));
    draw_fill(canvas, glass, paint_solid(COLOUR_INK));
}

void panels_draw_surround(Canvas *canvas, Rect playfield, const ViewOptions *options)
{
    draw_bulkheads(canvas, playfield);
    Rect windows[PLAYER_COUNT];
    if (place_windows(windows, playfield, options))
        draw_recess(canvas, windows[0]);
}

void panels_place_words(WordLayout *layout, const ViewOptions *options)
{
    Rect windows[PLAYER_COUNT];
    if (!place_windows(windows, layout->playfield, options))
        return;
    Rect safe = options->safe_area;
    int width = layout->playfield.x - safe.x - 2 * PADDING;
    int below = windows[0].y + PLAYER_HEIGHT + WINDOW_GAP;
    int bottom = safe.y + safe.height - PADDING;
    layout->aside = (Rect){rect_centre(windows[1]).x - width / 2, safe.y + WINDOW_GAP, width,
                           windows[1].y - safe.y - 2 * WINDOW_GAP};
    layout->footer = (Rect){rect_centre(windows[0]).x - width / 2, below, width, bottom - below};
    for (int number = 0; number < PLAYER_COUNT; number++)
        layout->chains[number] =
            (Rect){windows[number].x, below, GAUGE_WIDTH, int_min(CHAIN_HEIGHT, bottom - below)};
}

void panels_draw(const World *world, const ViewOptions *options, Canvas *canvas, Rect playfield)
{
    Rect windows[PLAYER_COUNT];
    if (!place_windows(windows, playfield, options)) {
        hud_draw(world, options, canvas, options->safe_area);
        return;
    }
    if (world->players[1].state != PLAYER_ABSENT)
        draw_recess(canvas, windows[1]);
    for (int number = 0; number < PLAYER_COUNT; number++) {
        Point at = {windows[number].x, windows[number].y};
        hud_face_player(options, canvas, number, windows[number]);
        hud_draw_score(world, options, canvas, number, at);
        if (player_is_in(&world->players[number])) {
            gauge_stores(world, canvas, number, (Point){at.x, at.y + SCORES_HEIGHT});
            gauge_heat(world, canvas, number, (Point){at.x, at.y + SCORES_HEIGHT + LINE});
        }
        hud_face_player(options, canvas, number, windows[number]);
    }
    gauge_high_score(world, canvas, options->high_score, options->score_to_beat,
                     (Point){windows[0].x, windows[0].y - WINDOW_GAP - TO_BEAT_HEIGHT});
    gauge_boss(world, canvas,
               (Rect){playfield.x + 2 * WINDOW_GAP, options->safe_area.y + PADDING,
                      playfield.width - 4 * WINDOW_GAP, GAUGE_HEIGHT - 2});
}
