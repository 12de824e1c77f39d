// Writes strips of frames from bot games, one PNG a strip.
// The bot never runs out of ships. `make strips` passes on these options and defaults:
//
//   MODE, WAVE          all; with no WAVE, the first WAVES (24)
//   FROM, TO            ticks into the wave, in place of its busiest moment
//   FRAMES=9 EVERY=5    frames in a picture, and ticks between them
//   SIZE=480x270 ZOOM=1 of the canvas, and of its pixels
//   BOT=expert PLAYERS=1 SEED=1 RULES (the newest)
//   HINTS=0             1 shows a first game's hints
//
// A game is played twice: once to find its waves, its boss fights and the busiest moment of each,
// and once more to draw them.
#include "gfx/text.h"
#include "unit/view/bot_game.h"
#include "unit/view/vision.h"
#include "view/view.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    WAVES_MAX = 24, // unless a later one is asked for
    GAME_TICKS_MAX = SECONDS(30 * 60),
    PARTS_MAX = 256,
    FRAMES_MAX = 36,
    SHEET_WIDTH = 1500, // pixels; as many frames go in a row as fit
    CAPTION_PIXELS = 10,
    LEAD_IN_TICKS = SECONDS(5), // the view's effects build up for this long before a strip
};

// A wave, or one of its boss fights.
typedef struct {
    int wave, boss;                      // `boss` counts from 1 within the wave
    int wave_start, start, end, busiest; // ticks
    int bustle;
} Part;

static BotGame game;
static const char *folder;
static char **arguments;

// The value of an argument NAME=VALUE.
static const char *word_of(const char *name, const char *otherwise)
{
    size_t length = strlen(name);
    for (char **argument = arguments; *argument; argument++)
        if (strncmp(*argument, name, length) == 0 && (*argument)[length] == '=')
            return *argument + length + 1;
    return otherwise;
}

static int number_of(const char *name, int otherwise)
{
    const char *word = word_of(name, NULL);
    return word ? (int)strtol(word, NULL, 10) : otherwise;
}

static _Noreturn void give_up(const char *cause, const char *subject)
{
    fprintf(stderr, "strips: %s %s\n", cause, subject);
    exit(EXIT_FAILURE);
}

static void start_game(ModeId mode)
{
    char *rest;
    const char *size = word_of("SIZE", "480x270");
    int width = (int)strtol(size, &rest, 10);
    int height = *rest ? (int)strtol(rest + 1, NULL, 10) : 0;
    setup_init_rules(&game.setup, number_of("RULES", RULES_VERSION), mode, number_of("SEED", 1),
                     width, height);
    game.setup.players = number_of("PLAYERS", 1) == 2 ? 3 : 1;
    if (!setup_is_valid(&game.setup))
        give_up("cannot play at size", size);
    bot_game_start(&game, strcmp(word_of("BOT", ""), "novice") == 0 ? BOT_NOVICE : BOT_EXPERT);
}

static int bustle_of(const World *world)
{
    return actor_count(world, ROLE_BIT(ROLE_ENEMY) | ROLE_BIT(ROLE_HOSTILE_SHOT)) +
           3 * actor_count(world, ROLE_BIT(ROLE_SEEKER) | ROLE_BIT(ROLE_MISSILE)) +
           4 * actor_count(world, ROLE_BIT(ROLE_BLAST));
}

static void extend(Part *part, int tick, int bustle)
{
    part->end = tick;
    if (bustle > part->bustle) {
        part->bustle = bustle;
        part->busiest = tick;
    }
}

static int find_parts(Part parts[PARTS_MAX], int last_wave)
{
    const World *world = &game.world;
    Part *wave = NULL;
    Part *fight = NULL;
    int count = 0;
    for (int tick = 0, bosses = 0; tick < GAME_TICKS_MAX && count + 2 <= PARTS_MAX; tick++) {
        bot_game_step(&game);
        if (world->over || world->wave > last_wave)
            break;
        if (!wave || wave->wave != world->wave) {
            wave = &parts[count++];
            *wave = (Part){world->wave, 0, tick, tick, tick, tick};
            fight = NULL;
            bosses = 0;
        }
        if (world_boss_health(world) == 0) {
            fight = NULL;
        } else if (!fight) {
            fight = &parts[count++];
            *fight = (Part){world->wave, ++bosses, wave->start, tick, tick, tick};
        }
        extend(wave, tick, fight ? 0 : bustle_of(world));
        if (fight)
            extend(fight, tick, bustle_of(world));
    }
    return count;
}

typedef struct {
    int cell_width, cell_height, columns, zoom;
    png_image image;
    uint8_t *bytes;
} Strip;

static Strip strip_of(const Canvas *canvas, int cells, int columns)
{
    int zoom = int_clamp(number_of("ZOOM", 1), 1, 8);
    Strip strip = {canvas->width * zoom + 2, canvas->height * zoom + CAPTION_PIXELS, .zoom = zoom};
    strip.columns = columns ? columns : int_clamp(SHEET_WIDTH / strip.cell_width, 1, cells);
    strip.image = (png_image){
        .version = PNG_IMAGE_VERSION,
        .width = strip.columns * strip.cell_width,
        .height = (cells + strip.columns - 1) / strip.columns * strip.cell_height,
        .format = PNG_FORMAT_RGB,
        .flags = PNG_IMAGE_FLAG_FAST,
    };
    strip.bytes = calloc(strip.image.height, (size_t)strip.image.width * 3);
    return strip;
}

static void paste(Strip *strip, Point corner, const Canvas *canvas, int zoom, Vision vision)
{
    for (int y = 0; y < canvas->height * zoom; y++) {
        uint8_t *to = &strip->bytes[((size_t)(corner.y + y) * strip->image.width + corner.x) * 3];
        for (int x = 0; x < canvas->width * zoom; x++) {
            Colour colour = vision_see(vision, canvas_pixel(canvas, x / zoom, y / zoom));
            for (int shift = 16; shift >= 0; shift -= 8)
                *to++ = (uint8_t)(colour >> shift);
        }
    }
}

static void add_frame(Strip *strip, int cell, const Canvas *canvas, int tick, Vision vision)
{
    static Canvas caption;
    canvas_init(&caption, canvas->width, CAPTION_PIXELS);
    text_printf(&caption, (Point){1, 2}, (TextStyle){.colour = COLOUR_WHITE}, "tick %d %s", tick,
                vision == VISION_FULL ? "" : vision_names[vision]);
    Point corner = {cell % strip->columns * strip->cell_width,
                    cell / strip->columns * strip->cell_height};
    paste(strip, corner, &caption, 1, VISION_FULL);
    paste(strip, (Point){corner.x, corner.y + CAPTION_PIXELS}, canvas, strip->zoom, vision);
}

static int frame_count(void)
{
    return int_clamp(number_of("FRAMES", 9), 1, FRAMES_MAX);
}

// Plays on from `from`, a snapshot at or before `first`.
static void film(const BotGame *from, int tick, const Part *part, const char *name, int first,
                 int every)
{
    static BotGame copy;
    static View view;
    static Canvas canvas;
    copy = *from;
    canvas_init(&canvas, copy.world.field_width, copy.world.field_height);
    ViewOptions options = {canvas_bounds(&canvas),
                           .shake = true,
                           .flashes = true,
                           .silent = true,
                           .hints = number_of("HINTS", 0),
                           .invitation = "PRESS START"};
    int visions = number_of("VISIONS", 0) ? VISION_COUNT : 1;
    Strip strip = strip_of(&canvas, frame_count() * visions, visions > 1 ? visions : 0);
    view_start(&view, &copy.world);
    for (int frame = 0; frame < frame_count(); tick++) {
        bot_game_step(&copy);
        view_step(&view, &copy.world, &options);
        // The flash limit counts frames that were drawn.
        if (tick >= first - TICKS_PER_SECOND / 2 && (every < 10 || (tick - first) % every == 0))
            view_draw(&view, &copy.world, &options, &canvas);
        if (tick < first || (tick - first) % every != 0)
            continue;
        for (Vision vision = 0; (int)vision < visions; vision++)
            add_frame(&strip, frame * visions + (int)vision, &canvas, tick - part->wave_start,
                      vision);
        frame++;
    }

    char path[FILENAME_MAX];
    char boss[24] = "";
    if (part->boss)
        snprintf(boss, sizeof boss, "-boss%d", part->boss);
    snprintf(path, sizeof path, "%s/%s-%02d%s-%s.png", folder, modes[copy.setup.mode].name,
             part->wave, boss, name);
    if (!png_image_write_to_file(&strip.image, path, false, strip.bytes, 0, NULL))
        give_up("cannot write", path);
    free(strip.bytes);
    puts(path);
}

static void film_part(int tick, const Part *part)
{
    int gaps = int_max(frame_count() - 1, 1);
    int every = int_max(number_of("EVERY", 5), 1);
    if (word_of("FROM", NULL)) {
        int from = int_max(number_of("FROM", 0), 0);
        every = int_max((number_of("TO", from + gaps * every) - from) / gaps, 1);
        if (!part->boss)
            film(&game, tick, part, "asked", part->start + from, every);
        return;
    }
    film(&game, tick, part, "busiest", int_max(part->start, part->busiest - gaps * every / 2),
         every);
    int spacing = int_max((part->end - part->start) / frame_count(), 1);
    if (!number_of("VISIONS", 0))
        film(&game, tick, part, "whole", part->start + spacing / 2, spacing);
}

static void film_mode(ModeId mode)
{
    static Part parts[PARTS_MAX];
    int wave = number_of("WAVE", 0);
    start_game(mode);
    int count = find_parts(parts, wave ? wave : number_of("WAVES", WAVES_MAX));
    if (wave && (count == 0 || parts[count - 1].wave != wave))
        give_up("the bot never reaches that wave of", modes[mode].name);
    start_game(mode);
    for (int i = 0, tick = 0; i < count; i++) {
        for (; tick < parts[i].wave_start - LEAD_IN_TICKS; tick++)
            bot_game_step(&game);
        if (!wave || parts[i].wave == wave)
            film_part(tick, &parts[i]);
    }
}

int main(int argc, char **argv)
{
    if (argc < 2)
        give_up("usage:", "strips FOLDER [NAME=VALUE]...");
    folder = argv[1];
    arguments = argv + 2;
    const char *name = word_of("MODE", NULL);
    int rules = number_of("RULES", RULES_VERSION);
    if (rules < RULES_2 || rules > RULES_VERSION)
        give_up("no bot plays under rules", word_of("RULES", ""));
    if (name && mode_named(name) == MODE_COUNT)
        give_up("there is no mode", name);
    for (ModeId mode = 0; mode < MODE_COUNT; mode++)
        if (!name || mode == mode_named(name))
            film_mode(mode);
    return EXIT_SUCCESS;
}
