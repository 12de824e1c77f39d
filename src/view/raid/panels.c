#include "view/raid/panels.h"

#include "game/modes/raid/raid.h"
#include "gfx/draw.h"
#include "gfx/sprite.h"
#include "gfx/text.h"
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

// The insides of the windows in one player's side.
typedef struct {
    Rect player, scope, status;
} Panel;

// Moves `at` on past it.
static Rect next_window(Point *at, int height)
{
    Rect window = {at->x + PADDING, at->y + PADDING, GAUGE_WIDTH, height};
    at->y += height + 2 * PADDING + WINDOW_GAP;
    return window;
}

// False if the sides are too narrow for them.
static bool place_panels(Panel panels[PLAYER_COUNT], Rect playfield, const ViewOptions *options)
{
    Rect safe = options->safe_area;
    int room = playfield.x - safe.x;
    for (int number = 0; number < PLAYER_COUNT; number++) {
        int left = number == 0 ? safe.x : playfield.x + playfield.width;
        Point at = {left + (room - WINDOW_WIDTH) / 2, safe.y + (safe.height - STACK_HEIGHT) / 2};
        panels[number].player = next_window(&at, PLAYER_HEIGHT);
        // The scope makes way for a touch screen's buttons.
        bool covered = !rect_is_empty(
            rect_intersect(options->covered, (Rect){at.x, safe.y, WINDOW_WIDTH, safe.height}));
        panels[number].scope = covered ? (Rect){0} : next_window(&at, SCOPE_HEIGHT);
        panels[number].status = next_window(&at, STATUS_HEIGHT);
    }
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

static void draw_graticule(Canvas *canvas, Rect window, const char *label)
{
    for (int x = 0; x <= window.width; x += SCOPE_GRID)
        for (int y = 0; y <= window.height; y += SCOPE_GRID)
            draw_pixel(canvas, (Point){window.x + x, window.y + y}, paint_solid(COLOUR_DUSK));
    text_draw(canvas, (Point){window.x, window.y}, (TextStyle){.colour = COLOUR_SLATE}, label);
}

void panels_draw_surround(Canvas *canvas, Rect playfield, const ViewOptions *options)
{
    draw_bulkheads(canvas, playfield);
    Panel panels[PLAYER_COUNT];
    if (!place_panels(panels, playfield, options))
        return;
    for (int number = 0; number < PLAYER_COUNT; number++) {
        draw_recess(canvas, panels[number].player);
        draw_recess(canvas, panels[number].status);
        if (rect_is_empty(panels[number].scope))
            continue;
        draw_recess(canvas, panels[number].scope);
        draw_graticule(canvas, panels[number].scope, number == 0 ? "THERMAL" : "ROUTE");
    }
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

// The field as a seeker sees it.
static void draw_thermal_scope(const World *world, Canvas *canvas, Rect window)
{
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

static void draw_route(const World *world, Canvas *canvas, Rect window, Route route)
{
    Point last = {0};
    for (int stop = 0; stop < route.stops; stop++) {
        Point at = {window.x + window.width / 2 + (stop % 2 ? 2 : -1) * SCOPE_GRID,
                    window.y + window.height - SCOPE_GRID * (stop + 1) + 2};
        Colour colour = stop < route.stop ? COLOUR_LEAF : COLOUR_STEEL;
        if (stop > 0)
            draw_line(canvas, last, at,
                      paint_solid(stop <= route.stop ? COLOUR_GREEN : COLOUR_DUSK));
        draw_disc(canvas, at, 2, paint_solid(stop == route.stop ? COLOUR_AMBER : colour));
        if (stop == route.stop && light_blink(world->tick, SECONDS(1)))
            draw_circle(canvas, at, 5, paint_solid(COLOUR_ORANGE));
        last = at;
    }
}

static void draw_stage_number(const World *world, Canvas *canvas, Rect window, Route route)
{
    Point at = {rect_centre(window).x, window.y};
    text_draw(canvas, at, (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_STEEL},
              route.endless ? "ENDLESS" : "STAGE");
    text_printf(canvas, (Point){at.x, at.y + LINE - 2},
                (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_AMBER}, "%d", world->wave);
}

void panels_draw(const World *world, const ViewOptions *options, Canvas *canvas, Rect playfield,
                 Route route)
{
    Rect safe = options->safe_area;
    Panel panels[PLAYER_COUNT];
    if (!place_panels(panels, playfield, options)) {
        hud_draw(world, options, canvas, safe);
        return;
    }
    for (int number = 0; number < PLAYER_COUNT; number++) {
        hud_face_player(options, canvas, number, panels[number].player);
        draw_player(world, options, canvas, number, panels[number].player);
        hud_face_player(options, canvas, number, panels[number].player);
    }
    draw_thermal_scope(world, canvas, panels[0].scope);
    gauge_high_score(world, canvas, options->high_score,
                     (Point){panels[0].status.x, panels[0].status.y});
    if (!rect_is_empty(panels[1].scope))
        draw_route(world, canvas, panels[1].scope, route);
    draw_stage_number(world, canvas, panels[1].status, route);
    gauge_boss(world, canvas,
               (Rect){playfield.x + 2 * WINDOW_GAP, safe.y + PADDING,
                      playfield.width - 4 * WINDOW_GAP, GAUGE_HEIGHT - 2});
}
