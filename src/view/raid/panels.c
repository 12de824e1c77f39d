#include "view/raid/panels.h"

#include "game/raid/raid.h"
#include "gfx/draw.h"
#include "gfx/text.h"
#include "gfx/tiles.h"
#include "view/gauges.h"
#include "view/hud.h"
#include "view/light.h"
#include "view/palette.h"

// Pixels.
enum {
    PADDING = 4,
    WINDOW_WIDTH = GAUGE_WIDTH + 2 * PADDING,
    PANEL_WIDTH_MIN = WINDOW_WIDTH + 2 * PADDING,
    WINDOW_GAP = 8,
    LINE = GAUGE_HEIGHT + 2,
    PLAYER_HEIGHT = GAUGE_SCORE_HEIGHT + 3 * LINE + 2,
    SCOPE_HEIGHT = 76,
    STATUS_HEIGHT = 2 * LINE - 4,
    STACK_HEIGHT = PLAYER_HEIGHT + SCOPE_HEIGHT + STATUS_HEIGHT + 6 * PADDING + 2 * WINDOW_GAP,
    SCOPE_GRID = 12,
};

// A recess in the bulkhead, with room for something that high. Moves `at` on past it.
static Rect next_window(Canvas *canvas, Point *at, int height)
{
    Rect glass = {at->x, at->y, WINDOW_WIDTH, height + 2 * PADDING};
    draw_outline(canvas, rect_inset(glass, -2), paint_solid(COLOUR_INK));
    draw_outline(canvas, rect_inset(glass, -1), paint_solid(COLOUR_SLATE));
    draw_fill(canvas, (Rect){glass.x, glass.y + glass.height, glass.width, 1},
              paint_solid(COLOUR_STEEL));
    draw_fill(canvas, glass, paint_solid(COLOUR_INK));
    at->y += glass.height + WINDOW_GAP;
    return rect_inset(glass, PADDING);
}

static void draw_player(const World *world, const ViewOptions *options, Canvas *canvas, int number,
                        Rect window)
{
    Point at = {window.x, window.y};
    PlayerState state = world->players[number].state;
    if (state != PLAYER_ABSENT)
        gauge_score(world, canvas, number, at);
    at.y += GAUGE_SCORE_HEIGHT + 2;
    if (state == PLAYER_ABSENT || state == PLAYER_OUT) {
        gauge_invitation(world, canvas, number, options->invitation, at);
        return;
    }
    gauge_lives(world, canvas, number, at);
    gauge_stores(world, canvas, number, (Point){at.x, at.y + LINE});
    gauge_heat(world, canvas, number, (Point){at.x, at.y + 2 * LINE});
}

static void draw_graticule(Canvas *canvas, Rect window, const char *label)
{
    for (int x = 0; x <= window.width; x += SCOPE_GRID)
        for (int y = 0; y <= window.height; y += SCOPE_GRID)
            draw_pixel(canvas, (Point){window.x + x, window.y + y}, paint_solid(COLOUR_DUSK));
    text_draw(canvas, (Point){window.x, window.y}, (TextStyle){.colour = COLOUR_SLATE}, label);
}

// The field as a seeker sees it.
static void draw_thermal_scope(const World *world, Canvas *canvas, Rect window)
{
    draw_graticule(canvas, window, "THERMAL");
    Viewport saved = canvas_enter(canvas, window);
    FOR_EACH_ACTOR (const Actor, actor, world) {
        if (actor->heat <= 0 && actor->role != ROLE_SHIP)
            continue;
        Point at = {fixed_floor(actor->at.x) * window.width / world->playfield.width,
                    fixed_floor(actor->at.y) * window.height / world->playfield.height};
        int heat = int_min(actor->heat, HEAT_MAX);
        light_glow(canvas, SPRITE_GLOW_SMALL, at, light_of_heat(heat), 120 + heat / 8);
        draw_pixel(canvas, at,
                   paint_solid(actor->role == ROLE_SHIP ? COLOUR_WHITE : light_of_heat(heat)));
    }
    canvas->viewport = saved;
}

static void draw_route(const World *world, Canvas *canvas, Rect window)
{
    const RaidState *raid = &world->raid;
    draw_graticule(canvas, window, "ROUTE");
    int stops = raid->endless ? 1 : raid->campaign.stage_count;
    Point last = {0};
    for (int stop = 0; stop < stops; stop++) {
        Point at = {window.x + window.width / 2 + (stop % 2 ? 2 : -1) * SCOPE_GRID,
                    window.y + window.height - SCOPE_GRID * (stop + 1) + 2};
        Colour colour = stop < raid->stage ? COLOUR_LEAF : COLOUR_STEEL;
        if (stop > 0)
            draw_line(canvas, last, at,
                      paint_solid(stop <= raid->stage ? COLOUR_GREEN : COLOUR_DUSK));
        draw_disc(canvas, at, 2, paint_solid(stop == raid->stage ? COLOUR_AMBER : colour));
        if (stop == raid->stage && light_blink(world->tick, SECONDS(1)))
            draw_circle(canvas, at, 5, paint_solid(COLOUR_ORANGE));
        last = at;
    }
}

static void draw_stage_number(const World *world, Canvas *canvas, Rect window)
{
    Point at = {rect_centre(window).x, window.y};
    text_draw(canvas, at, (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_STEEL},
              world->raid.endless ? "ENDLESS" : "STAGE");
    text_printf(canvas, (Point){at.x, at.y + LINE - 2},
                (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_AMBER}, "%d", world->wave);
}

static void draw_panel(const World *world, const ViewOptions *options, Canvas *canvas, int number,
                       Rect room)
{
    Point at = {room.x + (room.width - WINDOW_WIDTH) / 2,
                room.y + (room.height - STACK_HEIGHT) / 2};
    draw_player(world, options, canvas, number, next_window(canvas, &at, PLAYER_HEIGHT));
    Rect scope = next_window(canvas, &at, SCOPE_HEIGHT);
    Rect status = next_window(canvas, &at, STATUS_HEIGHT);
    if (number == 0) {
        draw_thermal_scope(world, canvas, scope);
        gauge_high_score(world, canvas, options->high_score, (Point){status.x, status.y});
    } else {
        draw_route(world, canvas, scope);
        draw_stage_number(world, canvas, status);
    }
}

static void draw_bulkheads(Canvas *canvas, Rect playfield)
{
    int right = playfield.x + playfield.width;
    tiles_repeat(canvas, SPRITE_BULKHEAD, 0, (Rect){0, 0, playfield.x, canvas->height},
                 (Point){2 - playfield.x, 0});
    tiles_repeat(canvas, SPRITE_BULKHEAD, 0,
                 (Rect){right, 0, canvas->width - right, canvas->height}, (Point){-2, 0});
    draw_outline(canvas, rect_inset(playfield, -1), paint_solid(COLOUR_INK));
    draw_outline(canvas, rect_inset(playfield, -2), paint_solid(COLOUR_STEEL));
}

void panels_draw(const World *world, const ViewOptions *options, Canvas *canvas, Rect playfield)
{
    draw_bulkheads(canvas, playfield);
    Rect safe = options->safe_area;
    Rect left = {safe.x, safe.y, playfield.x - safe.x, safe.height};
    Rect right = {playfield.x + playfield.width, safe.y, left.width, safe.height};
    if (left.width < PANEL_WIDTH_MIN) {
        hud_draw(world, options, canvas, safe);
        return;
    }
    draw_panel(world, options, canvas, 0, left);
    draw_panel(world, options, canvas, 1, right);
    gauge_boss(world, canvas,
               (Rect){playfield.x + 2 * WINDOW_GAP, safe.y + PADDING,
                      playfield.width - 4 * WINDOW_GAP, GAUGE_HEIGHT - 2});
}
