// Whole frames and presenting at 1080p, against other libraries' scaling and against memset.
#include "bench/bench.h"
#include "bench/report.h"
#include "game/game.h"
#include "gfx/draw.h"
#include "unit/gfx/play.h"
#include "unit/gfx/reference.h"

#include <SDL.h>
#include <libyuv/scale_argb.h>
#include <pixman.h>
#include <stdio.h>
#include <string.h>

enum {
    WIDTH = 1920,
    HEIGHT = 1080,
    PITCH = WIDTH * 4,
    CANVAS_PITCH = CANVAS_STRIDE * 4,
    TURNS = 20,            // contenders take turns, so that all meet the same machine
    FRAMES_PER_TURN = 360, // of play: two minutes a game in all
    REPEATS_PER_TURN = 10, // of anything else
    WARM_UP = 4,           // untimed, while the caches forget the last contender
};

static _Alignas(4096) uint8_t screens[SURFACE_BUFFERS][PLAY_BUFFER_BYTES];

static void scale_with_pixman(Canvas *canvas, uint8_t *screen)
{
    pixman_image_t *from = pixman_image_create_bits(PIXMAN_x8r8g8b8, canvas->width, canvas->height,
                                                    canvas->pixels, CANVAS_PITCH);
    pixman_image_t *to =
        pixman_image_create_bits(PIXMAN_x8r8g8b8, WIDTH, HEIGHT, (uint32_t *)screen, PITCH);
    pixman_transform_t transform;
    pixman_fixed_t step = pixman_int_to_fixed(canvas->width) / WIDTH;
    pixman_transform_init_scale(&transform, step, step);
    pixman_image_set_transform(from, &transform);
    pixman_image_set_filter(from, PIXMAN_FILTER_NEAREST, NULL, 0);
    pixman_image_composite32(PIXMAN_OP_SRC, from, NULL, to, 0, 0, 0, 0, 0, 0, WIDTH, HEIGHT);
    pixman_image_unref(from);
    pixman_image_unref(to);
}

static void scale_with_libyuv(Canvas *canvas, uint8_t *screen)
{
    ARGBScale((uint8_t *)canvas->pixels, CANVAS_PITCH, canvas->width, canvas->height, screen, PITCH,
              WIDTH, HEIGHT, kFilterNone);
}

static void scale_with_sdl(Canvas *canvas, uint8_t *screen)
{
    SDL_Surface *from = SDL_CreateRGBSurfaceWithFormatFrom(
        canvas->pixels, canvas->width, canvas->height, 32, CANVAS_PITCH, SDL_PIXELFORMAT_XRGB8888);
    SDL_Surface *to = SDL_CreateRGBSurfaceWithFormatFrom(screen, WIDTH, HEIGHT, 32, PITCH,
                                                         SDL_PIXELFORMAT_XRGB8888);
    SDL_SoftStretch(from, NULL, to, NULL);
    SDL_FreeSurface(from);
    SDL_FreeSurface(to);
}

static void fill_with_memset(Canvas *canvas, uint8_t *screen)
{
    memset(screen, (uint8_t)canvas->pixels[0], PLAY_BUFFER_BYTES);
}

static const struct {
    const char *name;
    void (*scale)(Canvas *canvas, uint8_t *screen);
} peers[] = {
    {"pixman", scale_with_pixman}, {"libyuv", scale_with_libyuv}, {"SDL2", scale_with_sdl}};

static void take_turn(Samples *times, void (*write)(Canvas *, uint8_t *), Canvas *canvas)
{
    for (int i = -WARM_UP; i < REPEATS_PER_TURN; i++) {
        double start = microseconds();
        write(canvas, screens[i & 1]);
        if (i >= 0)
            samples_add(times, microseconds() - start);
    }
}

static void bench_game(ModeId game, double target)
{
    static Samples ours, theirs[COUNT_OF(peers)], memsets;
    ours.count = memsets.count = 0;
    memset(theirs, 0, sizeof theirs);

    play_start(game, WIDTH, HEIGHT, 0, PIXEL_XRGB8888);
    for (int turn = 0; turn < TURNS; turn++) {
        for (int frame = -WARM_UP; frame < FRAMES_PER_TURN; frame++) {
            play_think();
            double start = microseconds();
            play_step();
            play_show();
            if (frame >= 0)
                samples_add(&ours, microseconds() - start);
        }
        Canvas *canvas = play_redraw();
        for (int i = 0; i < COUNT_OF(peers); i++) {
            memset(screens[0], 0, PLAY_BUFFER_BYTES);
            take_turn(&theirs[i], peers[i].scale, canvas);
            require(memcmp(screens[0], play_surface()->pixels, PLAY_BUFFER_BYTES) == 0,
                    peers[i].name, "shows a different picture");
        }
        take_turn(&memsets, fill_with_memset, canvas);
    }

    int best = 0;
    for (int i = 1; i < COUNT_OF(peers); i++)
        best = samples_median(&theirs[i]) < samples_median(&theirs[best]) ? i : best;
    char work[64];
    snprintf(work, sizeof work, "Whole frame, %s", modes[game].name);
    report_row(work, "µs", &ours, 50, peers[best].name, &theirs[best], AT_LEAST, target);
    snprintf(work, sizeof work, "99th-percentile frame, %s", modes[game].name);
    report_row(work, "µs", &ours, 99, "memset", &memsets, AT_MOST, 1.6);
}

void bench_frames(void)
{
    bench_game(MODE_ROCKS, 3);
    bench_game(MODE_EVADE, 3);
    bench_game(MODE_RAID, 1.3);
}

// Shows a real frame, faded a little differently each time so that every pixel changes.
static void bench_every_pixel(const char *work, int rotation, double target)
{
    static Presenter presenter;
    static Canvas canvas;
    static Samples ours, memsets;
    ours.count = memsets.count = 0;

    play_start(MODE_ROCKS, WIDTH, HEIGHT, rotation, PIXEL_XRGB8888);
    const Canvas *picture = play_redraw();
    canvas_init(&canvas, picture->width, picture->height);
    Surface surface = {.width = WIDTH, .height = HEIGHT, .pitch = PITCH};
    for (int turn = 0; turn < TURNS; turn++) {
        take_turn(&memsets, fill_with_memset, &canvas);
        for (int i = -WARM_UP; i < REPEATS_PER_TURN; i++) {
            canvas_shrink(&canvas, canvas_bounds(&canvas), picture);
            draw_fill(&canvas, canvas_bounds(&canvas), paint_alpha(i & 1 ? 0xff : 0xff00, 16));
            surface.buffer = i & 1;
            surface.pixels = screens[surface.buffer];
            Damage damage;
            double start = microseconds();
            present(&presenter, &canvas, play_layout(), false, &surface, &damage);
            if (i >= 0)
                samples_add(&ours, microseconds() - start);
        }
    }

    surface.pixels = screens[!surface.buffer];
    reference_present(&canvas, play_layout(), false, &surface);
    require(memcmp(screens[0], screens[1], PLAY_BUFFER_BYTES) == 0, work, "is not the reference");
    report_row(work, "µs", &ours, 50, "memset", &memsets, AT_MOST, target);
}

void bench_presenting(void)
{
    bench_every_pixel("Presenting, every pixel changed", 0, 1.25);
    bench_every_pixel("The same, turned 90°", 90, 1.6);
}
