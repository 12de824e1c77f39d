// Films the best few seconds of the expert bot at each game, as PNG files in a folder: numbered
// frames, and a still from each clip.
#include "unit/view/bot_game.h"
#include "view/view.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    WIDTH = 480,
    HEIGHT = 270,
    CLIP_FRAMES = 70,
    TICKS_PER_FRAME = 3,
    CLIP_TICKS = CLIP_FRAMES * TICKS_PER_FRAME,
    SEEDS = 3,
    SEARCH_TICKS = SECONDS(15 * 60),
    TRAIL_GROWN_TICKS = 20,
    CENTRE_PIXELS = 90, // a ship further than this from the middle costs merit
    SPOILED = -100000,  // the merit of a tick that should not be shown
};

// What each thing on the field adds to a tick's merit.
typedef struct {
    ModeId mode;
    int last_wave;
    int seeker, missile, blast, enemy, boss;
    int seekers_max; // that count
} Clip;

static const Clip clips[] = {
    {MODE_RAID, 2, .seeker = 3, .missile = 9, .blast = 2, .boss = 40, .seekers_max = 12},
    {MODE_EVADE, 20, .seeker = 1, .blast = 2, .seekers_max = 200},
    {MODE_ROCKS, 15, .seeker = 3, .missile = 9, .blast = 2, .enemy = 1, .boss = 30,
     .seekers_max = 12},
    {MODE_DUEL, 5, .seeker = 3, .missile = 6, .blast = 2, .seekers_max = 14},
};

typedef struct {
    uint32_t seed;
    int start, peak; // ticks
    int merit;
} Moment;

static BotGame game;

static void start_game(ModeId mode, uint32_t seed)
{
    setup_init(&game.setup, mode, seed, WIDTH, HEIGHT);
    bot_game_start(&game, BOT_EXPERT);
}

static int merit_of(const Clip *clip, const World *world)
{
    const Actor *ship = actor_peek(world, world->players[0].ship);
    if (!ship)
        return SPOILED;
    Vec middle = vec_pixels(world->playfield.width / 2, world->playfield.height / 2);
    int off_centre = fixed_round(vec_length(vec_sub(ship->at, middle)));
    int trailing = 0;
    FOR_EACH_ACTOR (const Actor, actor, world)
        trailing += actor->role == ROLE_MISSILE && actor->age >= TRAIL_GROWN_TICKS;
    return clip->seeker * int_min(actor_count(world, ROLE_BIT(ROLE_SEEKER)), clip->seekers_max) +
           clip->missile * trailing + clip->blast * actor_count(world, ROLE_BIT(ROLE_BLAST)) +
           clip->enemy * actor_count(world, ROLE_BIT(ROLE_ENEMY)) +
           clip->boss * (world_boss_health(world) > world->boss_health_max / 4) -
           int_max(0, off_centre - CENTRE_PIXELS);
}

static void search(const Clip *clip, uint32_t seed, Moment *best)
{
    static int merits[SEARCH_TICKS];
    const World *world = &game.world;
    start_game(clip->mode, seed);
    for (int tick = 0, sum = 0;
         tick < SEARCH_TICKS && !world->over && world->wave <= clip->last_wave; tick++) {
        bot_game_step(&game);
        merits[tick] = merit_of(clip, world);
        int start = tick + 1 - CLIP_TICKS;
        sum += merits[tick] - (start > 0 ? merits[start - 1] : 0);
        if (start < 0 || sum <= best->merit)
            continue;
        *best = (Moment){seed, start, start, sum};
        for (int i = start; i <= tick; i++)
            best->peak = merits[i] > merits[best->peak] ? i : best->peak;
    }
}

static void write_picture(const Canvas *canvas, const char *folder, const char *name, int number)
{
    static uint8_t bytes[HEIGHT][WIDTH][3];
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            for (int channel = 0; channel < 3; channel++)
                bytes[y][x][channel] = (uint8_t)(canvas_pixel(canvas, x, y) >> (16 - 8 * channel));
    png_image image = {
        .version = PNG_IMAGE_VERSION, WIDTH, HEIGHT, PNG_FORMAT_RGB, PNG_IMAGE_FLAG_FAST};
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%s-%04d.png", folder, name, number);
    if (!png_image_write_to_file(&image, path, false, bytes, 0, NULL)) {
        fprintf(stderr, "animation: cannot write %s\n", path);
        exit(EXIT_FAILURE);
    }
}

static void film(int number, Moment moment, const char *folder)
{
    static View view;
    static Canvas canvas;
    canvas_init(&canvas, WIDTH, HEIGHT);
    // A looping picture cannot be switched off, so it does not flash.
    ViewOptions options = {canvas_bounds(&canvas), .shake = true, .silent = true,
                           .invitation = "PRESS START"};
    start_game(clips[number].mode, moment.seed);
    view_start(&view, &game.world);
    for (int tick = 0; tick < moment.start + CLIP_TICKS; tick++) {
        bot_game_step(&game);
        view_step(&view, &game.world, &options);
        if (tick < moment.start)
            continue;
        view_draw(&view, &game.world, &options, &canvas);
        if ((tick - moment.start) % TICKS_PER_FRAME == 0)
            write_picture(&canvas, folder, "frame",
                          number * CLIP_FRAMES + (tick - moment.start) / TICKS_PER_FRAME);
        if (tick == moment.peak)
            write_picture(&canvas, folder, "still", number);
    }
}

int main(int argc, char **argv)
{
    if (argc != 2)
        return EXIT_FAILURE;
    for (int number = 0; number < COUNT_OF(clips); number++) {
        Moment best = {0};
        for (uint32_t seed = 1; seed <= SEEDS; seed++)
            search(&clips[number], seed, &best);
        film(number, best, argv[1]);
    }
    return EXIT_SUCCESS;
}
