// How Rocks looks: a new sky for each wave, the ship's flame, and the glow of what is hot.
#include "game/rules1/rocks/rocks.h"
#include "view/effects/light.h"
#include "view/effects/stars.h"
#include "view/palette.h"
#include "view/scene.h"
#include "view/sounds.h"

enum {
    NOZZLE_PIXELS = 7, // behind the ship's middle
    EXHAUST_SPEED = FIXED(2),
    EXHAUST_TICKS = 20,
    SKY_FADE_TICKS = 16,
};

static const Vec star_drift = {FIXED_RATIO(-1, 8), FIXED_RATIO(1, 32)};

typedef struct {
    SpriteId sprite;
    int x_percent, y_percent;
} Landmark;

// Each sky is a cloud, which lies behind the stars, then two bodies in front of them.
static const Landmark skies[][3] = {
    {{SPRITE_NEBULA_TEAL, 30, 36}, {SPRITE_PLANET_RINGED, 74, 68}, {SPRITE_FAR_SUN, 86, 32}},
    {{SPRITE_NEBULA_VIOLET, 68, 38}, {SPRITE_PLANET_OCEAN, 22, 66}, {SPRITE_GALAXY, 78, 80}},
    {{SPRITE_NEBULA_TEAL, 66, 66}, {SPRITE_PLANET_CRATERED, 24, 36}, {SPRITE_GALAXY, 80, 24}},
    {{SPRITE_NEBULA_VIOLET, 32, 66}, {SPRITE_PLANET_CRATERED, 78, 34}, {SPRITE_FAR_SUN, 20, 26}},
};

static void draw_landmark(const World *world, Canvas *canvas, Landmark landmark)
{
    Point at = {int_percent(world->playfield.width, landmark.x_percent),
                int_percent(world->playfield.height, landmark.y_percent)};
    int opacity = OPAQUE * int_min(world->rules1.rocks.wave_ticks, SKY_FADE_TICKS) / SKY_FADE_TICKS;
    if (opacity == OPAQUE)
        sprite_draw(canvas, landmark.sprite, 0, at);
    else
        sprite_draw_styled(canvas, landmark.sprite, 0, at, sprite_faded(opacity));
}

static void draw_backdrop(const View *view, const World *world, Canvas *canvas)
{
    (void)view;
    const Landmark *sky = skies[int_wrap(world->wave - 1, COUNT_OF(skies))];
    draw_landmark(world, canvas, sky[0]);
    stars_draw(canvas, world->playfield.width, world->playfield.height, world->tick, star_drift);
    draw_landmark(world, canvas, sky[1]);
    draw_landmark(world, canvas, sky[2]);
}

static bool is_thrusting(const World *world, const Actor *actor)
{
    return actor->role == ROLE_SHIP && !actor->arriving && world->players[actor->player].thrusting;
}

static bool is_magma(int kind)
{
    return v1_rocks_is_rock(kind) && v1_rocks_material(kind) == V1_MATERIAL_MAGMA;
}

static void draw_under(const View *view, const World *world, Canvas *canvas, const Actor *actor,
                       Point at)
{
    (void)view;
    static const SpriteId magma_glows[] = {SPRITE_GLOW_LARGE, SPRITE_GLOW_LARGE,
                                           SPRITE_GLOW_MEDIUM};
    Angle heading = actor->course.heading;
    int throb = light_pulse((uint32_t)actor->age, 50, 70);
    if (is_thrusting(world, actor) || actor->kind == V1_ROCKS_HUNTER)
        light_flame(canvas, actor->role == ROLE_SHIP ? SPRITE_JET : SPRITE_FLAME,
                    light_along(at, heading, -NOZZLE_PIXELS), heading, world->tick);
    else if (is_magma(actor->kind))
        light_glow(canvas, magma_glows[v1_rocks_size(actor->kind)], at, COLOUR_RED,
                   (v1_rocks_size(actor->kind) == V1_ROCK_LARGE ? 185 : 90) + throb);
    else if (actor->kind == V1_ROCKS_FURNACE_POD || actor->kind == V1_ROCKS_MINE)
        light_glow(canvas, SPRITE_GLOW_MEDIUM, at, COLOUR_RED, 100 + 2 * throb);
}

static void step(View *view, const World *world, const ViewOptions *options)
{
    FOR_EACH_ACTOR (const Actor, actor, world) {
        if (is_thrusting(world, actor) && world->freeze_ticks == 0) {
            Vec back = vec_polar(actor->course.heading, -EXHAUST_SPEED);
            effects_ember(&view->effects, vec_ahead(actor->at, back, NOZZLE_PIXELS),
                          vec_add(actor->velocity, back), COLOUR_SKY, EXHAUST_TICKS);
        }
        bool small = actor->kind == V1_ROCKS_SAUCER_SMALL;
        if ((small || actor->kind == V1_ROCKS_SAUCER_LARGE) && !options->silent && !world->over)
            audio_drone(DRONE_SAUCER, sounds_pan(world, actor->at), small ? 100 : 0);
    }
}

static Shard shard(int kind)
{
    static const Shard materials[V1_MATERIAL_COUNT] = {SHARD_STONE, SHARD_ICE, SHARD_METAL,
                                                       SHARD_EMBER};
    if (v1_rocks_is_rock(kind))
        return materials[v1_rocks_material(kind)];
    return kind == V1_ROCKS_SAUCER_LARGE ? SHARD_VIOLET : SHARD_METAL;
}

static Tune tune(const World *world)
{
    (void)world;
    return TUNE_ROCKS;
}

const Scene v1_rocks_scene = {
    .step = step,
    .draw_backdrop = draw_backdrop,
    .draw_under = draw_under,
    .shard = shard,
    .tune = tune,
};
