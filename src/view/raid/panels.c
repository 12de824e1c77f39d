#include "view/raid/panels.h"

#include "game/modes/raid/raid.h"
#include "gfx/draw.h"
#include "gfx/sprite.h"
#include "gfx/text.h"
#include "view/hud/banner.h"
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
    ROUTE_HEIGHT = 7,
    STAGE_HEIGHT = 2 * GAUGE_HEIGHT + ROUTE_HEIGHT + 3, // with two lines for its title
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

void panels_draw_surround(const World *world, const ViewOptions *options, Canvas *canvas,
                          Rect playfield)
{
    (void)world;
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
    layout->to_beat = (Rect){windows[0].x, windows[0].y - WINDOW_GAP - TO_BEAT_HEIGHT, GAUGE_WIDTH,
                             TO_BEAT_HEIGHT};
    for (int number = 0; number < PLAYER_COUNT; number++)
        layout->hints[number] = layout->chains[number] =
            rect_moved(layout->footer, (Point){windows[number].x - windows[0].x, 0});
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
        // Until a second player joins, their window is the stage's.
        if (number == 1 && world->players[1].state == PLAYER_ABSENT) {
            gauge_invitation(world, canvas, 1, options->invitation,
                             (Point){at.x, at.y + PLAYER_HEIGHT + 2 * WINDOW_GAP});
            continue;
        }
        hud_face_player(options, canvas, number, windows[number]);
        hud_draw_score(world, options, canvas, number, at);
        if (player_is_in(&world->players[number])) {
            gauge_stores(world, canvas, number, (Point){at.x, at.y + SCORES_HEIGHT});
            gauge_heat(world, canvas, number, (Point){at.x, at.y + SCORES_HEIGHT + LINE});
        }
        hud_face_player(options, canvas, number, windows[number]);
    }
    gauge_boss(world, canvas,
               (Rect){playfield.x + 2 * WINDOW_GAP, options->safe_area.y + PADDING,
                      playfield.width - 4 * WINDOW_GAP, GAUGE_HEIGHT - 2});
}

// How far the stage has come, with a mark for each boss.
static void draw_route(const World *world, Canvas *canvas, Rect bar)
{
    const Stage *stage = raid_stage(world);
    const Entry *end = stage->entries + stage->entry_count;
    int length = 1;
    for (const Entry *entry = stage->entries; entry < end; entry++)
        length = int_max(length, entry->tick);
    gauge_bar(canvas, bar, world->raid.clock, length, COLOUR_SILVER);
    for (const Entry *entry = stage->entries; entry < end; entry++)
        if (raid_kind(entry->kind)->boss)
            draw_fill(canvas,
                      (Rect){bar.x + 1 + (bar.width - 4) * entry->tick / length, bar.y - 1, 2,
                             bar.height + 2},
                      paint_solid(COLOUR_THREAT_LIGHT));
}

// What the bonus at the end of the stage will be paid for. The labels are kept with the empty
// window, and the values are drawn on each frame.
static void draw_tally(const World *world, Canvas *canvas, Rect window, bool labels)
{
    const RaidTally *tally = &world->raid.tally;
    const TallyRow rows[] = {
        {"LURES", tally->lures, ""},
        {"CHAIN", tally->best_chain, ""},
        {"LOST", tally->ships_lost, ""},
        {"KILLS", int_min(100 * tally->destroyed / int_max(tally->sent, 1), 100), "%"},
    };
    canvas_reserve(canvas, window);
    if (labels)
        text_draw(canvas, (Point){rect_centre(window).x, window.y},
                  (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_MIST},
                  world->raid.endless ? "SO FAR" : "THIS STAGE");
    // An endless raid does not count its enemies.
    for (int i = 0; i < COUNT_OF(rows) - world->raid.endless; i++) {
        int y = window.y + 2 + (i + 1) * LINE;
        if (labels)
            text_draw(canvas, (Point){window.x, y}, (TextStyle){.colour = COLOUR_SILVER},
                      rows[i].label);
        else
            text_printf(canvas, (Point){window.x + window.width, y},
                        (TextStyle){.align = ALIGN_RIGHT, .colour = COLOUR_WHITE}, "%d%s",
                        rows[i].value, rows[i].unit);
    }
}

// Above the first player's window. Empty if there is no room, or no stage.
static Rect place_stage(const World *world, const ViewOptions *options, Rect below)
{
    int room = below.y - TO_BEAT_HEIGHT - WINDOW_GAP - options->safe_area.y;
    if (world->raid.endless || room < STAGE_HEIGHT + 2 * WINDOW_GAP)
        return (Rect){0};
    return (Rect){below.x, options->safe_area.y + (room - STAGE_HEIGHT) / 2, GAUGE_WIDTH,
                  STAGE_HEIGHT};
}

void panels_draw_stage_surround(const World *world, const ViewOptions *options, Canvas *canvas,
                                Rect playfield)
{
    panels_draw_surround(world, options, canvas, playfield);
    Rect windows[PLAYER_COUNT];
    if (!place_windows(windows, playfield, options))
        return;
    draw_recess(canvas, windows[1]);
    draw_tally(world, canvas, windows[1], true); // a second player's window hides it
    Rect window = place_stage(world, options, windows[0]);
    if (!rect_is_empty(window))
        draw_recess(canvas, window);
}

void panels_draw_stage(const World *world, const ViewOptions *options, Canvas *canvas,
                       Rect playfield)
{
    Rect windows[PLAYER_COUNT];
    if (!place_windows(windows, playfield, options))
        return;
    if (world->players[1].state == PLAYER_ABSENT)
        draw_tally(world, canvas, windows[1], false);
    Rect window = place_stage(world, options, windows[0]);
    if (rect_is_empty(window))
        return;
    const char *title = raid_stage(world)->title;
    int spare = int_max(2 * GAUGE_HEIGHT - text_wrapped_height(FONT_SMALL, GAUGE_WIDTH, title), 0);
    text_draw_wrapped(canvas, (Rect){window.x, window.y + spare / 2, GAUGE_WIDTH, 2 * GAUGE_HEIGHT},
                      (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_MIST}, title);
    draw_route(world, canvas,
               (Rect){window.x, window.y + STAGE_HEIGHT - ROUTE_HEIGHT, GAUGE_WIDTH, ROUTE_HEIGHT});
}
