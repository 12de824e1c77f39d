// What lies behind each wave of Rocks.
#include "core/random.h"
#include "gfx/draw.h"
#include "view/effects/light.h"
#include "view/effects/stars.h"
#include "view/palette.h"
#include "view/rocks/internal.h"

enum {
    FADE_TICKS = 24,
    WARP_SEED = 11,
    WARP_STREAKS = 90,
    WARP_REACH_PIXELS = 300,
    WARP_RAMP_TICKS = SECONDS(2),
};

static const Vec star_drift = {FIXED_RATIO(-1, 8), FIXED_RATIO(1, 32)};

typedef struct {
    SpriteId sprite;
    int x_percent, y_percent; // 0 for none
} Landmark;

// clang-format off
static const Landmark skies[SKY_COUNT][SKY_BODIES] = {
    [SKY_RINGS] =
        {{SPRITE_NEBULA_TEAL, 30, 36}, {SPRITE_PLANET_RINGED, 74, 68}, {SPRITE_FAR_SUN, 86, 32}},
    [SKY_OCEAN] =
        {{SPRITE_NEBULA_VIOLET, 68, 38}, {SPRITE_PLANET_OCEAN, 22, 66}, {SPRITE_GALAXY, 78, 80}},
    [SKY_CRATERS] =
        {{SPRITE_NEBULA_TEAL, 66, 66}, {SPRITE_PLANET_CRATERED, 24, 36}, {SPRITE_GALAXY, 80, 24}},
    [SKY_FOUNDRY] =
        {{SPRITE_NEBULA_VIOLET, 30, 62}, {SPRITE_FOUNDRY, 76, 52}, {SPRITE_FAR_SUN, 16, 30}},
    [SKY_COMET] = {{0}, {SPRITE_COMET, 42, 40}, {SPRITE_PLANET_CRATERED, 84, 78}},
    [SKY_DERELICT] = {{SPRITE_NEBULA_TEAL, 72, 34}, {SPRITE_DERELICT, 36, 62}},
    [SKY_DEEP] = {{0}, {SPRITE_GALAXY, 14, 76}, {SPRITE_FAR_SUN, 88, 26}},
    [SKY_PULSAR] = {{SPRITE_NEBULA_TEAL, 74, 70}, {SPRITE_PULSAR, 28, 46}, {SPRITE_GALAXY, 82, 26}},
    [SKY_GATE] = {{0}, {SPRITE_GATE, 78, 40}, {SPRITE_PLANET_RINGED, 20, 72}},
    [SKY_STATION] = {{SPRITE_NEBULA_VIOLET, 74, 66}, {SPRITE_STATION, 26, 50}},
    [SKY_NEBULAE] = {{SPRITE_NEBULA_VIOLET, 24, 34}, {SPRITE_PLANET_OCEAN, 88, 76}},
    [SKY_ECLIPSE] = {{0}, {SPRITE_ECLIPSE, 76, 38}},
};
// clang-format on

// A sky fades out as its wave is left, and the next fades in.
static int sky_opacity(const World *world)
{
    int ticks = int_min(world->rocks.phase_ticks, FADE_TICKS);
    bool after_opening = world->wave == 1;
    switch (world->rocks.phase) {
    case ROCKS_FIGHTING:
        return after_opening ? OPAQUE : OPAQUE * ticks / FADE_TICKS;
    case ROCKS_ENDING:
        return OPAQUE - OPAQUE * ticks / FADE_TICKS;
    case ROCKS_CHOOSING:
        return rocks_wave_is_last(world) ? 0 : OPAQUE - OPAQUE * ticks / FADE_TICKS;
    default:
        return OPAQUE;
    }
}

Sky rocks_sky(const View *view, const World *world)
{
    (void)view;
    Sky sky = {.opacity = sky_opacity(world), .drift = star_drift};
    for (int i = 0; i < SKY_BODIES; i++) {
        Landmark landmark = skies[rocks_wave(world)->sky][i];
        Point at = {int_percent(world->playfield.width, landmark.x_percent),
                    int_percent(world->playfield.height, landmark.y_percent)};
        sky.bodies[i] = (SkyBody){landmark.sprite, at, landmark.x_percent > 0};
    }
    return sky;
}

// The jump to the next system: stars stream out from the middle.
void rocks_draw_warp(const World *world, Canvas *canvas)
{
    static const Colour colours[] = {COLOUR_BLUE, COLOUR_SKY, COLOUR_VIOLET, COLOUR_MIST};
    int ticks = world->rocks.phase_ticks;
    int strength = int_min(int_min(ticks, ENDING_TICKS - ticks), WARP_RAMP_TICKS);
    Point middle = {world->playfield.width / 2, world->playfield.height / 2};
    Random stars = random_seeded(WARP_SEED);
    for (int i = 0; i < WARP_STREAKS; i++) {
        Angle way = random_angle(&stars);
        int along = (random_between(&stars, 0, WARP_REACH_PIXELS) + ticks * (2 + i % 3)) %
                    WARP_REACH_PIXELS;
        int far = along * along / WARP_REACH_PIXELS + along / 8;
        int near = far - far * strength / (3 * WARP_RAMP_TICKS);
        draw_line(
            canvas, light_along(middle, way, near), light_along(middle, way, far),
            paint_additive(colours[i % COUNT_OF(colours)], along * strength / WARP_RAMP_TICKS));
    }
}
