// How Raid looks.
#include "game/modes/raid/raid.h"
#include "view/effects/light.h"
#include "view/hud/hints.h"
#include "view/palette.h"
#include "view/raid/beams.h"
#include "view/raid/debrief.h"
#include "view/raid/landscape.h"
#include "view/raid/panels.h"
#include "view/scene.h"

enum {
    SHADOW_OPACITY = 90,
    SHADOW_RIGHT_PIXELS = 8,
    SHADOW_DOWN_PIXELS = 12,
    FLAME_PIXELS = 13,
    FLAME_FLICKERS = 2,
    CLOAK_OPACITY = 140,
    HOMEWARD_PIXELS_PER_TICK = 3,
};

// The rules scroll on from stage to stage, but each flight over a landscape starts at its
// beginning.
typedef struct {
    int stage, loop;
    Backdrop backdrop;
    int64_t start_scroll;
} ScrollOrigin;

static void start(View *view, const World *world)
{
    *SCENE_STATE(ScrollOrigin, view) =
        (ScrollOrigin){world->raid.stage, world->raid.loop, raid_stage(world)->backdrop, 0};
}

static void step(View *view, const World *world, const ViewOptions *options)
{
    debrief_step(view, world, options);
    beams_sound(world, options);
    const RaidState *raid = &world->raid;
    Backdrop backdrop = raid_stage(world)->backdrop;
    ScrollOrigin *flight = SCENE_STATE(ScrollOrigin, view);
    if (raid->phase == RAID_FLYING && (flight->stage != raid->stage || flight->loop != raid->loop ||
                                       flight->backdrop != backdrop))
        *flight = (ScrollOrigin){raid->stage, raid->loop, backdrop, raid->scroll};
}

static void draw_backdrop(const View *view, const World *world, Canvas *canvas)
{
    // The ending flies home, down the first stage.
    if (world->raid.phase == RAID_ENDING) {
        landscape_draw(canvas, world->raid.campaign.stages[0].backdrop,
                       world->raid.phase_ticks * HOMEWARD_PIXELS_PER_TICK, world->playfield.height);
        return;
    }
    int64_t flown = world->raid.scroll - SCENE_STATE(const ScrollOrigin, view)->start_scroll;
    landscape_draw(canvas, raid_stage(world)->backdrop, (int)(flown >> FIXED_SHIFT),
                   world->playfield.height);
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
        int lean = raid_flame_lean(actor) + RAID_LEAN_MAX;
        sprite_draw(canvas, SPRITE_RAID_FLAME,
                    lean * FLAME_FLICKERS + actor->age / 2 % FLAME_FLICKERS,
                    (Point){at.x, at.y + FLAME_PIXELS});
    } else if (actor->role == ROLE_SCENERY && actor->heat > 0) {
        light_glow(canvas, SPRITE_GLOW_LARGE, at, COLOUR_ORANGE,
                   120 + light_pulse(world->tick, 12, 50));
    }
}

// True for a cloaked boss and for each of its parts.
static bool is_cloaked_boss(const World *world, const Actor *actor)
{
    const Actor *parent = actor_peek(world, actor->parent);
    return actor->invulnerable && !actor->arriving && raid_kind(actor->kind)->boss &&
           raid_kind((parent ? parent : actor)->kind)->flags & RAID_CLOAKED;
}

static void draw_over(const View *view, const World *world, Canvas *canvas)
{
    (void)view;
    FOR_EACH_ACTOR (const Actor, actor, world)
        if (is_cloaked_boss(world, actor))
            sprite_draw_styled(
                canvas, actor->sprite, actor_cell(actor), vec_round(actor->at),
                sprite_silhouette(COLOUR_NIGHT, CLOAK_OPACITY + light_pulse(world->tick, 40, 40)));
    beams_draw(world, canvas);
}

static void draw_hud(const View *view, const World *world, const ViewOptions *options,
                     Canvas *canvas, Rect playfield)
{
    (void)view;
    panels_draw(world, options, canvas, playfield);
    panels_draw_stage(world, options, canvas, playfield);
    debrief_draw(world, canvas, playfield);
}

static Shard shard(int kind)
{
    if (raid_kind(kind)->flags & RAID_ICY)
        return SHARD_ICE;
    return raid_kind(kind)->flags & RAID_FIERY ? SHARD_EMBER : SHARD_METAL;
}

static Tune tune(const World *world)
{
    if (world->raid.phase == RAID_ENDING)
        return TUNE_ENDING;
    FOR_EACH_ACTOR (const Actor, actor, world)
        if (raid_kind(actor->kind)->flags & RAID_FINALE)
            return TUNE_FINALE;
    return (Tune)(TUNE_RAID_1 + (int)raid_stage(world)->backdrop);
}

const Scene raid_scene = {
    .controls = {"MOVE", "FIRE", "MISSILE", "FLARE"},
    .tips = {"Firing heats your ship, and missiles follow heat.", HINT_VENT_TIP},
    .start = start,
    .step = step,
    .draw_backdrop = draw_backdrop,
    .draw_under = draw_under,
    .draw_over = draw_over,
    .draw_surround = panels_draw_stage_surround,
    .place_words = panels_place_words,
    .draw_hud = draw_hud,
    .shard = shard,
    .tune = tune,
};
