// A landscape is three layers: an opaque ground, landmarks over it, and small props scattered to
// either side. Its route lasts a little over two minutes. The coast and the glacier are seen by
// day, the volcano at dusk, the city by night, and the sun from space.
//
// To add a landmark, add a cell to the foot of its sheet, raise `frames` in sheets.txt, and put its
// letter in the route. Flat colour packs best: a cell of 240x120 bakes to between 1 and 9 KB.
// tests/unit/view/test_landscape.c sets limits on colour and contrast.
#include "view/raid/landscape.h"

#include "core/random.h"
#include "gfx/scroller.h"
#include "gfx/sprite.h"
#include "view/palette.h"

#include <string.h>

enum {
    ROW_PIXELS = 120, // four seconds of flight
    LOOP_ROWS = 4,
    PROPS_IN_SET = 4,
    // From the middle, so that a road there stays clear.
    PROP_NEAREST_PIXELS = 38,
    PROP_FURTHEST_PIXELS = 100,
    PROP_STRAY_PIXELS = 28, // up or down; any further and it would leave its row
    MIST_SPACING_PIXELS = 190,
    OPENING_ROWS = 4,      // of ground, that fill the tallest field as a flight starts
    PREPARING_PIXELS = 30, // of flight, from unpacking one of those to the next
    MIST_SPEED = 3,        // times the landmarks'
};

// A route has a character for each row, in the order that they are flown over, and its last
// LOOP_ROWS repeat for ever. A letter is a cell of the sheet, a digit is a set of PROPS_IN_SET
// cells to choose from, and a dot is nothing.
typedef struct {
    SpriteId sheet;
    const char *route;
} Layer;

// The ground lies half a row ahead, so the landmark in the column where it changes hides the join.
typedef struct {
    Layer ground, landmarks, props;
    int ground_slowness; // 1 moves with the landmarks; more looks further down
    Colour mist;
    int mist_opacity;
} Landscape;

// clang-format off
static const Landscape landscapes[BACKDROP_COUNT] = {
    // Open sea, a reef, farms, an airfield, a harbour, and the fleet.
    [BACKDROP_COAST] = {
        {SPRITE_GROUND_COAST,    "aaaabbbbbbbcdcddccccdcddaaaaaaaaaaaa"},
        {SPRITE_LANDMARKS_COAST, "....a.b..c.d...e..fg....h..ij......."},
        {SPRITE_PROPS_COAST,     ".000.1.11.1.222.22..2222.00..00.0..0"},
        1, COLOUR_MIST, 60},
    // Floes, pack ice, a snowfield, the glacier between its mountains, and a frozen lake.
    [BACKDROP_GLACIER] = {
        {SPRITE_GROUND_GLACIER,    "eeeaaaabbbbbbbbbbbbccccccddddddddddd"},
        {SPRITE_LANDMARKS_GLACIER, "...kab.c..d..j..e..f.....g..hi......"},
        {SPRITE_PROPS_GLACIER,     "111.....00.00.00.00................."},
        1, COLOUR_NAVY, 40},
    // A canyon, springs and a mine, a refinery in the ash, lava rivers, and the caldera.
    [BACKDROP_VOLCANO] = {
        {SPRITE_GROUND_VOLCANO,    "aaaaaaaaabbbbbbbbbbcccccccccdddddddd"},
        {SPRITE_LANDMARKS_VOLCANO, "...a..b..c...de....f..g..i..h......."},
        {SPRITE_PROPS_VOLCANO,     "000.00.00.111..1111................."},
        1, COLOUR_CLAY, 50},
    // Suburbs, the railway, downtown, a bridge over the bay, and the spire.
    [BACKDROP_CITY] = {
        {SPRITE_GROUND_CITY,    "aaaaaaaeabcbccbebbdddddcebcbcbccbcbc"},
        {SPRITE_LANDMARKS_CITY, "..a..b...c...d....e.f..g....h......."},
        {0},
        1, COLOUR_STEEL, 45},
    // A station's masts, wheel and deck; far below, the sun's limb and then a great spot.
    [BACKDROP_SUN] = {
        {SPRITE_GROUND_SUN,    "abcdeddedfgggg"},
        {SPRITE_LANDMARKS_SUN, "....abcblbmccdeblbmfghghgijkjjjjkjjj"},
        {0},
        3, COLOUR_AMBER, 30},
};
// clang-format on

static char route_at(const Layer *layer, int row)
{
    int loop_start = (int)strlen(layer->route) - LOOP_ROWS;
    return layer
        ->route[row < loop_start ? int_max(row, 0) : loop_start + (row - loop_start) % LOOP_ROWS];
}

static void draw_strip(Canvas *canvas, const Layer *layer, int row, int y)
{
    char letter = route_at(layer, row);
    if (letter != '.')
        sprite_draw(canvas, layer->sheet, letter - 'a', (Point){STAGE_WIDTH / 2, y});
}

static void draw_ground(Canvas *canvas, const Landscape *landscape, int row, int y)
{
    draw_strip(canvas, &landscape->ground, row - 1, y);
}

static void draw_landmark(Canvas *canvas, const Landscape *landscape, int row, int y)
{
    draw_strip(canvas, &landscape->landmarks, row, y);
}

static void draw_props(Canvas *canvas, const Landscape *landscape, int row, int y)
{
    char digit = route_at(&landscape->props, row);
    if (digit == '.')
        return;
    Random random = random_seeded((uint32_t)row);
    int choice = random_between(&random, 0, PROPS_IN_SET - 1);
    for (int side = -1; side <= 1; side += 2) {
        int across = random_between(&random, PROP_NEAREST_PIXELS, PROP_FURTHEST_PIXELS);
        int down = random_between(&random, -PROP_STRAY_PIXELS, PROP_STRAY_PIXELS);
        // Never the same on both sides.
        choice = (choice + random_between(&random, 1, PROPS_IN_SET - 1)) % PROPS_IN_SET;
        sprite_draw(canvas, landscape->props.sheet, (digit - '0') * PROPS_IN_SET + choice,
                    (Point){STAGE_WIDTH / 2 + side * across, y + down});
    }
}

static void draw_mist(Canvas *canvas, const Landscape *landscape, int row, int y)
{
    Random random = random_seeded(~(uint32_t)row);
    Point at = {random_between(&random, 0, STAGE_WIDTH), y};
    Paint tint = paint_alpha(landscape->mist, landscape->mist_opacity);
    sprite_draw_styled(canvas, SPRITE_MIST, int_wrap(row, sheets[SPRITE_MIST].frames), at,
                       (SpriteStyle){.paint = tint});
}

// A landscape as it is seen on one frame. Distances are in pixels.
typedef struct {
    const Landscape *landscape;
    int scrolled;
    int height;
} Sight;

// Rows are numbered upwards from the start of the flight, and `y` is the middle of one.
static void draw_rows(Canvas *canvas, const Sight *sight, int scrolled, int spacing,
                      void (*draw)(Canvas *, const Landscape *, int row, int y))
{
    // A row below the clip is left out, so that its sprite need not be unpacked.
    const Viewport *viewport = &canvas->viewport;
    int bottom = viewport->clip.y + viewport->clip.height - viewport->origin.y;
    int past = int_wrap(scrolled, spacing);
    int row = (scrolled - past) / spacing;
    for (int foot = sight->height + past; foot > 0; foot -= spacing, row++)
        if (foot - spacing < bottom)
            draw(canvas, sight->landscape, row, foot - spacing / 2);
}

static int ground_scrolled(const Sight *sight)
{
    return sight->scrolled / sight->landscape->ground_slowness + ROW_PIXELS / 2;
}

static void draw_features(Canvas *canvas, const Sight *sight)
{
    draw_rows(canvas, sight, sight->scrolled, ROW_PIXELS, draw_landmark);
    if (sight->landscape->props.route)
        draw_rows(canvas, sight, sight->scrolled, ROW_PIXELS, draw_props);
}

// The ground, and whatever moves with it.
static void paint_ground(Canvas *canvas, const void *picture)
{
    const Sight *sight = picture;
    draw_rows(canvas, sight, ground_scrolled(sight), ROW_PIXELS, draw_ground);
    if (sight->landscape->ground_slowness == 1)
        draw_features(canvas, sight);
}

// Landscapes mostly come in order, and a new one's ground is too much to unpack in one frame.
static void prepare_next(Backdrop backdrop, int scrolled_pixels)
{
    const Layer *ground = &landscapes[(backdrop + 1) % BACKDROP_COUNT].ground;
    if (scrolled_pixels % PREPARING_PIXELS == PREPARING_PIXELS - 1)
        sprite_prepare(ground->sheet,
                       ground->route[scrolled_pixels / PREPARING_PIXELS % OPENING_ROWS] - 'a');
}

void landscape_draw(Canvas *canvas, Backdrop backdrop, int scrolled_pixels, int height)
{
    const Sight sight = {&landscapes[backdrop], scrolled_pixels, height};
    scroller_draw(canvas, backdrop, ground_scrolled(&sight), paint_ground, &sight);
    if (sight.landscape->ground_slowness > 1)
        draw_features(canvas, &sight);
    draw_rows(canvas, &sight, scrolled_pixels * MIST_SPEED, MIST_SPACING_PIXELS, draw_mist);
    prepare_next(backdrop, scrolled_pixels);
}
