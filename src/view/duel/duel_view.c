// How Duel looks: a sky for each arena, the fence, and a balance that shows who the swarm is after.
#include "game/modes/duel/duel.h"
#include "gfx/draw.h"
#include "gfx/text.h"
#include "view/duel/tape.h"
#include "view/effects/light.h"
#include "view/effects/stars.h"
#include "view/hud/gauges.h"
#include "view/hud/hud.h"
#include "view/palette.h"
#include "view/scene.h"

#include <stdio.h>
#include <string.h>

enum {
    MARGIN_PIXELS = 3,
    NOZZLE_PIXELS = 6,
    LAMP_PIXELS = 5, // a round's lamp, from its middle
    LAMP_GAP_PIXELS = 12,
    BALANCE_WIDTH = 61,
    BALANCE_HEIGHT = 7,
    POST_GAP_PIXELS = 12, // along the fence
    POST_PIXELS = 5,
    PREPARING_TICKS = 30, // from unpacking one sky to the next
    REPLAY_SEMITONES = -12,
};

static const Vec star_drift = {FIXED_RATIO(1, 16), FIXED_RATIO(-1, 32)};

static const struct {
    SpriteId cloud, landmark;
    int x_percent, y_percent; // of the landmark
} skies[ARENA_COUNT] = {
    [ARENA_GATE] = {SPRITE_NEBULA_VIOLET, SPRITE_GATE, 50, 50},
    [ARENA_MOON] = {SPRITE_NEBULA_TEAL, SPRITE_SHATTERED_MOON, 26, 36},
    [ARENA_ECLIPSE] = {SPRITE_NEBULA_TEAL, SPRITE_ECLIPSE, 50, 50},
    [ARENA_FOUNDRY] = {SPRITE_NEBULA_VIOLET, SPRITE_FOUNDRY, 50, 50},
    [ARENA_HORIZON] = {SPRITE_NEBULA_VIOLET, SPRITE_BLACK_HOLE, 50, 50},
};

// The sky is dark beyond the fence, whose posts march round while it closes.
static void draw_fence(const World *world, Canvas *canvas)
{
    if (world->duel.closed_permille == 0)
        return;
    Point inset = arena_inset(world);
    int width = world->playfield.width;
    int height = world->playfield.height;
    Rect inside = {inset.x, inset.y, width - 2 * inset.x, height - 2 * inset.y};
    const Rect beyond[] = {{0, 0, width, inset.y},
                           {0, height - inset.y, width, inset.y},
                           {0, inset.y, inset.x, inside.height},
                           {width - inset.x, inset.y, inset.x, inside.height}};
    for (int i = 0; i < COUNT_OF(beyond); i++)
        draw_dim(canvas, beyond[i], 2);
    Paint post = paint_solid(COLOUR_STEEL);
    int march = world->truce ? 0 : world->duel.phase_ticks / 3 % POST_GAP_PIXELS;
    for (int along = march; along < inside.width; along += POST_GAP_PIXELS) {
        draw_fill(canvas, (Rect){inset.x + along, inset.y - POST_PIXELS, 1, POST_PIXELS}, post);
        draw_fill(canvas, (Rect){width - 1 - inset.x - along, height - inset.y, 1, POST_PIXELS},
                  post);
    }
    for (int along = march; along < inside.height; along += POST_GAP_PIXELS) {
        draw_fill(canvas, (Rect){width - inset.x, inset.y + along, POST_PIXELS, 1}, post);
        draw_fill(canvas,
                  (Rect){inset.x - POST_PIXELS, height - 1 - inset.y - along, POST_PIXELS, 1},
                  post);
    }
    draw_outline(canvas, rect_inset(inside, -1), post);
    draw_outline(canvas, inside, paint_solid(COLOUR_MIST));
}

// After the match, the replay goes round behind the results.
static int replay_ticks(const World *world)
{
    return world->duel.phase_ticks % DUEL_REPLAY_TICKS;
}

// A replay is a close-up, with the hit in its middle.
static Point camera_shift(const View *view, const World *world)
{
    if (world->duel.phase != DUEL_REPLAY)
        return (Point){0};
    const Tape *tape = SCENE_STATE(const Tape, view);
    return (Point){world->playfield.width / 2 - tape->hit.x,
                   world->playfield.height / 2 - tape->hit.y};
}

static Sky sky_of(const View *view, const World *world)
{
    int width = world->playfield.width;
    int height = world->playfield.height;
    int arena = world->duel.arena;
    Point landmark = {int_percent(width, skies[arena].x_percent),
                      int_percent(height, skies[arena].y_percent)};
    return (Sky){{{skies[arena].cloud, {width * 3 / 4, height * 2 / 3}, true},
                  {skies[arena].landmark, landmark, true}},
                 OPAQUE,
                 star_drift,
                 camera_shift(view, world)};
}

// Any arena may be next, and its first frame has enough to do without unpacking its sky.
static void prepare_skies(uint32_t tick)
{
    if (tick % PREPARING_TICKS != PREPARING_TICKS - 1)
        return;
    sprite_prepare(skies[tick / PREPARING_TICKS % ARENA_COUNT].cloud, 0);
    sprite_prepare(skies[tick / PREPARING_TICKS % ARENA_COUNT].landmark, 0);
}

static void draw_backdrop(const View *view, const World *world, Canvas *canvas)
{
    if (world->duel.phase != DUEL_REPLAY) {
        draw_fence(world, canvas);
        prepare_skies(world->tick);
        return;
    }
    const Tape *tape = SCENE_STATE(const Tape, view);
    Rect field = {0, 0, world->playfield.width, world->playfield.height};
    Viewport whole = canvas_shift(canvas, camera_shift(view, world));
    draw_fence(world, canvas);
    tape_draw(tape, canvas, replay_ticks(world));
    canvas->viewport = whole;
    canvas_magnify(canvas, field);
}

// The rules do not know who flies a ship, so their caption calls a bot by its number.
static void name_bot(Banner *banner, const World *world, int bots)
{
    int bot = bots >> 1;
    if (bots && world->caption.is_result && strchr(banner->headline, '1' + bot) &&
        strcmp(banner->headline, world->caption.title) == 0)
        snprintf(banner->headline, sizeof banner->headline, "%s",
                 world->duel.wins[bot] == DUEL_ROUNDS_TO_WIN ? "THE BOT WINS" : "ROUND TO BOT");
}

static void step(View *view, const World *world, const ViewOptions *options)
{
    name_bot(&view->notices.banner, world, options->bots);
    Tape *tape = SCENE_STATE(Tape, view);
    if (world->duel.phase == DUEL_READY) {
        tape->recorded = 0;
        tape->stopped = false;
    } else if (world->duel.phase == DUEL_FIGHT) {
        tape_record(tape, world);
    } else if (world->duel.phase == DUEL_REPLAY && world->duel.phase_ticks == 0) {
        // What is left of the real explosion has no place in a close-up.
        effects_start(&view->effects);
        trails_start(&view->trails);
        notices_start(&view->notices);
    } else if (world->duel.phase == DUEL_REPLAY && tape_is_at_hit(world->duel.phase_ticks) &&
               !options->silent) {
        audio_play_shifted(SOUND_DEATH, AUDIO_PAN_CENTRE, REPLAY_SEMITONES);
    }
}

static void draw_under(const View *view, const World *world, Canvas *canvas, const Actor *actor,
                       Point at)
{
    (void)view;
    if (actor->role != ROLE_SHIP)
        return;
    // The hull faces the rival, so the flame is what shows which way it is going.
    Angle way = vec_angle(actor->velocity);
    if (world->players[actor->player].thrusting)
        light_flame(canvas, SPRITE_JET, light_along(at, way, -NOZZLE_PIXELS), way, world->tick);
    if (world->duel.phase == DUEL_READY)
        draw_circle(canvas, at, 16 + light_pulse(world->tick, 30, 4),
                    paint_solid(light_of_player(actor->player)));
}

static int heat_of(const World *world, int number)
{
    const Actor *ship = actor_peek(world, world->players[number].ship);
    return ship ? ship->heat : 0;
}

static const char *name_of(const ViewOptions *options, int number)
{
    return options->bots >> number & 1 ? "BOT" : number ? "2P" : "1P";
}

static void draw_wins(const World *world, const ViewOptions *options, Canvas *canvas, int number,
                      Point at)
{
    Colour colour = light_of_player(number);
    text_draw(canvas, at, (TextStyle){.font = FONT_LARGE, .colour = colour},
              name_of(options, number));
    for (int round = 0; round < DUEL_ROUNDS_TO_WIN; round++) {
        Point lamp = {at.x + GAUGE_WIDTH - LAMP_PIXELS - 1 -
                          (DUEL_ROUNDS_TO_WIN - 1 - round) * LAMP_GAP_PIXELS,
                      at.y + LAMP_PIXELS + 1};
        bool won = round < world->duel.wins[number];
        draw_disc(canvas, lamp, LAMP_PIXELS, paint_solid(won ? colour : COLOUR_INK));
        draw_circle(canvas, lamp, LAMP_PIXELS, paint_solid(won ? COLOUR_WHITE : COLOUR_STEEL));
    }
}

// The balance fills from the middle towards whoever is hotter.
static void draw_balance(const World *world, Canvas *canvas, Rect area)
{
    // On a narrow screen the balance drops below the corners.
    Rect box = {rect_centre(area).x - BALANCE_WIDTH / 2, area.y + 1, BALANCE_WIDTH,
                BALANCE_HEIGHT + 1};
    if (!canvas_find_room(canvas, &box, area, area.height))
        return;
    canvas_reserve(canvas, box);
    Point top = {rect_centre(area).x, box.y};
    Rect frame = {top.x - BALANCE_WIDTH / 2, top.y, BALANCE_WIDTH, BALANCE_HEIGHT};
    int lead = heat_of(world, 1) - heat_of(world, 0);
    int reach = int_min(int_abs(lead) * BALANCE_WIDTH / HEAT_MAX, BALANCE_WIDTH / 2 - 1);
    draw_fill(canvas, frame, paint_solid(COLOUR_INK));
    draw_outline(canvas, frame, paint_solid(COLOUR_STEEL));
    draw_fill(canvas,
              (Rect){lead < 0 ? top.x - reach : top.x + 1, top.y + 1, reach, BALANCE_HEIGHT - 2},
              paint_solid(COLOUR_ORANGE));
    draw_fill(canvas, (Rect){top.x, top.y - 1, 1, BALANCE_HEIGHT + 2}, paint_solid(COLOUR_WHITE));
}

// Under the balance.
static void draw_words(const World *world, const ViewOptions *options, Canvas *canvas,
                       const WordLayout *layout)
{
    Rect area = rect_inset(options->safe_area, MARGIN_PIXELS);
    Rect box = {rect_centre(area).x - BALANCE_WIDTH / 2, area.y + BALANCE_HEIGHT + 3, BALANCE_WIDTH,
                text_height(FONT_SMALL)};
    if (world->duel.phase == DUEL_REPLAY || !canvas_find_room(canvas, &box, area, area.height))
        return;
    canvas_reserve(canvas, box);
    int lead = heat_of(world, 1) - heat_of(world, 0);
    TextStyle style = {.align = ALIGN_CENTRE,
                       .colour = lead ? light_of_player(lead > 0) : COLOUR_SILVER,
                       .outline = true,
                       .fade = layout_fade(layout, world, box)};
    if (style.fade < OPAQUE)
        text_printf(canvas, (Point){rect_centre(area).x, box.y}, style, lead ? "%s HOTTER" : "EVEN",
                    name_of(options, lead > 0));
}

static void draw_hud(const View *view, const World *world, const ViewOptions *options,
                     Canvas *canvas, Rect playfield)
{
    (void)view;
    (void)playfield;
    Rect area = rect_inset(options->safe_area, MARGIN_PIXELS);
    int bottom = area.y + area.height;
    for (int number = 0; number < PLAYER_COUNT; number++) {
        int x = number == 0 ? area.x : area.x + area.width - GAUGE_WIDTH;
        Rect top = {x, area.y, GAUGE_WIDTH, GAUGE_SCORE_HEIGHT};
        Rect foot = {x, bottom - 2 * GAUGE_HEIGHT, GAUGE_WIDTH, 2 * GAUGE_HEIGHT};
        canvas_reserve(canvas, top);
        hud_face_player(options, canvas, number, top);
        draw_wins(world, options, canvas, number, (Point){x, area.y});
        hud_face_player(options, canvas, number, top);
        if (world->duel.phase == DUEL_REPLAY)
            continue;
        hud_face_player(options, canvas, number, foot);
        gauge_stores(world, canvas, number, (Point){x, bottom - 2 * GAUGE_HEIGHT});
        gauge_heat(world, canvas, number, (Point){x, bottom - GAUGE_HEIGHT + 1});
        hud_face_player(options, canvas, number, foot);
    }
    int vacant = !(options->bots & 1);
    gauge_invitation(
        world, canvas, vacant, options->invitation,
        (Point){area.x + vacant * (area.width - GAUGE_WIDTH), area.y + GAUGE_SCORE_HEIGHT + 1});
    if (world->duel.phase != DUEL_REPLAY)
        draw_balance(world, canvas, area);
    else
        text_draw(canvas, (Point){rect_centre(area).x, bottom - text_height(FONT_LARGE)},
                  (TextStyle){FONT_LARGE, ALIGN_CENTRE, COLOUR_MIST}, "REPLAY");
}

static Tune tune(const World *world)
{
    return world->finished ? TUNE_ENDING : TUNE_DUEL;
}

const Scene duel_scene = {
    .controls = {"MOVE", "FIRE", "MISSILE", "FLARE"},
    .tips = {"Your ship aims by itself. Hits cool you, and misses heat you.",
             "A vent throws seekers back."},
    .step = step,
    .sky = sky_of,
    .draw_backdrop = draw_backdrop,
    .draw_under = draw_under,
    .draw_hud = draw_hud,
    .draw_words = draw_words,
    .tune = tune,
};
