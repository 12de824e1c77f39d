// How Evade looks: a sensor grid over a dead station, and the trail that a spark leaves.
#include "game/rules1/evade/evade.h"
#include "gfx/draw.h"
#include "view/effects/light.h"
#include "view/effects/stars.h"
#include "view/palette.h"
#include "view/scene.h"

enum {
    GRID_PIXELS = 40,
    GRID_LIT_PIXELS = 56, // a spark lights the marks this near to it
    TRAIL_EMBERS_PER_TICK = 3,
    TRAIL_TICKS = 18,
    HALO_PIXELS = 9,
    HALO_LAMPS = 16,
    SIGHT_PIXELS = 48,
};

static const Vec star_drift = {FIXED_RATIO(1, 24), FIXED_RATIO(1, 8)};

static Colour mark_colour(const World *world, Point at)
{
    Colour colour = COLOUR_DUSK;
    for (int number = 0; number < PLAYER_COUNT; number++) {
        const Actor *spark = actor_peek(world, world->players[number].ship);
        if (!spark)
            continue;
        Vec offset = vec_sub(spark->at, vec_pixels(at.x, at.y));
        if (vec_within(offset, FIXED(GRID_LIT_PIXELS)))
            colour = colour_mix(colour, light_of_player(number),
                                3 * (GRID_LIT_PIXELS - fixed_floor(vec_length(offset))));
    }
    return colour;
}

static void draw_grid(const World *world, Canvas *canvas)
{
    Rect field = world->playfield;
    for (int y = field.height / 2 % GRID_PIXELS; y < field.height; y += GRID_PIXELS)
        for (int x = field.width / 2 % GRID_PIXELS; x < field.width; x += GRID_PIXELS) {
            Paint paint = paint_solid(mark_colour(world, (Point){x, y}));
            draw_fill(canvas, (Rect){x - 2, y, 5, 1}, paint);
            draw_fill(canvas, (Rect){x, y - 2, 1, 5}, paint);
        }
}

static void draw_backdrop(const View *view, const World *world, Canvas *canvas)
{
    (void)view;
    int width = world->playfield.width;
    int height = world->playfield.height;
    sprite_draw(canvas, SPRITE_NEBULA_TEAL, 0, (Point){width * 3 / 4, height * 3 / 4});
    stars_draw(canvas, width, height, world->tick, star_drift);
    sprite_draw(canvas, SPRITE_GALAXY, 0, (Point){width * 5 / 6, height / 4});
    sprite_draw(canvas, SPRITE_STATION, 0, (Point){width / 3, height * 9 / 20});
    draw_grid(world, canvas);
}

// A spark is small and must be found at a glance, so it wears its heat as a ring of lamps.
static void draw_halo(Canvas *canvas, const Actor *spark, Point at)
{
    Colour own = light_of_player(spark->player);
    light_glow(canvas, SPRITE_GLOW_MEDIUM, at, own, 130);
    draw_circle(canvas, at, HALO_PIXELS, paint_additive(own, 150));
    for (int i = 0; i * HEAT_MAX < spark->heat * HALO_LAMPS; i++) {
        Point lamp = light_along(at, angle_add(ANGLE_UP, i * ANGLE_TURN / HALO_LAMPS), HALO_PIXELS);
        draw_fill(canvas, (Rect){lamp.x - 1, lamp.y - 1, 2, 2},
                  paint_solid(light_of_heat(spark->player, spark->heat)));
    }
}

static void draw_under(const View *view, const World *world, Canvas *canvas, const Actor *actor,
                       Point at)
{
    (void)view;
    (void)world;
    if (actor->role == ROLE_SHIP)
        draw_halo(canvas, actor, at);
    else if (actor->charging) // a launcher that is about to fire shows which way
        draw_line(canvas, at, light_along(at, actor->course.heading, SIGHT_PIXELS),
                  paint_additive(COLOUR_RED, 200 - 6 * actor->charging));
}

static void step(View *view, const World *world, const ViewOptions *options)
{
    (void)options;
    for (int number = 0; number < PLAYER_COUNT; number++) {
        const Actor *spark = actor_peek(world, world->players[number].ship);
        if (!spark || world->freeze_ticks > 0 || vec_within(spark->velocity, FIXED_HALF))
            continue;
        Colour colour = spark->heat > HEAT_MAX / 3 ? light_of_heat(spark->player, spark->heat)
                                                   : light_of_player(number);
        for (int i = 0; i < TRAIL_EMBERS_PER_TICK; i++) {
            Vec back = vec_scale(spark->velocity, FIXED(i) / TRAIL_EMBERS_PER_TICK);
            effects_ember(&view->effects, vec_sub(spark->at, back), (Vec){0}, colour, TRAIL_TICKS);
        }
    }
}

static Tune tune(const World *world)
{
    (void)world;
    return TUNE_EVADE;
}

const Scene v1_evade_scene = {
    .step = step,
    .draw_backdrop = draw_backdrop,
    .draw_under = draw_under,
    .tune = tune,
};
