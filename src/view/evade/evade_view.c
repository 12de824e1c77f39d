// How Evade looks: its skies, the trail that a spark leaves, what each thing shows of its reach,
// and the ending.
#include "game/engine/ship.h"
#include "game/modes/evade/evade.h"
#include "game/rules/weapons.h"
#include "gfx/draw.h"
#include "view/actors/wrap.h"
#include "view/effects/light.h"
#include "view/effects/stars.h"
#include "view/evade/mesh.h"
#include "view/hud/banner.h"
#include "view/hud/hud.h"
#include "view/palette.h"
#include "view/scene.h"

#include <stddef.h>

enum {
    TRAIL_EMBERS_PER_TICK = 3,
    TRAIL_TICKS = 18,
    HALO_PIXELS = 9,
    HALO_LAMPS = 16,
    SIGHT_PIXELS = 48,
    DASH_SIGHT_PIXELS = 210,
    SKY_FADE_TICKS = 50,
    PUSHES_A_TICK_MAX = 6, // on the mesh, so that a great chain costs no more than a small one
    REACH_DOTS = 24,
    WELL_RING_TICKS = 90,
    WARDEN_GAZE_PIXELS = 3,
    FIREWORK_TICKS = 24,
    TALLY_FROM_TICKS = SECONDS(2),
    TALLY_ROWS = 4,
};

typedef struct {
    SpriteId nebula, landmark;
    Point nebula_at, landmark_at; // in percent of the field
    Colour mesh;
} SkyLook;

static const SkyLook skies[EVADE_SKY_COUNT] = {
    [EVADE_SKY_COMET] = {SPRITE_NEBULA_VIOLET, SPRITE_COMET, {25, 78}, {62, 33}, COLOUR_BLUE},
    [EVADE_SKY_STATION] = {SPRITE_NEBULA_TEAL, SPRITE_STATION, {75, 75}, {16, 30}, COLOUR_BLUE},
    [EVADE_SKY_DERELICT] = {SPRITE_NEBULA_TEAL, SPRITE_DERELICT, {28, 30}, {58, 58}, COLOUR_STEEL},
    [EVADE_SKY_FOUNDRY] = {SPRITE_GALAXY, SPRITE_FOUNDRY, {18, 30}, {86, 72}, COLOUR_STEEL},
    [EVADE_SKY_ECLIPSE] = {SPRITE_GALAXY, SPRITE_ECLIPSE, {84, 76}, {50, 50}, COLOUR_STEEL},
    [EVADE_SKY_PULSAR] = {SPRITE_NEBULA_VIOLET, SPRITE_PULSAR, {76, 70}, {34, 46}, COLOUR_STEEL},
    [EVADE_SKY_GATE] = {SPRITE_NEBULA_TEAL, SPRITE_GATE, {24, 72}, {76, 30}, COLOUR_BLUE},
    [EVADE_SKY_MAELSTROM] = {SPRITE_NEBULA_VIOLET, SPRITE_GALAXY, {74, 30}, {16, 76}, COLOUR_BLUE},
};

typedef struct {
    Mesh mesh;
    EvadeSky sky;
    int sky_fade; // up to SKY_FADE_TICKS, as one sky gives way to the next
} EvadeView;

static const Vec star_drift = {FIXED_RATIO(1, 24), FIXED_RATIO(1, 8)};

static SkyBody place(const World *world, SpriteId sprite, Point percent)
{
    Point at = {world->playfield.width * percent.x / 100,
                world->playfield.height * percent.y / 100};
    return (SkyBody){sprite, at, true};
}

static Sky sky_of(const View *view, const World *world)
{
    const EvadeView *state = SCENE_STATE(const EvadeView, view);
    const SkyLook *look = &skies[state->sky];
    return (Sky){{place(world, look->nebula, look->nebula_at),
                  place(world, look->landmark, look->landmark_at)},
                 OPAQUE - OPAQUE * state->sky_fade / SKY_FADE_TICKS,
                 star_drift};
}

static void draw_backdrop(const View *view, const World *world, Canvas *canvas)
{
    const EvadeView *state = SCENE_STATE(const EvadeView, view);
    mesh_draw(&state->mesh, world, canvas, skies[state->sky].mesh);
}

// A spark is small and must be found at a glance, so it wears its heat as a ring of lamps.
static void draw_halo(Canvas *canvas, const Actor *spark, Point at)
{
    Colour own = light_of_player(spark->player);
    light_glow(canvas, SPRITE_GLOW_MEDIUM, at, own, 130);
    draw_circle(canvas, at, HALO_PIXELS, paint_additive(own, 150));
    for (int i = 0; i * HEAT_MAX < spark->heat * HALO_LAMPS; i++) {
        Point lamp = light_along(at, angle_add(ANGLE_UP, i * ANGLE_TURN / HALO_LAMPS), HALO_PIXELS);
        draw_fill(canvas, (Rect){lamp.x - 1, lamp.y - 1, 2, 2},
                  paint_solid(light_of_heat(spark->player, spark->heat)));
    }
}

static void draw_reach(Canvas *canvas, Point at, int pixels, Angle turned, Paint paint)
{
    for (int i = 0; i < REACH_DOTS; i++) {
        Point dot = light_along(at, angle_add(turned, i * ANGLE_TURN / REACH_DOTS), pixels);
        draw_fill(canvas, (Rect){dot.x, dot.y, 2, 2}, paint);
    }
}

static void draw_sight(Canvas *canvas, const Actor *actor, Point at, int pixels)
{
    draw_line(canvas, at, light_along(at, actor->course.heading, pixels),
              paint_additive(COLOUR_THREAT, 230 - 5 * actor->charging));
}

static void draw_under(const View *view, const World *world, Canvas *canvas, const Actor *actor,
                       Point at)
{
    (void)view;
    if (actor->role == ROLE_SHIP) {
        draw_halo(canvas, actor, at);
    } else if (actor->kind == EVADE_LAMPREY && actor->invulnerable) {
        draw_circle(canvas, at, drawn_radius(actor), paint_solid(COLOUR_SILVER));
        draw_sight(canvas, actor, at, actor->charging ? SIGHT_PIXELS : 0);
    } else if (actor->kind == EVADE_KEG) {
        draw_reach(canvas, at, EVADE_KEG_PIXELS, (Angle)(actor->age * DEGREES(1) / 4),
                   paint_solid(actor->evade.fuse.ticks ? COLOUR_WHITE : COLOUR_LURE));
    } else if (actor->kind == EVADE_WELL) {
        for (int ring = 0; ring < 3; ring++) {
            int age = (actor->age + ring * WELL_RING_TICKS / 3) % WELL_RING_TICKS;
            draw_reach(canvas, at, EVADE_WELL_PIXELS - EVADE_WELL_PIXELS * age / WELL_RING_TICKS,
                       (Angle)(age * DEGREES(1)), paint_alpha(COLOUR_LURE_LIGHT, 40 + 2 * age));
        }
    } else if (actor->charging && evade_is_about_to_dash(actor)) {
        for (int side = -1; side <= 1; side++)
            draw_sight(canvas, actor,
                       light_along(at, angle_add(actor->course.heading, DEGREES(90)),
                                   side * actor_radius(actor)),
                       DASH_SIGHT_PIXELS);
    } else if (actor->charging && actor_kind(world, actor)->volley.aim == AIM_AHEAD) {
        draw_sight(canvas, actor, at, SIGHT_PIXELS);
    }
}

// The Warden's eye follows the nearest spark, and a spark among sleepers shows how far it is felt.
static void draw_over(const View *view, const World *world, Canvas *canvas)
{
    (void)view;
    bool sleepers = false;
    FOR_EACH_ACTOR (const Actor, actor, world) {
        sleepers |= actor->kind == EVADE_SLEEPER;
        if (actor->kind != EVADE_WARDEN || actor->arriving)
            continue;
        Point pupil =
            light_along(vec_round(actor->at), ship_bearing(world, actor), WARDEN_GAZE_PIXELS);
        draw_fill(canvas, (Rect){pupil.x - 1, pupil.y - 4, 2, 8}, paint_solid(COLOUR_INK));
        draw_fill(canvas, (Rect){pupil.x - 2, pupil.y - 2, 4, 4}, paint_solid(COLOUR_INK));
    }
    for (int number = 0; number < PLAYER_COUNT && sleepers; number++) {
        const Actor *spark = actor_peek(world, world->players[number].ship);
        if (spark)
            draw_circle(canvas, vec_round(spark->at),
                        EVADE_SLEEPER_COLD_PIXELS +
                            (EVADE_SLEEPER_HOT_PIXELS - EVADE_SLEEPER_COLD_PIXELS) * spark->heat /
                                HEAT_MAX,
                        paint_alpha(light_of_heat(spark->player, spark->heat), 110));
    }
}

static int tally_ticks(const World *world)
{
    bool shown = world->endings > 0 && world->evade.phase == EVADE_ENDING &&
                 world->evade.clock < EVADE_ENDING_TICKS;
    return shown ? world->evade.clock - TALLY_FROM_TICKS : -1;
}

static void draw_hud(const View *view, const World *world, const ViewOptions *options,
                     Canvas *canvas, Rect playfield)
{
    (void)view;
    (void)playfield;
    hud_draw(world, options, canvas, options->safe_area);
    if (tally_ticks(world) < 0)
        return;
    const PlayerStats *one = &world->players[0].stats;
    const PlayerStats *two = &world->players[1].stats;
    const TallyRow rows[TALLY_ROWS] = {
        {"LURES", one->lures + two->lures, NULL},
        {"GRAZES", one->grazes + two->grazes, NULL},
        {"BEST CHAIN", int_max(one->best_chain, two->best_chain), NULL},
        {"SHIP BONUS", world->evade.ending_bonus, NULL},
    };
    banner_draw_tally(canvas, options->safe_area, "ALL QUIET", rows, TALLY_ROWS,
                      tally_ticks(world));
}

static void emit_trail(View *view, const Actor *spark)
{
    Colour colour = spark->heat > HEAT_MAX / 3 ? light_of_heat(spark->player, spark->heat)
                                               : light_of_player(spark->player);
    for (int i = 0; i < TRAIL_EMBERS_PER_TICK && !vec_within(spark->velocity, FIXED_HALF); i++) {
        Vec back = vec_scale(spark->velocity, FIXED(i) / TRAIL_EMBERS_PER_TICK);
        effects_ember(&view->effects, vec_sub(spark->at, back), (Vec){0}, colour, TRAIL_TICKS);
    }
}

// A boss smokes more as it weakens.
static void follow_boss(View *view, const World *world, const Actor *boss)
{
    int left = 12 * boss->health / actor_kind(world, boss)->health;
    if (left > 8 || boss->age % (3 + left) != 0)
        return;
    Vec out = vec_polar((Angle)(boss->age * DEGREES(137)), FIXED(actor_radius(boss)));
    effects_puff(&view->effects, vec_add(boss->at, out), vec_limit(out, FIXED_HALF), 40);
    effects_sparks(&view->effects, vec_add(boss->at, vec_scale(out, FIXED_HALF)), COLOUR_SAND, 2);
}

static void follow_actors(View *view, Mesh *mesh, const World *world)
{
    FOR_EACH_ACTOR (const Actor, actor, world) {
        if (actor->role == ROLE_SEEKER || actor->role == ROLE_BLAST || actor->arriving)
            continue;
        const Kind *kind = actor_kind(world, actor);
        if (actor->role == ROLE_SHIP)
            emit_trail(view, actor);
        else if (actor->kind == EVADE_WELL || actor->kind == EVADE_RIFT)
            mesh_push(mesh, world, actor->at, EVADE_WELL_PIXELS, -FIXED_RATIO(1, 3));
        else if (actor->kind == EVADE_METEOR && actor->age % 2 == 0)
            effects_ember(
                &view->effects,
                vec_add(actor->at, vec_polar((Angle)(actor->age * DEGREES(137)), FIXED(7))),
                (Vec){0}, actor->age % 4 ? COLOUR_CLAY : COLOUR_MAROON, 40);
        else if (kind->boss)
            follow_boss(view, world, actor);
        if (kind->grounded && actor->age == 1)
            effects_ring(&view->effects, actor->at, COLOUR_LURE_LIGHT, -24);
    }
}

static void react(View *view, Mesh *mesh, const World *world)
{
    int pushes = 0;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->type == EVENT_SHIP_LOST && world->mode == MODE_BLITZ)
            notices_label(&view->notices, event->at, FONT_LARGE, COLOUR_SILVER, "×1");
        if (event->type != EVENT_DESTROYED)
            continue;
        if (event->kind == EVADE_KEG) {
            effects_ring(&view->effects, event->at, COLOUR_LURE_LIGHT, EVADE_KEG_PIXELS + 8);
            effects_ring(&view->effects, event->at, COLOUR_WHITE, EVADE_KEG_PIXELS - 8);
        }
        if (event->value > BLAST_SMALL || pushes++ < PUSHES_A_TICK_MAX)
            mesh_push(mesh, world, event->at, 20 + 30 * event->value, FIXED_ONE * event->value);
    }
}

static void celebrate(View *view, Mesh *mesh, const World *world)
{
    static const Colour colours[] = {COLOUR_CYAN, COLOUR_LIME, COLOUR_PINK, COLOUR_AMBER};
    int clock = world->evade.clock;
    if (clock % FIREWORK_TICKS != 1)
        return;
    Colour colour = colours[clock / FIREWORK_TICKS % COUNT_OF(colours)];
    Vec way = vec_polar((Angle)(clock / FIREWORK_TICKS * DEGREES(137)), FIXED_RATIO(36, 100));
    Vec at = {(FIXED_HALF + way.x) * world->playfield.width,
              (FIXED_HALF + way.y) * world->playfield.height};
    effects_sparks(&view->effects, at, colour, PARTICLES_PER_BLAST);
    effects_ring(&view->effects, at, colour, 50);
    mesh_push(mesh, world, at, 90, FIXED(2));
}

static void start(View *view, const World *world)
{
    SCENE_STATE(EvadeView, view)->sky = evade_wave(world)->sky;
}

static void step(View *view, const World *world, const ViewOptions *options)
{
    EvadeView *state = SCENE_STATE(EvadeView, view);
    EvadeSky sky = evade_wave(world)->sky;
    state->sky_fade = int_max(state->sky_fade + (state->sky == sky ? -1 : 1), 0);
    if (state->sky_fade == SKY_FADE_TICKS)
        state->sky = sky;
    react(view, &state->mesh, world);
    if (world->freeze_ticks > 0)
        return;
    follow_actors(view, &state->mesh, world);
    mesh_step(&state->mesh, world);
    if (world->evade.phase == EVADE_ENDING)
        celebrate(view, &state->mesh, world);
    if (tally_ticks(world) >= 0 && !options->silent)
        banner_sound_tally(TALLY_ROWS, tally_ticks(world));
}

static Shard shard(int kind)
{
    switch (kind) {
    case EVADE_CRYSTAL:
        return SHARD_ICE;
    case EVADE_METEOR:
    case EVADE_GNAT:
        return SHARD_EMBER;
    case EVADE_SLEEPER:
    case EVADE_LAMPREY_SEGMENT:
        return SHARD_VIOLET;
    default:
        return SHARD_METAL;
    }
}

static Tune tune(const World *world)
{
    if (world->evade.phase == EVADE_ENDING)
        return TUNE_ENDING;
    bool last = world->wave % world->evade.list.wave_count == 0;
    return last && evade_wave(world)->boss_tick >= 0 ? TUNE_FINALE : TUNE_EVADE;
}

static Tune blitz_tune(const World *world)
{
    if (world->evade.phase == EVADE_ENDING)
        return TUNE_ENDING;
    return world->evade.blitz_ticks < BLITZ_TICKS - SECONDS(60) ? TUNE_EVADE : TUNE_FINALE;
}

#define EVADE_LOOK                                                                                 \
    .start = start, .step = step, .sky = sky_of, .draw_backdrop = draw_backdrop,                   \
    .draw_under = draw_under, .draw_over = draw_over, .shard = shard

const Scene blitz_scene = {
    .controls = {"MOVE", "FLARE"},
    .tips = {"Gems raise the multiplier. A lost ship resets it."},
    EVADE_LOOK,
    .tune = blitz_tune,
};

const Scene evade_scene = {
    .controls = {"MOVE", "FLARE"},
    .tips = {"Missiles follow heat. Lead them into violet.",
             "Speed is heat, and a red gauge pays double."},
    EVADE_LOOK,
    .draw_hud = draw_hud,
    .tune = tune,
};
