#include "balance/trial.h"

#include "game/raid/raid.h"
#include "view/view.h"

#include <string.h>

enum {
    HALF_SECOND = TICKS_PER_SECOND / 2,
    CIRCLE_TURN = DEGREES(2), // each tick
    CIRCLE_PIXELS = 80,
    WEAVE_TICKS = 70,
    FLASH_RISE = 8, // of 255, in the mean brightness of the whole picture
    SAMPLE_PIXELS = 3,
};

static World world;
static Bot bot;

// Kept apart from the rules' own `shown_ticks`, so that it checks them.
static struct {
    uint32_t generation;
    int ticks;
} seen[ACTOR_CAPACITY];
static bool arriving;
static int ticks_since_shield;

static Command exploit(Style style)
{
    Command command = {.held = world.mode == MODE_EVADE ? 0 : ACTION_BIT(ACTION_FIRE)};
    if (style == STYLE_CIRCLER) {
        Point at = vec_round(vec_polar((Angle)(world.tick * CIRCLE_TURN), FIXED(CIRCLE_PIXELS)));
        command.pointing = true;
        command.pointer_x = (int16_t)(world.field_width / 2 + at.x);
        command.pointer_y = (int16_t)(world.field_height / 2 + at.y);
    } else if (style == STYLE_SPINNER) {
        bool back = world.mode != MODE_ROCKS && world.tick / WEAVE_TICKS % 2;
        command.held |= ACTION_BIT(back ? ACTION_LEFT : ACTION_RIGHT);
    } else if (world.mode != MODE_ROCKS) {
        command.held |= ACTION_BIT(ACTION_LEFT) | ACTION_BIT(ACTION_DOWN);
    }
    return command;
}

static void watch(Trial *trial)
{
    const Player *player = &world.players[0];
    for (int i = 0; i < world.event_count; i++) {
        const Event *event = &world.events[i];
        arriving |= event->type == EVENT_SHIP_ARRIVED;
        if (event->type != EVENT_SHIP_LOST)
            continue;
        trial->deaths++;
        // The tick that kills is shown too.
        trial->unseen_deaths += seen[event->value].ticks + 1 < HALF_SECOND;
        trial->trapped_deaths += ticks_since_shield < HALF_SECOND;
    }
    ticks_since_shield = arriving ? 0 : ticks_since_shield + 1;
    arriving &= player->shield_ticks > 0;

    FOR_EACH_SLOT (slot, &world.pool) {
        bool same = seen[slot].generation == world.pool.generation[slot];
        bool on_field = world_contains(&world, world.actors[slot].at, 0);
        seen[slot].ticks = on_field ? same * seen[slot].ticks + 1 : 0;
        seen[slot].generation = world.pool.generation[slot];
    }
}

static int brightness(const Canvas *canvas)
{
    int sum = 0;
    int samples = 0;
    for (int y = 0; y < canvas->height; y += SAMPLE_PIXELS) {
        for (int x = 0; x < canvas->width; x += SAMPLE_PIXELS, samples += 3) {
            Colour colour = canvas_pixel(canvas, x, y);
            sum += (int)((colour >> 16) + (colour >> 8 & 0xFF) + (colour & 0xFF));
        }
    }
    return sum / int_max(samples, 1);
}

static void draw_and_count_flashes(Trial *trial)
{
    static Canvas canvas;
    static View view;
    static uint64_t recent; // a bit for each of the last second's frames that began a flash
    static int before;
    static bool rising;
    ViewOptions options = {{0, 0, world.field_width, world.field_height},
                           .shake = true,
                           .flashes = true,
                           .silent = true};
    if (world.tick == 1) {
        canvas_init(&canvas, world.field_width, world.field_height);
        view_start(&view, &world);
        recent = 0;
        before = 255;
    }
    view_step(&view, &world, &options);
    view_draw(&view, &world, &options, &canvas);
    int now = brightness(&canvas);
    bool rises = now - before >= FLASH_RISE;
    recent = (recent << 1 | (rises && !rising)) & ((1ULL << TICKS_PER_SECOND) - 1);
    rising = rises;
    before = now;
    trial->flashes = int_max(trial->flashes, __builtin_popcountll(recent));
}

Trial trial_run(const Setup *setup, Style style, bool drawn)
{
    world_start(&world, setup);
    bot_start(&bot, style < STYLE_EXPERT ? (BotLevel)style : BOT_EXPERT, 0, setup->seed);
    bot.skill.plays_heat &= style != STYLE_COLD;
    bot.skill.lingers = style == STYLE_FARMER;
    bool scripted = style == STYLE_CAMPER || style == STYLE_SPINNER || style == STYLE_CIRCLER;
    memset(seen, 0, sizeof seen);
    arriving = true;

    Trial trial = {0};
    while (!world.over && !trial.finished && world.tick < TRIAL_TICKS_MAX) {
        Command commands[PLAYER_COUNT] = {scripted ? exploit(style) : bot_command(&bot, &world)};
        world_step(&world, commands);
        watch(&trial);
        if (drawn)
            draw_and_count_flashes(&trial);
        trial.finished = world.mode == MODE_RAID && raid_finished(&world);
    }
    trial.score = world.players[0].score;
    trial.ticks = (int)world.tick;
    trial.wave = world.wave;
    trial.over = world.over;
    return trial;
}
