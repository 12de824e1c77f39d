#include "view/effects/stars.h"

#include "core/random.h"
#include "gfx/draw.h"
#include "view/effects/light.h"
#include "view/palette.h"

enum {
    SEED = 7,
    TWINKLING_STARS = 5,
    TWINKLE_TICKS = 150,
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
static int place(Random *sky, int size, uint32_t tick, Fixed speed)
{
    int64_t travelled = random_between(sky, 0, FIXED(size)) + (int64_t)tick * speed;
    return int_wrap((int)(travelled >> FIXED_SHIFT), size);
}

// The same seed places the same stars on every frame, so nothing is stored.
void stars_draw(Canvas *canvas, int width, int height, uint32_t tick, Vec drift)
{
    Random sky = random_seeded(SEED);
    for (const Layer *layer = layers; layer < layers + COUNT_OF(layers); layer++)
        for (int i = width * height / layer->pixels_per_star; i > 0; i--) {
            int x = place(&sky, width, tick, drift.x / layer->slowness);
            int y = place(&sky, height, tick, drift.y / layer->slowness);
            draw_pixel(canvas, (Point){x, y}, paint_solid(layer->colours[i % 2]));
            if (layer->slowness == 1 && i <= TWINKLING_STARS)
                sprite_draw_styled(canvas, SPRITE_TWINKLE,
                                   3 - light_pulse(tick + 37 * (uint32_t)i, TWINKLE_TICKS, 2),
                                   (Point){x, y}, sprite_additive(110));
        }
}

void sky_body_draw(Canvas *canvas, SkyBody body)
{
    if (body.opacity > 0)
        sprite_draw_styled(canvas, body.sprite, 0, body.at, sprite_faded(body.opacity));
}
