// How Rocks looks: flames, the glow of what is hot, and the signs that say how to beat a thing.
#include "gfx/draw.h"
#include "view/effects/light.h"
#include "view/hud/hints.h"
#include "view/hud/hud.h"
#include "view/palette.h"
#include "view/rocks/internal.h"
#include "view/sounds.h"

enum {
    NOZZLE_PIXELS = 7, // behind the ship's middle
    EXHAUST_SPEED = FIXED(2),
    EXHAUST_TICKS = 20,
    METEOR_TAIL_GLOWS = 5,
    METEOR_TAIL_GAP_PIXELS = 7,
    PING_PIXELS = 20,
    BOSS_EXPLOSION_TICKS = 100,
    BOSS_EXPLOSION_GAP_TICKS = 7,
    BOSS_EXPLOSION_PIXELS = 44,
};

typedef struct {
    int explosion_ticks; // left of the blasts that follow a boss's
    Vec explosion_at;
} RocksView;

static void draw_backdrop(const View *view, const World *world, Canvas *canvas)
{
    if (world->rocks.phase == ROCKS_ENDING)
        rocks_draw_warp(world, canvas);
    rocks_draw_hazards(world, canvas);
    if (!view->bare)
        rocks_draw_cards(view, world, canvas);
}

static void draw_hud(const View *view, const World *world, const ViewOptions *options,
                     Canvas *canvas, Rect playfield)
{
    (void)view;
    hud_draw(world, options, canvas, options->safe_area);
    rocks_draw_choice_title(world, canvas, playfield);
    rocks_draw_ending(world, canvas, options->safe_area);
}

static bool is_thrusting(const World *world, const Actor *actor)
{
    return actor->role == ROLE_SHIP && !actor->arriving && world->players[actor->player].thrusting;
}

static bool is_straggling(const World *world, const Actor *actor)
{
    const Kind *kind = actor_kind(world, actor);
    return world->rocks.progress.straggling_ticks > 0 && kind->flags & ROCKS_IS_GOAL &&
           !kind->boss && kind->movement == ROCKS_DRIFTS;
}

// A rock that is left too long glows, and then grows an engine.
static void draw_straggler(const World *world, Canvas *canvas, const Actor *actor, Point at)
{
    int warning = STRAGGLER_WARNING_TICKS - world->rocks.progress.straggling_ticks;
    int radius = actor_radius(actor);
    light_glow(canvas, radius > 8 ? SPRITE_GLOW_LARGE : SPRITE_GLOW_MEDIUM, at, COLOUR_RED, 220);
    Angle heading = vec_angle(actor->velocity);
    if (warning > 0)
        draw_circle(canvas, at, radius + warning / 3, paint_solid(COLOUR_RED));
    else if (actor->armour == ARMOUR_NONE)
        light_flame(canvas, SPRITE_FLAME, light_along(at, heading, 1 - radius), heading,
                    world->tick);
}

static void draw_under_rock(const World *world, Canvas *canvas, const Actor *rock, Point at)
{
    RockSize size = rocks_size(rock->kind);
    if (rocks_material(rock->kind) == MATERIAL_MAGMA)
        light_glow(canvas, size == ROCK_SMALL ? SPRITE_GLOW_MEDIUM : SPRITE_GLOW_LARGE, at,
                   COLOUR_RED,
                   (size == ROCK_LARGE ? 185 : 90) + light_pulse((uint32_t)rock->age, 50, 70));
    if (rocks_material(rock->kind) == MATERIAL_SHADE)
        sprite_draw_styled(canvas, rocks_game.kinds[ROCKS_ROCK(MATERIAL_STONE, (int)size)].sprite,
                           rock->frame, at, sprite_faded(rocks_light_at(world, rock->at)));
}

static void draw_meteor_tail(Canvas *canvas, const Actor *meteor, Point at)
{
    for (int i = 0; i < METEOR_TAIL_GLOWS; i++)
        light_glow(canvas, SPRITE_GLOW_MEDIUM,
                   light_along(at, meteor->course.heading, -i * METEOR_TAIL_GAP_PIXELS),
                   i < 2 ? COLOUR_AMBER : COLOUR_ORANGE, OPAQUE - OPAQUE * i / METEOR_TAIL_GLOWS);
}

// A mine's ripples are slow and grey until it senses a ship, and then quick and red.
static void draw_pings(const World *world, Canvas *canvas, const Actor *mine, Point at)
{
    bool awake = rocks_is_awake(world, mine);
    int spread = (awake ? mine->age * 2 / 3 : mine->age / 5) % PING_PIXELS;
    draw_circle(
        canvas, at, actor_radius(mine) + spread,
        paint_additive(awake ? COLOUR_RED : COLOUR_STEEL, OPAQUE - OPAQUE * spread / PING_PIXELS));
    if (awake)
        light_glow(canvas, SPRITE_GLOW_MEDIUM, at, COLOUR_RED, OPAQUE);
}

// A boss that its parts protect is in a bubble, with a line to each part.
static void draw_armour(const World *world, Canvas *canvas, const Actor *boss, Point at)
{
    int radius = sheets[boss->sprite].width / 2 + 2;
    int shimmer = light_pulse(world->tick, 30, 70);
    draw_disc(canvas, at, radius, paint_additive(COLOUR_STEEL, 50));
    draw_circle(canvas, at, radius, paint_additive(COLOUR_SILVER, 150 + shimmer));
    FOR_EACH_ACTOR (const Actor, part, world)
        if (part->role == ROLE_ENEMY && part->armour == ARMOUR_NONE &&
            actor_peek(world, part->parent) == boss)
            draw_line(canvas, at, vec_round(part->at),
                      paint_additive(COLOUR_SILVER, 150 + shimmer));
}

// The whole of a boss glows before it attacks.
static void draw_under_boss(Canvas *canvas, const Actor *boss, Point at)
{
    if (!boss->charging)
        return;
    int spread = 1 + boss->charging / 12;
    for (int way = 0; way < ANGLE_TURN; way += ANGLE_TURN / 4)
        sprite_draw_styled(canvas, boss->sprite, actor_cell(boss),
                           light_along(at, (Angle)way, spread),
                           sprite_silhouette(COLOUR_THREAT_LIGHT, OPAQUE - 6 * boss->charging));
}

static void draw_under(const View *view, const World *world, Canvas *canvas, const Actor *actor,
                       Point at)
{
    (void)view;
    Angle heading = actor->course.heading;
    int throb = light_pulse((uint32_t)actor->age, 50, 70);
    rocks_draw_markers(world, canvas, actor, at);
    if (actor->invulnerable)
        draw_armour(world, canvas, actor, at);
    if (is_straggling(world, actor))
        draw_straggler(world, canvas, actor, at);
    if (is_thrusting(world, actor) || actor->kind == ROCKS_HUNTER)
        light_flame(canvas, actor->role == ROLE_SHIP ? SPRITE_JET : SPRITE_FLAME,
                    light_along(at, heading, -NOZZLE_PIXELS), heading, world->tick);
    else if (rocks_is_rock(actor->kind))
        draw_under_rock(world, canvas, actor, at);
    else if (actor_kind(world, actor)->blast == BLAST_BOSS)
        draw_under_boss(canvas, actor, at);
    else if (actor->kind == ROCKS_METEOR)
        draw_meteor_tail(canvas, actor, at);
    else if (actor->kind == ROCKS_PULSAR)
        light_glow(canvas, SPRITE_GLOW_LARGE, at, COLOUR_AMBER, 185 + throb);
    else if (actor_kind(world, actor)->flags & ROCKS_SENSES_HEAT)
        draw_pings(world, canvas, actor, at);
}

static void react(View *view, const Event *event)
{
    RocksView *state = SCENE_STATE(RocksView, view);
    if (event->type == EVENT_DESTROYED && event->value == BLAST_BOSS) {
        state->explosion_ticks = BOSS_EXPLOSION_TICKS;
        state->explosion_at = event->at;
    } else if (event->type == EVENT_WARNING && event->kind >= KIND_GAME_FIRST &&
               rocks_game.kinds[event->kind].boss) {
        effects_explode(&view->effects, event->at, event->velocity, BLAST_LARGE, SHARD_VIOLET);
    } else if (event->type == EVENT_DEFLECTED && event->kind >= KIND_GAME_FIRST &&
               rocks_game.kinds[event->kind].armour == ARMOUR_HARDENED) {
        hints_say(view, "Shots bounce off a bullseye. Lead a seeker into it.");
    }
}

static void step_boss_explosions(View *view, RocksView *state)
{
    if (state->explosion_ticks == 0 || --state->explosion_ticks % BOSS_EXPLOSION_GAP_TICKS != 0)
        return;
    Angle way = random_angle(&view->effects.random);
    Vec out =
        vec_polar(way, random_between(&view->effects.random, 0, FIXED(BOSS_EXPLOSION_PIXELS)));
    effects_explode(&view->effects, vec_add(state->explosion_at, out), (Vec){0}, BLAST_MEDIUM,
                    SHARD_METAL);
}

static void step(View *view, const World *world, const ViewOptions *options)
{
    RocksView *state = SCENE_STATE(RocksView, view);
    for (int i = 0; i < world->event_count; i++)
        react(view, &world->events[i]);
    step_boss_explosions(view, state);
    rocks_step_markers(view, world);
    rocks_step_ending(view, world, options);
    FOR_EACH_ACTOR (const Actor, actor, world) {
        bool burns =
            is_thrusting(world, actor) || (actor->kind == ROCKS_METEOR && !actor->arriving);
        if (burns && world->freeze_ticks == 0) {
            Vec back = vec_polar(actor->course.heading, -EXHAUST_SPEED);
            effects_ember(&view->effects, vec_ahead(actor->at, back, NOZZLE_PIXELS),
                          vec_add(actor->velocity, back),
                          actor->role == ROLE_SHIP ? COLOUR_SKY : COLOUR_CLAY, EXHAUST_TICKS);
        }
        bool small = actor->kind == ROCKS_SAUCER_SMALL;
        if ((small || actor->kind == ROCKS_SAUCER_LARGE) && !options->silent && !world->over)
            audio_drone(DRONE_SAUCER, sounds_pan(world, actor->at), small ? 100 : 0);
    }
}

static Shard shard(int kind)
{
    static const Shard materials[MATERIAL_COUNT] = {
        [MATERIAL_STONE] = SHARD_STONE, [MATERIAL_ICE] = SHARD_ICE,
        [MATERIAL_IRON] = SHARD_METAL,  [MATERIAL_MAGMA] = SHARD_EMBER,
        [MATERIAL_SHADE] = SHARD_STONE,
    };
    switch (kind) {
    case ROCKS_SAUCER_LARGE:
    case ROCKS_GEODE:
    case ROCKS_BURR:
    case ROCKS_WYRM_SEGMENT:
        return SHARD_VIOLET;
    case ROCKS_HIVE:
    case ROCKS_METEOR:
        return SHARD_EMBER;
    default:
        return rocks_is_rock(kind) ? materials[rocks_material(kind)] : SHARD_METAL;
    }
}

static Tune tune(const World *world)
{
    if (!rocks_wave_is_last(world))
        return TUNE_ROCKS;
    return world->rocks.phase == ROCKS_FIGHTING ? TUNE_FINALE : TUNE_ENDING;
}

const Scene rocks_scene = {
    .controls = {"TURN", "FIRE", "MISSILE", "FLARE", "THRUST", "HYPERSPACE"},
    .tips = {"Thrust and fire heat your ship.", HINT_VENT_TIP},
    .step = step,
    .sky = rocks_sky,
    .draw_backdrop = draw_backdrop,
    .draw_under = draw_under,
    .draw_hud = draw_hud,
    .point = rocks_point_at_card,
    .shard = shard,
    .tune = tune,
};
