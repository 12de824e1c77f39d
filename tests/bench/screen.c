// Whole frames and presenting at 1080p, against other libraries' scaling and against plain stores.
#include "bench/bench.h"
#include "bench/report.h"
#include "game/modes/game.h"
#include "gfx/draw.h"
#include "unit/gfx/play.h"
#include "unit/gfx/reference.h"

#include <SDL.h>
#include <libyuv/scale_argb.h>
#include <pixman.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum {
    WIDTH = 1920,
    HEIGHT = 1080,
    PITCH = WIDTH * 4,
    CANVAS_PITCH = CANVAS_STRIDE * 4,
    TURNS = 20,                 // contenders take turns, so that all meet the same machine
    FRAMES_PER_TURN = 360,      // of play: two minutes a game in all
    REPEATS_PER_TURN = 10,      // of anything else
    WARM_UP = 4,                // untimed, while the caches forget the last contender
    CACHE_BYTES_MIN = 64 << 20, // in case the C library does not know of the last cache
};

static _Alignas(4096) uint8_t screens[SURFACE_BUFFERS][PLAY_BUFFER_BYTES];

// The same two buffers in turn, which a PC's cache may well hold.
static uint8_t *next_warm_screen(void)
{
    static int turn;
    return screens[turn++ % SURFACE_BUFFERS];
}

// Goes round twice as many buffers as the cache holds, so that each comes from main memory.
static uint8_t *next_cold_screen(void)
{
    static uint8_t *ring;
    static size_t count, turn;
    if (!ring) {
        count =
            2 * int_max((int)sysconf(_SC_LEVEL3_CACHE_SIZE), CACHE_BYTES_MIN) / PLAY_BUFFER_BYTES;
        ring = aligned_alloc(4096, count * PLAY_BUFFER_BYTES);
        require(ring, "the machine", "has too little memory");
        memset(ring, 1, count * PLAY_BUFFER_BYTES);
    }
    return ring + turn++ % count * PLAY_BUFFER_BYTES;
}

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

// The least that writing a screen can cost: stores that pass the cache by, where there are such.
static void fill_by_streaming(Canvas *canvas, uint8_t *screen)
{
#ifdef __SSE2__
    const __m128i fill = _mm_set1_epi32((int)canvas->pixels[0]);
    for (__m128i *to = (__m128i *)screen; to < (__m128i *)(screen + PLAY_BUFFER_BYTES); to++)
        _mm_stream_si128(to, fill);
    _mm_sfence();
#else
    memset(screen, (uint8_t)canvas->pixels[0], PLAY_BUFFER_BYTES);
#endif
}

typedef void Writer(Canvas *canvas, uint8_t *screen);

static const struct {
    const char *name;
    Writer *scale;
} peers[] = {
    {"pixman", scale_with_pixman}, {"libyuv", scale_with_libyuv}, {"SDL2", scale_with_sdl}};

typedef uint8_t *NextScreen(void);

static void take_turn(Samples *times, Writer *write, Canvas *canvas, NextScreen *next_screen)
{
    for (int i = -WARM_UP; i < REPEATS_PER_TURN; i++) {
        uint8_t *screen = next_screen();
        double start = microseconds();
        write(canvas, screen);
        if (i >= 0)
            samples_add(times, microseconds() - start);
    }
}

static Samples ours, fills, theirs[COUNT_OF(peers)];

static void forget_times(void)
{
    ours.count = fills.count = 0;
    memset(theirs, 0, sizeof theirs);
}

// Each scales the canvas, and must arrive at `expected`.
static void give_peers_turns(Canvas *canvas, const uint8_t *expected)
{
    for (int i = 0; i < COUNT_OF(peers); i++) {
        memset(screens[0], 0, PLAY_BUFFER_BYTES);
        take_turn(&theirs[i], peers[i].scale, canvas, next_warm_screen);
        require(memcmp(screens[0], expected, PLAY_BUFFER_BYTES) == 0, peers[i].name,
                "shows a different picture");
    }
}

static void report_against_peers(const char *work, double target)
{
    int best = 0;
    for (int i = 1; i < COUNT_OF(peers); i++)
        best = samples_median(&theirs[i]) < samples_median(&theirs[best]) ? i : best;
    report_row(work, "µs", &ours, 50, peers[best].name, &theirs[best], AT_LEAST, target);
}

static void play_turn(bool cold)
{
    for (int frame = -WARM_UP; frame < FRAMES_PER_TURN; frame++) {
        play_think();
        double start = microseconds();
        play_step();
        if (cold)
            play_show_on(next_cold_screen());
        else
            play_show();
        if (frame >= 0)
            samples_add(&ours, microseconds() - start);
    }
}

static void bench_game(ModeId game, double target)
{
    forget_times();
    play_start(game, WIDTH, HEIGHT, 0, PIXEL_XRGB8888);
    for (int turn = 0; turn < TURNS; turn++) {
        play_turn(false);
        give_peers_turns(play_redraw(), play_surface()->pixels);
    }
    char work[64];
    snprintf(work, sizeof work, "Whole frame, %s", modes[game].name);
    report_against_peers(work, target);
}

static void bench_game_cold(ModeId game)
{
    forget_times();
    next_cold_screen();
    play_start(game, WIDTH, HEIGHT, 0, PIXEL_XRGB8888);
    for (int turn = 0; turn < TURNS; turn++) {
        play_turn(true);
        take_turn(&fills, fill_by_streaming, play_redraw(), next_cold_screen);
    }
    char work[64];
    snprintf(work, sizeof work, "99th-percentile frame, %s, cold", modes[game].name);
    report_row(work, "µs", &ours, 99, "streaming stores", &fills, AT_MOST, 1.6);
}

static const struct {
    ModeId game;
    double target; // times faster than the fastest peer
} games[] = {{MODE_ROCKS, 6}, {MODE_EVADE, 6}, {MODE_DUEL, 6}, {MODE_RAID, 2}};

void bench_frames(void)
{
    for (int i = 0; i < COUNT_OF(games); i++)
        bench_game(games[i].game, games[i].target);
}

static Canvas faded;

// Shows a real frame, faded a little differently each time so that every pixel changes. Returns
// the picture, once it is known to be right.
static const uint8_t *present_turn(NextScreen *next_screen)
{
    static Presenter presenter;
    static uint8_t expected[PLAY_BUFFER_BYTES];
    const Canvas *picture = play_redraw();
    canvas_init(&faded, picture->width, picture->height);
    Surface surface = {.width = WIDTH, .height = HEIGHT, .pitch = PITCH};
    for (int i = -WARM_UP; i < REPEATS_PER_TURN; i++) {
        canvas_shrink(&faded, canvas_bounds(&faded), picture);
        draw_fill(&faded, canvas_bounds(&faded), paint_alpha(i & 1 ? 0xff : 0xff00, 16));
        surface.buffer = i & 1;
        surface.pixels = next_screen();
        Damage damage;
        double start = microseconds();
        present(&presenter, &faded, play_layout(), false, &surface, &damage);
        if (i >= 0)
            samples_add(&ours, microseconds() - start);
    }
    const uint8_t *presented = surface.pixels;
    surface.pixels = expected;
    reference_present(&faded, play_layout(), false, &surface);
    require(memcmp(presented, expected, sizeof expected) == 0, "present", "is not the reference");
    return expected;
}

void bench_presenting(void)
{
    forget_times();
    play_start(MODE_ROCKS, WIDTH, HEIGHT, 0, PIXEL_XRGB8888);
    for (int turn = 0; turn < TURNS; turn++)
        give_peers_turns(&faded, present_turn(next_warm_screen));
    report_against_peers("Presenting, every pixel changed", NO_TARGET);
}

static void bench_presenting_cold(const char *work, int rotation, double target)
{
    forget_times();
    play_start(MODE_ROCKS, WIDTH, HEIGHT, rotation, PIXEL_XRGB8888);
    for (int turn = 0; turn < TURNS; turn++) {
        present_turn(next_cold_screen);
        take_turn(&fills, fill_by_streaming, &faded, next_cold_screen);
    }
    report_row(work, "µs", &ours, 50, "streaming stores", &fills, AT_MOST, target);
}

void bench_cold(void)
{
    bench_presenting_cold("Presenting, every pixel changed, cold", 0, 1.25);
    bench_presenting_cold("The same, turned 90°", 90, 1.6);
    for (int i = 0; i < COUNT_OF(games); i++)
        bench_game_cold(games[i].game);
}
