#include "unit/gfx/play.h"

#include "game/bots/bot.h"
#include "gfx/enlarge.h"
#include "view/view.h"

static World world;
static Setup setup;
static Bot bots[PLAYER_COUNT];
static Command commands[PLAYER_COUNT];
static View view;
static ViewOptions options;

static Layout layout;
static Canvas canvas;
static Presenter presenter;
static Surface surface;
static _Alignas(4096) uint8_t buffers[SURFACE_BUFFERS][PLAY_BUFFER_BYTES];

static void start_game(ModeId game, uint32_t seed)
{
    setup_init(&setup, game, seed, canvas.width, canvas.height);
    setup.players = (1 << modes[game].ships_min) - 1;
    world_start(&world, &setup);
    view_start(&view, &world);
    commands[1] = (Command){0};
    for (int number = 0; number < PLAYER_COUNT; number++)
        bot_start(&bots[number], BOT_EXPERT, number, seed + number);
}

void play_start(ModeId game, int width, int height, int rotation, PixelFormat format)
{
    layout_choose(&layout, width, height, rotation, PIXELS_SQUARE);
    canvas_init(&canvas, layout.canvas_width, layout.canvas_height);
    surface = (Surface){
        .width = width,
        .height = height,
        .pitch = width * format_bytes(format),
        .format = format,
        .epoch = surface.epoch + 1,
    };
    options = (ViewOptions){
        .safe_area = canvas_bounds(&canvas),
        .shake = true,
        .flashes = true,
        .silent = true,
        .hints = true,
        .invitation = "PRESS START",
    };
    start_game(game, 1);
}

void play_think(void)
{
    if (world.over)
        start_game(setup.mode, setup.seed + 1);
    for (int number = 0; number < modes[setup.mode].ships_min; number++)
        commands[number] = bot_command(&bots[number], &world);
}

void play_step(void)
{
    world_step(&world, commands);
    view_step(&view, &world, &options);
}

void play_show(void)
{
    play_show_on(buffers[(surface.buffer + 1) % SURFACE_BUFFERS]);
}

void play_show_on(uint8_t *pixels)
{
    view_draw(&view, &world, &options, &canvas);
    surface.buffer = (surface.buffer + 1) % SURFACE_BUFFERS;
    surface.pixels = pixels;
    Damage damage;
    present(&presenter, &canvas, &layout, false, &surface, &damage);
}

World *play_world(void)
{
    return &world;
}

const Layout *play_layout(void)
{
    return &layout;
}

const Surface *play_surface(void)
{
    return &surface;
}

Canvas *play_redraw(void)
{
    static Canvas fresh;
    canvas_init(&fresh, canvas.width, canvas.height);
    view_draw(&view, &world, &options, &fresh);
    return &fresh;
}
