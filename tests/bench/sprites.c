// The game's own sprites, scattered over a canvas by gfx, pixman and SDL2.
#include "bench/bench.h"
#include "bench/report.h"
#include "core/random.h"
#include "gfx/packed.h"
#include "gfx/sprite.h"

#include <SDL.h>
#include <pixman.h>
#include <string.h>

enum {
    WIDTH = 480,
    HEIGHT = 270,
    SIDE_MAX = 32,
    CELLS = 64,   // different ones in use at a time
    DRAWS = 1000, // to a sample, so its microseconds are nanoseconds a sprite
    TURNS = 200,
    BACKGROUND = 0x203040,
};

// One cell in each library's favourite form.
typedef struct {
    SpriteId sprite;
    int cell;
    uint32_t pixels[SIDE_MAX * SIDE_MAX];
    pixman_image_t *image;
    SDL_Surface *blended, *keyed;
} Picture;

static Picture pictures[CELLS];
static Canvas canvas;
static pixman_image_t *pixman_canvas;
static SDL_Surface *sdl_canvas;

static void draw_with_gfx(const Picture *picture, Point corner)
{
    sprite_draw(&canvas, picture->sprite, picture->cell,
                sprite_from_corner(picture->sprite, corner));
}

static void draw_with_pixman(const Picture *picture, Point corner)
{
    const Sheet *sheet = &sheets[picture->sprite];
    pixman_image_composite32(PIXMAN_OP_OVER, picture->image, NULL, pixman_canvas, 0, 0, 0, 0,
                             corner.x, corner.y, sheet->width, sheet->height);
}

static void draw_with_sdl_alpha(const Picture *picture, Point corner)
{
    SDL_BlitSurface(picture->blended, NULL, sdl_canvas, &(SDL_Rect){.x = corner.x, .y = corner.y});
}

static void draw_with_sdl_key(const Picture *picture, Point corner)
{
    SDL_BlitSurface(picture->keyed, NULL, sdl_canvas, &(SDL_Rect){.x = corner.x, .y = corner.y});
}

// Ours is first, and the one that cannot blend is last.
static const struct {
    const char *name;
    void (*draw)(const Picture *picture, Point corner);
    int blend_error; // of a channel: SDL2 divides by 256 and does not round
} contenders[] = {
    {"gfx", draw_with_gfx, 0},
    {"pixman", draw_with_pixman, 0},
    {"SDL2, RLE alpha", draw_with_sdl_alpha, 3},
    {"SDL2, RLE key", draw_with_sdl_key, 0},
};

// Takes a random cell; false if it is not of the kind wanted.
static bool choose(Picture *picture, Random *random, int side_min, int side_max, bool translucent)
{
    picture->sprite = random_between(random, 0, SPRITE_COUNT - 1);
    const Sheet *sheet = &sheets[picture->sprite];
    if (int_min(sheet->width, sheet->height) < side_min ||
        int_max(sheet->width, sheet->height) > side_max)
        return false;
    picture->cell = random_between(random, 0, sheet->frames * sheet->headings - 1);
    packed_read(picture->sprite, picture->cell, picture->pixels);
    bool blends = false;
    for (int i = 0; i < sheet->width * sheet->height; i++)
        blends |= picture->pixels[i] && picture->pixels[i] < ALPHA_BITS;
    return blends == translucent;
}

static SDL_Surface *sdl_copy(const Picture *picture, uint32_t format)
{
    const Sheet *sheet = &sheets[picture->sprite];
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, sheet->width, sheet->height, 32, format);
    for (int i = 0; i < sheet->width * sheet->height; i++) {
        // SDL2 wants colours that are not premultiplied.
        uint32_t alpha = picture->pixels[i] >> 24;
        uint32_t straight = alpha << 24;
        for (int shift = 0; alpha && shift < 24; shift += 8)
            straight |= ((picture->pixels[i] >> shift & 0xff) * 255 + alpha / 2) / alpha << shift;
        // Its colour key ignores alpha, and no sprite uses this colour.
        ((uint32_t *)surface->pixels)[i] = alpha ? straight : 0x010203;
    }
    SDL_SetSurfaceRLE(surface, 1);
    return surface;
}

static void lend_to_peers(Picture *picture)
{
    const Sheet *sheet = &sheets[picture->sprite];
    picture->image = pixman_image_create_bits(PIXMAN_a8r8g8b8, sheet->width, sheet->height,
                                              picture->pixels, sheet->width * 4);
    picture->blended = sdl_copy(picture, SDL_PIXELFORMAT_ARGB8888);
    picture->keyed = sdl_copy(picture, SDL_PIXELFORMAT_XRGB8888);
    SDL_SetColorKey(picture->keyed, SDL_TRUE, 0x010203);
}

static void check_pixels(const Picture *picture, int count, bool translucent)
{
    Colour ours[SIDE_MAX * SIDE_MAX];
    for (int who = 0; who < count; who++) {
        canvas_init(&canvas, WIDTH, HEIGHT);
        canvas_clear(&canvas, BACKGROUND);
        contenders[who].draw(picture, (Point){0, 0});
        int tolerance = translucent ? contenders[who].blend_error : 0;
        for (int i = 0; i < COUNT_OF(ours); i++) {
            Colour colour = canvas_pixel(&canvas, i % SIDE_MAX, i / SIDE_MAX);
            ours[i] = who ? ours[i] : colour;
            for (int shift = 0; shift < 24; shift += 8)
                require(int_abs((uint8_t)(colour >> shift) - (uint8_t)(ours[i] >> shift)) <=
                            tolerance,
                        contenders[who].name, "draws a different sprite");
        }
    }
}

static void bench_kind(const char *work, int side_min, int side_max, bool translucent)
{
    int count = COUNT_OF(contenders) - translucent;
    Random random = random_seeded(1);
    for (Picture *picture = pictures; picture < pictures + CELLS; picture++) {
        for (int tries = 0; !choose(picture, &random, side_min, side_max, translucent); tries++)
            require(tries < 100000, work, "has no sprites to draw");
        lend_to_peers(picture);
        check_pixels(picture, count, translucent);
    }

    static Samples times[COUNT_OF(contenders)];
    memset(times, 0, sizeof times);
    for (int turn = 0; turn < TURNS; turn++) {
        Point corners[DRAWS];
        const Picture *chosen[DRAWS];
        for (int i = 0; i < DRAWS; i++) {
            corners[i].x = random_between(&random, -side_min / 2, WIDTH - side_min / 2);
            corners[i].y = random_between(&random, -side_min / 2, HEIGHT - side_min / 2);
            chosen[i] = &pictures[random_between(&random, 0, CELLS - 1)];
        }
        for (int who = 0; who < count; who++) {
            double start = microseconds();
            for (int i = 0; i < DRAWS; i++)
                contenders[who].draw(chosen[i], corners[i]);
            samples_add(&times[who], microseconds() - start);
        }
    }

    int best = 1;
    for (int who = 2; who < count; who++)
        best = samples_median(&times[who]) < samples_median(&times[best]) ? who : best;
    report_row(work, "ns", &times[0], 50, contenders[best].name, &times[best], AT_LEAST, 1.5);
}

void bench_sprites(void)
{
    pixman_canvas =
        pixman_image_create_bits(PIXMAN_x8r8g8b8, WIDTH, HEIGHT, canvas.pixels, CANVAS_STRIDE * 4);
    sdl_canvas = SDL_CreateRGBSurfaceWithFormatFrom(canvas.pixels, WIDTH, HEIGHT, 32,
                                                    CANVAS_STRIDE * 4, SDL_PIXELFORMAT_XRGB8888);
    bench_kind("Keyed sprite, 8 to 16 px", 8, 16, false);
    bench_kind("Keyed sprite, 17 to 32 px", 17, SIDE_MAX, false);
    bench_kind("Alpha sprite, 8 to 16 px", 8, 16, true);
    bench_kind("Alpha sprite, 17 to 32 px", 17, SIDE_MAX, true);
}
