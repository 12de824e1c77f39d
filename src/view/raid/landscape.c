#include "view/raid/landscape.h"

#include "core/random.h"
#include "gfx/tiles.h"
#include "view/palette.h"

enum {
    SQUARE_PIXELS = 120,
    MIST_SPACING_PIXELS = 190,
    MIST_SPEED = 3, // times the ground's
    MIST_OPACITY = 70,
};

typedef struct {
    SpriteId ground, props;
    int ground_slowness; // 1 moves with the props; more looks further down
    int prop_percent;    // of the squares; at 100 they join up, so they are not scattered
    Colour mist;
} Landscape;

static const Landscape landscapes[BACKDROP_COUNT] = {
    [BACKDROP_COAST] = {SPRITE_GROUND_COAST, SPRITE_PROPS_COAST, 1, 45, COLOUR_SILVER},
    [BACKDROP_GLACIER] = {SPRITE_GROUND_GLACIER, SPRITE_PROPS_GLACIER, 1, 50, COLOUR_NAVY},
    [BACKDROP_VOLCANO] = {SPRITE_GROUND_VOLCANO, SPRITE_PROPS_VOLCANO, 1, 55, COLOUR_BROWN},
    [BACKDROP_CITY] = {SPRITE_GROUND_CITY, SPRITE_PROPS_CITY, 1, 100, COLOUR_STEEL},
    [BACKDROP_SUN] = {SPRITE_GROUND_SUN, SPRITE_PROPS_SUN, 4, 100, COLOUR_RED},
};

static void draw_props(Canvas *canvas, const Landscape *landscape, int row, int y)
{
    Random random = random_seeded((uint32_t)row);
    bool scattered = landscape->prop_percent < 100;
    for (int side = -1; side <= 1; side += 2) {
        if (!random_chance(&random, landscape->prop_percent))
            continue;
        int cell = random_between(&random, 0, sheets[landscape->props].frames - 1);
        // Only ever outwards, so that neighbours never overlap.
        int outwards = scattered ? random_between(&random, 0, SQUARE_PIXELS / 2) : 0;
        Point at = {STAGE_WIDTH / 2 + side * (SQUARE_PIXELS / 2 + outwards), y};
        at.y += scattered && side > 0 ? SQUARE_PIXELS / 2 : 0;
        sprite_draw(canvas, landscape->props, cell, at);
    }
}

static void draw_mist(Canvas *canvas, const Landscape *landscape, int row, int y)
{
    Random random = random_seeded(~(uint32_t)row);
    Point at = {random_between(&random, 0, STAGE_WIDTH), y};
    sprite_draw_styled(canvas, SPRITE_MIST, row % sheets[SPRITE_MIST].frames, at,
                       (SpriteStyle){.paint = paint_alpha(landscape->mist, MIST_OPACITY)});
}

// Rows are numbered upwards from the start of the flight.
static void draw_rows(Canvas *canvas, const Landscape *landscape, int scrolled, int spacing,
                      int height, void (*draw)(Canvas *, const Landscape *, int row, int y))
{
    for (int row = scrolled / spacing;; row++) {
        int y = height + scrolled - row * spacing + spacing / 2;
        if (y < -spacing)
            return;
        draw(canvas, landscape, row, y);
    }
}

void landscape_draw(Canvas *canvas, Backdrop backdrop, int scrolled_pixels, int height)
{
    const Landscape *landscape = &landscapes[backdrop];
    tiles_draw(canvas, landscape->ground, (Rect){0, 0, STAGE_WIDTH, height},
               (Point){0, -height - scrolled_pixels / landscape->ground_slowness});
    draw_rows(canvas, landscape, scrolled_pixels, SQUARE_PIXELS, height, draw_props);
    draw_rows(canvas, landscape, scrolled_pixels * MIST_SPEED, MIST_SPACING_PIXELS, height,
              draw_mist);
}
