// Previews an entry by flying it in a spare world, so the picture cannot disagree with the rules.
#include "app/editor/editor.h"
#include "gfx/draw.h"
#include "view/palette.h"

#include <stdio.h>
#include <string.h>

enum {
    FLIGHT_TICKS = SECONDS(10),
    TICKS_A_FRAME = 24, // the path grows, since all of it at once would stall a small board
    DOT_TICKS = 4,
    DOTS_MAX = 4096,
};

static World world;
static Entry flown;
static Point dots[DOTS_MAX];
static int dot_count;

static void take_off(const Entry *entry, int height)
{
    static Setup setup;
    setup_init(&setup, MODE_RAID, 1, STAGE_WIDTH, height);
    setup.stage_length =
        snprintf(setup.stage_text, sizeof setup.stage_text, "heatlock stage %d\n%d gem\n",
                 STAGE_FORMAT_VERSION, STAGE_SECONDS_MAX);
    world_start(&world, &setup);
    world.players[0].shield_ticks = 2 * FLIGHT_TICKS;
    formation_spawn(&world, entry);
    flown = *entry;
    dot_count = 0;
}

static void fly_on(void)
{
    for (int i = 0; i < TICKS_A_FRAME && world.tick < FLIGHT_TICKS; i++) {
        world_step(&world, (Command[PLAYER_COUNT]){{0}});
        FOR_EACH_ACTOR (const Actor, actor, &world)
            if (world.tick % DOT_TICKS == 0 && actor->kind == flown.kind &&
                actor->shown_ticks > 0 && dot_count < DOTS_MAX)
                dots[dot_count++] = vec_round(actor->at);
    }
}

static bool flies_alike(const Entry *a, const Entry *b)
{
    return a->kind == b->kind && a->x == b->x && a->movement == b->movement && a->gap == b->gap &&
           a->rows == b->rows && a->columns == b->columns &&
           memcmp(a->marks, b->marks, sizeof a->marks) == 0;
}

void paths_draw(Canvas *canvas, Rect field, const Entry *entry)
{
    if (!flies_alike(entry, &flown) || field.height != world.field_height)
        take_off(entry, field.height);
    fly_on();
    for (int i = 0; i < dot_count; i++)
        draw_pixel(canvas, (Point){field.x + dots[i].x, field.y + dots[i].y},
                   paint_solid(COLOUR_CYAN));
}
