// Raid's landscapes, measured in CIELAB, where black to white is 100, as four kinds of eye see
// them.
//
// - No colour of the ground is within 15 of a vivid colour of a hostile shot or seeker.
// - No 8x8 patch has more than two thirds of the faintest threat's range of lightness.
// - Nothing is lighter than 78, so that the player's bolts show.
//
// Only the last two hold under protanopia, deuteranopia and tritanopia. To such eyes the lava and
// the sun share the enemies' hue, and a threat is told by its outline and highlights.
#include "unit/unit.h"

#include "gfx/packed.h"
#include "gfx/sprite.h"
#include "view/palette.h"
#include "view/raid/landscape.h"

#include <math.h>
#include <string.h>

enum {
    HEIGHT = 240,
    SCREENS = 20, // the whole route, and then its loop
    PATCH_PIXELS = 8,
    COLOURS = 1 << 24,
    KNOWN_COLOURS = 4093, // a prime
    NORMAL_EYE = 0,

    VIVID_CHROMA_MIN = 55,
    THREAT_DIFFERENCE_MIN = 15,
    GROUND_LIGHT_MAX = 78, // the player's pale bolts have no outline
    DAYLIGHT_MIN = 40,
    ROUTE_CHANGE_MIN = 10,
    AFLOAT_DIFFERENCE_MAX = 22, // from the water
};

typedef struct {
    double light, a, b;
} Lab;

// On linear RGB: normal sight, then full protanopia, deuteranopia and tritanopia as given by
// Machado, Oliveira and Fernandes (2009).
static const double eyes[][3][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
    {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
    {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
};

static const SpriteId threats[] = {SPRITE_PELLET,          SPRITE_TRACER,
                                   SPRITE_SEEKER_STRAIGHT, SPRITE_SEEKER_DIRECT,
                                   SPRITE_SEEKER_LIMITED,  SPRITE_SEEKER_LEAD};

static Canvas canvas;

static double linear(Colour channel)
{
    double value = (channel & 0xff) / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static double perceived(double value)
{
    return value > 0.008856 ? cbrt(value) : 7.787 * value + 16.0 / 116;
}

static Lab seen(Colour colour, int eye)
{
    double shown[3] = {linear(colour >> 16), linear(colour >> 8), linear(colour)};
    double rgb[3];
    for (int i = 0; i < 3; i++) {
        const double *row = eyes[eye][i];
        rgb[i] = fmin(fmax(row[0] * shown[0] + row[1] * shown[1] + row[2] * shown[2], 0), 1);
    }
    double x = perceived(0.4339 * rgb[0] + 0.3762 * rgb[1] + 0.1899 * rgb[2]);
    double y = perceived(0.2126 * rgb[0] + 0.7152 * rgb[1] + 0.0722 * rgb[2]);
    double z = perceived(0.0177 * rgb[0] + 0.1095 * rgb[1] + 0.8728 * rgb[2]);
    return (Lab){116 * y - 16, 500 * (x - y), 200 * (y - z)};
}

static double difference(Lab one, Lab other)
{
    return hypot(one.light - other.light, hypot(one.a - other.a, one.b - other.b));
}

static void draw(Backdrop backdrop, int scrolled_pixels)
{
    canvas_init(&canvas, STAGE_WIDTH, HEIGHT);
    landscape_draw(&canvas, backdrop, scrolled_pixels, HEIGHT);
}

static Lab mean_of_canvas(void)
{
    Colour mean = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t sum = 0;
        for (int i = 0; i < STAGE_WIDTH * HEIGHT; i++)
            sum += canvas_pixel(&canvas, i % STAGE_WIDTH, i / STAGE_WIDTH) >> shift & 0xff;
        mean |= sum / (STAGE_WIDTH * HEIGHT) << shift;
    }
    return seen(mean, NORMAL_EYE);
}

static Lab mean_of_screen(Backdrop backdrop, int screen)
{
    draw(backdrop, screen * HEIGHT);
    return mean_of_canvas();
}

// Every colour along the route, once.
static int list_colours(Backdrop backdrop, Colour *colours, int capacity)
{
    static uint8_t listed[COLOURS / 8];
    memset(listed, 0, sizeof listed);
    int count = 0;
    for (int screen = 0; screen < SCREENS; screen++) {
        draw(backdrop, screen * HEIGHT);
        for (int i = 0; i < STAGE_WIDTH * HEIGHT; i++) {
            Colour colour = canvas_pixel(&canvas, i % STAGE_WIDTH, i / STAGE_WIDTH);
            if (listed[colour / 8] >> colour % 8 & 1)
                continue;
            listed[colour / 8] |= 1 << colour % 8;
            assert_true(count < capacity);
            colours[count++] = colour;
        }
    }
    return count;
}

// The opaque pixels of its first cell.
static int list_pixels(SpriteId sprite, int eye, Lab *pixels)
{
    static uint32_t cell[BAKED_CELL_PIXELS_MAX];
    packed_read(sprite, 0, cell);
    int count = 0;
    for (int i = 0; i < sheets[sprite].width * sheets[sprite].height; i++)
        if ((cell[i] & ALPHA_BITS) == ALPHA_BITS)
            pixels[count++] = seen(cell[i], eye);
    return count;
}

// To the nearest of its vivid colours, which leaves out the outline and the metal.
static double least_difference(SpriteId threat, const Colour *grounds, int count)
{
    static Lab pixels[BAKED_CELL_PIXELS_MAX];
    int pixel_count = list_pixels(threat, NORMAL_EYE, pixels);
    double least = INFINITY;
    for (int i = 0; i < count; i++) {
        Lab ground = seen(grounds[i], NORMAL_EYE);
        for (const Lab *pixel = pixels; pixel < pixels + pixel_count; pixel++)
            if (hypot(pixel->a, pixel->b) >= VIVID_CHROMA_MIN)
                least = fmin(least, difference(*pixel, ground));
    }
    return least;
}

TEST(the_ground_borrows_no_threats_colour_and_is_never_pale)
{
    static Colour colours[1 << 14];
    for (Backdrop backdrop = 0; backdrop < BACKDROP_COUNT; backdrop++) {
        int count = list_colours(backdrop, colours, COUNT_OF(colours));
        for (int i = 0; i < COUNT_OF(threats); i++)
            assert_between(least_difference(threats[i], colours, count), THREAT_DIFFERENCE_MIN,
                           200);
        for (int eye = 0; eye < COUNT_OF(eyes); eye++)
            for (int i = 0; i < count; i++)
                assert_between(seen(colours[i], eye).light, 0, GROUND_LIGHT_MAX);
    }
}

// From its darkest pixel to its lightest.
static double patch_contrast(int left, int top, int eye)
{
    // Remembered, since a landscape has millions of pixels and few colours.
    static struct {
        Colour colour;
        double light;
    } known[COUNT_OF(eyes)][KNOWN_COLOURS];
    double darkest = 100;
    double lightest = 0;
    for (int i = 0; i < PATCH_PIXELS * PATCH_PIXELS; i++) {
        Colour colour = canvas_pixel(&canvas, left + i % PATCH_PIXELS, top + i / PATCH_PIXELS);
        uint32_t slot = colour % KNOWN_COLOURS;
        if (known[eye][slot].colour != colour) {
            known[eye][slot].colour = colour;
            known[eye][slot].light = seen(colour, eye).light;
        }
        darkest = fmin(darkest, known[eye][slot].light);
        lightest = fmax(lightest, known[eye][slot].light);
    }
    return lightest - darkest;
}

static double faintest_threat_contrast(int eye)
{
    static Lab pixels[BAKED_CELL_PIXELS_MAX];
    double faintest = INFINITY;
    for (int threat = 0; threat < COUNT_OF(threats); threat++) {
        double darkest = 100;
        double lightest = 0;
        for (int i = list_pixels(threats[threat], eye, pixels) - 1; i >= 0; i--) {
            darkest = fmin(darkest, pixels[i].light);
            lightest = fmax(lightest, pixels[i].light);
        }
        faintest = fmin(faintest, lightest - darkest);
    }
    return faintest;
}

// Where an eye confuses the hues, this is what is left to tell a threat by.
TEST(to_no_eye_has_a_patch_of_ground_two_thirds_of_a_threats_contrast)
{
    for (int eye = 0; eye < COUNT_OF(eyes); eye++) {
        double limit = faintest_threat_contrast(eye) * 2 / 3;
        for (int screen = 0; screen < BACKDROP_COUNT * SCREENS; screen++) {
            draw((Backdrop)(screen / SCREENS), screen % SCREENS * HEIGHT);
            for (int y = 0; y < HEIGHT; y += PATCH_PIXELS)
                for (int x = 0; x < STAGE_WIDTH; x += PATCH_PIXELS)
                    assert_between(patch_contrast(x, y, eye), 0, limit);
        }
    }
}

TEST(two_are_in_daylight_and_each_changes_along_its_route)
{
    int in_daylight = 0;
    for (Backdrop backdrop = 0; backdrop < BACKDROP_COUNT; backdrop++) {
        Lab first = mean_of_screen(backdrop, 0);
        double light = 0;
        double furthest = 0;
        for (int screen = 0; screen < SCREENS; screen++) {
            Lab mean = mean_of_screen(backdrop, screen);
            light += mean.light / SCREENS;
            furthest = fmax(furthest, difference(first, mean));
        }
        assert_between(furthest, ROUTE_CHANGE_MIN, INFINITY);
        in_daylight += light > DAYLIGHT_MIN;
    }
    assert_between(in_daylight, 2, BACKDROP_COUNT);
}

// Nothing clears the playfield first. A scroll from before the start is covered too.
TEST(the_ground_covers_the_field_wherever_it_has_scrolled_to)
{
    static const int heights[] = {HEIGHT, 270, CANVAS_SIDE_MAX};
    for (Backdrop backdrop = 0; backdrop < BACKDROP_COUNT; backdrop++) {
        for (int step = -3; step < 60; step++) {
            int height = heights[int_wrap(step, COUNT_OF(heights))];
            canvas_init(&canvas, STAGE_WIDTH, height);
            landscape_draw(&canvas, backdrop, step * 119, height);
            int bare = 0;
            for (int i = 0; i < STAGE_WIDTH * height; i++)
                bare += canvas_pixel(&canvas, i % STAGE_WIDTH, i / STAGE_WIDTH) == COLOUR_BLACK;
            assert_int_equal(bare, 0);
        }
    }
}

// A lone shape on open water would look like something to fly round.
TEST(islands_boats_and_floes_are_sunk_in_the_colour_of_their_water)
{
    static const struct {
        SpriteId sheet;
        int first, last; // cells
        SpriteId ground;
        int water;
    } afloat[] = {{SPRITE_PROPS_COAST, 0, 3, SPRITE_GROUND_COAST, 0},
                  {SPRITE_PROPS_COAST, 4, 7, SPRITE_GROUND_COAST, 1},
                  {SPRITE_LANDMARKS_COAST, 1, 2, SPRITE_GROUND_COAST, 1},
                  {SPRITE_PROPS_GLACIER, 4, 7, SPRITE_GROUND_GLACIER, 4}};
    static uint32_t pixels[BAKED_CELL_PIXELS_MAX];
    for (int i = 0; i < COUNT_OF(afloat); i++) {
        canvas_init(&canvas, STAGE_WIDTH, HEIGHT);
        for (int y = HEIGHT / 4; y < HEIGHT; y += HEIGHT / 2)
            sprite_draw(&canvas, afloat[i].ground, afloat[i].water, (Point){STAGE_WIDTH / 2, y});
        Lab water = mean_of_canvas();
        const Sheet *sheet = &sheets[afloat[i].sheet];
        for (int cell = afloat[i].first; cell <= afloat[i].last; cell++) {
            packed_read(afloat[i].sheet, cell, pixels);
            for (int p = 0; p < sheet->width * sheet->height; p++)
                if ((pixels[p] & ALPHA_BITS) == ALPHA_BITS)
                    assert_between(difference(seen(pixels[p], NORMAL_EYE), water), 0,
                                   AFLOAT_DIFFERENCE_MAX);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ground_borrows_no_threats_colour_and_is_never_pale),
        cmocka_unit_test(to_no_eye_has_a_patch_of_ground_two_thirds_of_a_threats_contrast),
        cmocka_unit_test(two_are_in_daylight_and_each_changes_along_its_route),
        cmocka_unit_test(the_ground_covers_the_field_wherever_it_has_scrolled_to),
        cmocka_unit_test(islands_boats_and_floes_are_sunk_in_the_colour_of_their_water),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
