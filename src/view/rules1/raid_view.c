// How Raid looks.
#include "game/rules1/raid/raid.h"
#include "gfx/text.h"
#include "view/effects/light.h"
#include "view/palette.h"
#include "view/raid/landscape.h"
#include "view/raid/panels.h"
#include "view/scene.h"

enum {
    SHADOW_OPACITY = 90,
    SHADOW_RIGHT_PIXELS = 8,
    SHADOW_DOWN_PIXELS = 12,
    FLAME_PIXELS = 13,
    FLAME_FLICKERS = 2,
    CAPTION_MARGIN_PIXELS = 14,
    CAPTION_DROP_PIXELS = 24, // from a quarter of the way down, to clear the banner
    ENDING_LINE_TICKS = SECONDS(2),
};

static void draw_backdrop(const View *view, const World *world, Canvas *canvas)
{
    (void)view;
    landscape_draw(canvas, (Backdrop)v1_raid_stage(world)->backdrop,
                   (int)(world->rules1.raid.scroll >> FIXED_SHIFT), world->playfield.height);
}

static void draw_under(const View *view, const World *world, Canvas *canvas, const Actor *actor,
                       Point at)
{
    (void)view;
    bool flies = actor->role == ROLE_SHIP ||
                 (actor->role == ROLE_ENEMY && !actor_kind(world, actor)->grounded);
    if (flies)
        sprite_draw_styled(canvas, actor->sprite, actor_cell(actor),
                           (Point){at.x + SHADOW_RIGHT_PIXELS, at.y + SHADOW_DOWN_PIXELS},
                           sprite_silhouette(COLOUR_INK, SHADOW_OPACITY));
    if (actor->role == ROLE_SHIP) {
        int lean = v1_raid_flame_lean(actor) + V1_RAID_LEAN_MAX;
        sprite_draw(canvas, SPRITE_RAID_FLAME,
                    lean * FLAME_FLICKERS + actor->age / 2 % FLAME_FLICKERS,
                    (Point){at.x, at.y + FLAME_PIXELS});
    } else if (actor->role == ROLE_SCENERY && actor->heat > 0) {
        light_glow(canvas, SPRITE_GLOW_LARGE, at, COLOUR_ORANGE,
                   120 + light_pulse(world->tick, 12, 50));
    }
}

static void draw_ending(const World *world, Canvas *canvas, Rect box, TextStyle style)
{
    static const char *const lines[] = {
        "THE LAST FURNACE IS OUT.",
        "FOR A NIGHT, THE SKY IS COLD.",
        "BUT SOMETHING SAW YOUR ENGINES.",
        "AGAIN, PILOT. HOTTER.",
    };
    int shown = int_min(world->rules1.raid.phase_ticks / ENDING_LINE_TICKS, COUNT_OF(lines));
    for (int i = 0; i < shown; i++) {
        style.colour = i == COUNT_OF(lines) - 1 ? COLOUR_AMBER : COLOUR_MIST;
        box.y += text_draw_wrapped(canvas, box, style, lines[i]) + text_height(FONT_SMALL);
    }
}

static void draw_briefing(const World *world, Canvas *canvas, Rect box, TextStyle style)
{
    box.y += text_draw_wrapped(canvas, box, style, v1_raid_stage(world)->title) +
             text_height(FONT_SMALL) / 2;
    style.colour = COLOUR_MIST;
    text_draw_wrapped(canvas, box, style, v1_raid_stage(world)->hint);
}

static void draw_hud(const View *view, const World *world, const ViewOptions *options,
                     Canvas *canvas, Rect playfield)
{
    (void)view;
    panels_draw(world, options, canvas, playfield);
    Rect box = rect_inset(playfield, CAPTION_MARGIN_PIXELS);
    box.y = playfield.y + playfield.height / 4 + CAPTION_DROP_PIXELS;
    TextStyle style = {.align = ALIGN_CENTRE, .colour = COLOUR_CYAN, .outline = true};
    if (world->rules1.raid.phase == V1_RAID_ENDING)
        draw_ending(world, canvas, box, style);
    else if (world->rules1.raid.phase == V1_RAID_FLYING &&
             world->rules1.raid.phase_ticks < V1_RAID_TITLE_TICKS)
        draw_briefing(world, canvas, box, style);
}

static Shard shard(int kind)
{
    if (kind == V1_RAID_RIME)
        return SHARD_ICE;
    return kind == V1_RAID_TANK || kind == V1_RAID_HELIOS ? SHARD_EMBER : SHARD_METAL;
}

static Tune tune(const World *world)
{
    if (world->rules1.raid.phase == V1_RAID_ENDING)
        return TUNE_HIGH_SCORE;
    return (Tune)(TUNE_RAID_1 + (int)v1_raid_stage(world)->backdrop);
}

const Scene v1_raid_scene = {
    .draw_backdrop = draw_backdrop,
    .draw_under = draw_under,
    .draw_surround = panels_draw_surround,
    .place_words = panels_place_words,
    .draw_hud = draw_hud,
    .shard = shard,
    .tune = tune,
};
