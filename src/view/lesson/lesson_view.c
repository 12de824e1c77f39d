// How the lesson looks: a card that says what to do, and a mark on whatever it speaks of.
#include "game/modes/lesson/lesson.h"
#include "gfx/draw.h"
#include "gfx/text.h"
#include "view/effects/light.h"
#include "view/effects/stars.h"
#include "view/hud/gauges.h"
#include "view/hud/hints.h"
#include "view/palette.h"

#include <stddef.h>

enum {
    CARD_OPACITY = 200,
    // Pixels.
    MARGIN = 3,
    CARD_WIDTH = 232,
    CARD_HEIGHT = 54,
    TITLE_HEIGHT = 21,
    PIP_WIDTH = 7,
    NOZZLE = 6,
    RING = 13,
};

typedef struct {
    const char *title;
    HintControl control;
    const char *task, *moral; // before and after it is done; three lines at most
} Page;

static const Page pages[LESSON_END + 1] = {
    [LESSON_MOVE] = {"MOVE", HINT_STICK, "Fly to the gems. Nothing here can hurt you.",
                     "Only the bright core of your ship can be hit."},
    [LESSON_FIRE] = {"FIRE", HINT_FIRE, "Hold {fire} until the heat gauge is in the red.",
                     "Red doubles damage and points, but seekers follow heat."},
    [LESSON_VENT] = {"VENT", HINT_FIRE, "Fire until your ship turns white, then {release} {fire}.",
                     "The later you vent, the wider the ring. Too late, and you overheat."},
    [LESSON_LURE] = {"LURE", HINT_STICK,
                     "A seeker is after you. Wait in the ring, so that it hits the rock.",
                     "That is a lure. Each one raises your score multiplier."},
    [LESSON_SALVO] = {"SALVO", HINT_MISSILE, "Hold {missile} to mark three or more, then let go.",
                      "A big salvo pays far more than taps. Lures and vents reload it."},
    [LESSON_FLARE] = {"FLARE", HINT_FLARE, "Press {flare} as the seeker closes in.",
                      "A flare is hotter than you are. It cools you, too."},
    [LESSON_END] = {"READY", HINT_CONTROL_COUNT,
                    "Run hot, gather a swarm, and vent at the last moment.", ""},
};

static const Vec star_drift = {0, FIXED_RATIO(1, 6)};

// NULL unless the event is a mistake that the player should hear of.
static const char *correction(const World *world, const Event *event)
{
    if (world->lesson.step == LESSON_VENT && event->type == EVENT_OVERHEATED)
        return "TOO LATE";
    if (world->lesson.step == LESSON_VENT)
        return event->type == EVENT_VENTED && event->value < LESSON_SWARM_PIXELS - RING ? "TOO SOON"
                                                                                        : NULL;
    return event->type == EVENT_DEFLECTED && event->kind == LESSON_SHIP ? "HIT! TRY AGAIN" : NULL;
}

static void step(View *view, const World *world, const ViewOptions *options)
{
    if (world->lesson.done_ticks == 1 && world->freeze_ticks == 0 && !options->silent)
        audio_play(SOUND_WAVE_CLEAR, AUDIO_PAN_CENTRE);
    for (const Event *event = world->events; event < world->events + world->event_count; event++)
        if (correction(world, event))
            notices_label(&view->notices, event->at, FONT_SMALL, COLOUR_SILVER,
                          correction(world, event));
}

static void draw_ring(const World *world, Canvas *canvas, Point at)
{
    draw_circle(canvas, at, RING + light_pulse(world->tick, 40, 3), paint_solid(COLOUR_PICKUP));
}

static void draw_backdrop(const View *view, const World *world, Canvas *canvas)
{
    (void)view;
    int width = world->playfield.width;
    int height = world->playfield.height;
    sprite_draw(canvas, SPRITE_NEBULA_TEAL, 0, (Point){width / 4, height * 2 / 3});
    stars_draw(canvas, width, height, world->tick, star_drift);
    sprite_draw(canvas, SPRITE_PLANET_OCEAN, 0, (Point){width - 24, height - 20});
    if (world->lesson.step == LESSON_LURE && world->lesson.ticks > 0 && !world->lesson.done_ticks)
        draw_ring(world, canvas, vec_round(world->lesson.shelter));
}

static void draw_under(const View *view, const World *world, Canvas *canvas, const Actor *actor,
                       Point at)
{
    (void)view;
    if (actor->kind == LESSON_GEM)
        draw_ring(world, canvas, at);
    if (actor->role == ROLE_SHIP && world->players[actor->player].thrusting)
        light_flame(canvas, SPRITE_JET, light_along(at, ANGLE_UP, -NOZZLE), ANGLE_UP, world->tick);
}

static void draw_pips(const LessonState *state, Canvas *canvas, Point right)
{
    for (LessonStep i = 0; i < LESSON_END; i++) {
        bool done = i < state->step || (i == state->step && state->done_ticks > 0);
        Rect pip = {right.x - (int)(LESSON_END - i) * PIP_WIDTH, right.y, PIP_WIDTH - 2, 5};
        draw_fill(canvas, pip,
                  paint_solid(done               ? COLOUR_LIME
                              : i == state->step ? COLOUR_WHITE
                                                 : COLOUR_SLATE));
    }
}

static void draw_card(const View *view, const World *world, Canvas *canvas, Rect card)
{
    const LessonState *state = &world->lesson;
    const Page *page = &pages[state->step];
    bool done = state->done_ticks > 0;
    draw_fill(canvas, card, paint_alpha(COLOUR_INK, CARD_OPACITY));
    draw_outline(canvas, card, paint_solid(done ? COLOUR_LEAF : COLOUR_STEEL));
    Rect inside = rect_inset(card, MARGIN + 1);
    const char *title = done ? "GOOD" : page->title;
    text_draw(canvas, (Point){inside.x, inside.y + 1},
              (TextStyle){FONT_LARGE, ALIGN_LEFT, COLOUR_WHITE, .gradient = true,
                          .bottom = done ? COLOUR_LIME : COLOUR_AMBER},
              title);
    int left = inside.x + text_width(FONT_LARGE, title) + 2 * MARGIN;
    int right = inside.x + inside.width - LESSON_END * PIP_WIDTH;
    if (!done && page->control != HINT_CONTROL_COUNT)
        right =
            int_max(right, hints_draw_control(view, page->control, &world->players[0].command,
                                              canvas, (Point){left, inside.y + TITLE_HEIGHT - 3}));
    // A long name on a narrow screen takes their place.
    if (right == inside.x + inside.width - LESSON_END * PIP_WIDTH)
        draw_pips(state, canvas, (Point){inside.x + inside.width, inside.y + 5});

    char words[HINT_TEXT_SIZE];
    hints_spell(view, done ? page->moral : page->task, words);
    inside.y += TITLE_HEIGHT;
    inside.height = CARD_HEIGHT - TITLE_HEIGHT;
    text_draw_wrapped(canvas, inside, (TextStyle){.colour = done ? COLOUR_MIST : COLOUR_YELLOW},
                      words);
    canvas_reserve(canvas, card);
}

static void draw_message(const View *view, const World *world, Canvas *canvas, Rect area)
{
    area = rect_inset(area, MARGIN);
    int width = int_min(CARD_WIDTH, area.width);
    draw_card(view, world, canvas,
              (Rect){rect_centre(area).x - width / 2, area.y, width, CARD_HEIGHT});
    if (world->lesson.step != LESSON_MOVE)
        return;
    char words[HINT_TEXT_SIZE];
    text_draw(canvas, (Point){rect_centre(area).x, area.y + CARD_HEIGHT + MARGIN},
              (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_SILVER, .outline = true},
              hints_spell(view, "{pause}: PAUSE OR LEAVE", words));
}

static void draw_hud(const View *view, const World *world, const ViewOptions *options,
                     Canvas *canvas, Rect playfield)
{
    (void)view;
    (void)playfield;
    Rect area = rect_inset(options->safe_area, MARGIN);
    Point heat = {area.x, area.y + area.height - GAUGE_HEIGHT + 1};
    gauge_heat(world, canvas, 0, heat);
    gauge_stores(world, canvas, 0, (Point){heat.x, heat.y - GAUGE_HEIGHT - 1});
    gauge_multiplier(world, canvas, 0,
                     (Point){heat.x + GAUGE_WIDTH - GAUGE_MULTIPLIER_WIDTH,
                             heat.y - GAUGE_HEIGHT - GAUGE_MULTIPLIER_HEIGHT - 3});
    Point beside = {heat.x + GAUGE_WIDTH + MARGIN + light_pulse(world->tick, 40, 3), heat.y};
    if (world->lesson.step == LESSON_FIRE)
        text_draw(canvas, beside, (TextStyle){.colour = COLOUR_LIME, .outline = true}, "< HEAT");
}

static Tune tune(const World *world)
{
    (void)world;
    return TUNE_TITLE;
}

const Scene lesson_scene = {
    .controls = {"MOVE", "FIRE", "MISSILE", "FLARE"},
    .step = step,
    .draw_backdrop = draw_backdrop,
    .draw_under = draw_under,
    .draw_hud = draw_hud,
    .draw_message = draw_message,
    .tune = tune,
};
