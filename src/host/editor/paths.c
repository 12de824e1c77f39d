#include "host/editor/paths.h"

#include "game/modes/raid/formation.h"
#include "gfx/draw.h"
#include "host/editor/edit.h"
#include "view/palette.h"

#include <stdio.h>

enum {
    FLIGHT_TICKS = SECONDS(10),
    TICKS_A_STEP = 24, // the path grows, since all of it at once would stall a small board
    DOT_TICKS = 4,
};

static void start_flight(Paths *paths, const Entry *entry, int height)
{
    Setup *setup = &paths->setup;
    World *world = &paths->world;
    setup_init(setup, MODE_RAID, 1, STAGE_WIDTH, height);
    setup->stage_length =
        snprintf(setup->stage_text, sizeof setup->stage_text, "heatlock stage %d\n%d gem\n",
                 STAGE_FORMAT_VERSION, STAGE_SECONDS_MAX);
    world_start(world, setup);
    world->players[0].shield_ticks = 2 * FLIGHT_TICKS;
    formation_spawn(world, entry);
    paths->flown = *entry;
    paths->dot_count = 0;
}

static void continue_flight(Paths *paths)
{
    World *world = &paths->world;
    for (int i = 0; i < TICKS_A_STEP && world->tick < FLIGHT_TICKS; i++) {
        world_step(world, (Command[PLAYER_COUNT]){{0}});
        FOR_EACH_ACTOR (const Actor, actor, world)
            if (world->tick % DOT_TICKS == 0 && actor->kind == paths->flown.kind &&
                actor->shown_ticks > 0 && paths->dot_count < PATH_DOTS_MAX)
                paths->dots[paths->dot_count++] = vec_round(actor->at);
    }
}

static bool flies_alike(const Entry *a, const Entry *b)
{
    return a->kind == b->kind && a->x == b->x && a->movement == b->movement && a->gap == b->gap &&
           a->extra_speed_percent == b->extra_speed_percent && entry_same_drawing(a, b);
}

void paths_step(Paths *paths, const Entry *entry, int field_height)
{
    if (!flies_alike(entry, &paths->flown) || field_height != paths->world.field_height)
        start_flight(paths, entry, field_height);
    continue_flight(paths);
}

void paths_draw(const Paths *paths, Canvas *canvas, Rect field)
{
    for (int i = 0; i < paths->dot_count; i++)
        draw_pixel(canvas, (Point){field.x + paths->dots[i].x, field.y + paths->dots[i].y},
                   paint_solid(COLOUR_CYAN));
}
