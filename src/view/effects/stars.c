#include "view/effects/stars.h"

#include "core/random.h"
#include "gfx/draw.h"
#include "view/effects/light.h"
#include "view/palette.h"

enum {
    SEED = 7,
    TWINKLING_STARS = 5,
    TWINKLE_TICKS = 150,
    TWINKLE_OPACITY = 110,
};

typedef struct {
    int pixels_per_star;
    int slowness;
    Colour colours[2];
} Layer;

static const Layer layers[] = {
    {1500, 6, {COLOUR_DUSK, COLOUR_SLATE}},
    {4000, 2, {COLOUR_SLATE, COLOUR_STEEL}},
    {9000, 1, {COLOUR_STEEL, COLOUR_SILVER}},
};

// Each star keeps its own fraction of a pixel, so that a layer does not step all at once.
static int place(Random *random, int size, uint32_t tick, Fixed speed)
{
    int64_t travelled = random_between(random, 0, FIXED(size)) + (int64_t)tick * speed;
    return int_wrap((int)(travelled >> FIXED_SHIFT), size);
}

// Draws the bodies again over one pixel. Returns how much of that still shows, up to OPAQUE.
static int cover_star(Canvas *canvas, const Sky *sky, Point star)
{
    int showing = OPAQUE;
    for (const SkyBody *body = &sky->bodies[1]; body < sky->bodies + SKY_BODIES; body++) {
        Point offset = {star.x - body->at.x, star.y - body->at.y};
        if (!body->shown || 2 * int_abs(offset.x) > sheets[body->sprite].width)
            continue;
        Paint cover = sprite_paint_at(body->sprite, 0, offset, sky->opacity);
        if (cover.argb) {
            draw_pixel(canvas, star, cover);
            showing -= showing * (int)(cover.argb >> 24) / OPAQUE;
        }
    }
    return showing;
}

// The same seed places the same stars on every frame, so nothing is stored.
void sky_draw_stars(Canvas *canvas, const Sky *sky, int width, int height, uint32_t tick)
{
    Viewport whole = canvas_shift(canvas, sky->shift);
    Random random = random_seeded(SEED);
    for (const Layer *layer = layers; layer < layers + COUNT_OF(layers); layer++) {
        const Vec speed = {sky->drift.x / layer->slowness, sky->drift.y / layer->slowness};
        for (int i = width * height / layer->pixels_per_star; i > 0; i--) {
            int x = place(&random, width, tick, speed.x);
            int y = place(&random, height, tick, speed.y);
            draw_pixel(canvas, (Point){x, y}, paint_solid(layer->colours[i % 2]));
            int showing = cover_star(canvas, sky, (Point){x, y});
            if (layer->slowness == 1 && i <= TWINKLING_STARS)
                sprite_draw_styled(canvas, SPRITE_TWINKLE,
                                   3 - light_pulse(tick + 37 * (uint32_t)i, TWINKLE_TICKS, 2),
                                   (Point){x, y},
                                   sprite_additive(TWINKLE_OPACITY * showing / OPAQUE));
        }
    }
    canvas->viewport = whole;
}

void stars_draw(Canvas *canvas, int width, int height, uint32_t tick, Vec drift)
{
    sky_draw_stars(canvas, &(Sky){.drift = drift}, width, height, tick);
}

void sky_draw_bodies(Canvas *canvas, const Sky *sky)
{
    Viewport whole = canvas_shift(canvas, sky->shift);
    for (const SkyBody *body = sky->bodies; body < sky->bodies + SKY_BODIES; body++)
        if (body->shown && sky->opacity > 0)
            sprite_draw_styled(canvas, body->sprite, 0, body->at, sprite_faded(sky->opacity));
    canvas->viewport = whole;
}
