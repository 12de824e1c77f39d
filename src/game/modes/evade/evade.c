// The course of a game of Evade: each wave's cues, the pause after it, and the ending.
#include "game/engine/ship.h"
#include "game/modes/evade/internal.h"
#include "game/rules/combat.h"
#include "game/rules/heat.h"
#include "game/rules/ruleset.h"
#include "game/rules/score.h"

#include <stddef.h>
#include <string.h>

enum {
    CAPTION_TICKS = SECONDS(4),
    PAUSE_TICKS = 100,
    BOSS_PAUSE_TICKS = 170,
    LAST_CUE_TICKS = SECONDS(3),       // before a wave ends: a launcher would have no time to fire
    BOSS_OVERTIME_TICKS = SECONDS(90), // so that it does not pay to keep one alive
    RED_HURRY_PERCENT = 135,
    SWEEPS_PER_TICK = 4,
    REFERENCE_HALF_PERIMETER = 480 + 270, // of the field on which `every` is exact

    COLD_SPEED_PERCENT = 78,
    HEAT_SPEED_PERCENT = 40, // more, at HEAT_MAX
    LOOP_SPEED_PERCENT = 20, // more, each time round
    LOOP_FIRE_PERCENT = 25,
    PERCENT_MAX = 300,

    PICKUP_TICKS = SECONDS(3),
    PICKUPS_PER_SUPPLY = 4,
    PICKUP_CLEARANCE_PIXELS = 60,
    WAVE_BONUS_POINTS = 100,   // times the wave's number
    SHIP_BONUS_POINTS = 50000, // for each that is left at the ending
    SPARE_SHIP_COST_PERCENT = 300,
};

const EvadeWave *evade_wave(const World *world)
{
    const WaveList *list = &world->evade.list;
    return &list->waves[world->evade.wave_index % list->wave_count];
}

void evade_enter(World *world, EvadePhase phase)
{
    world->evade.phase = phase;
    world->evade.clock = 0;
    world->truce = phase != EVADE_PLAYING;
}

static int scaled(int chosen, int percent)
{
    return int_min(int_percent(chosen, percent), PERCENT_MAX);
}

// The wave, the loop and the hottest spark all bear on how fast the enemy is.
static void set_pace(World *world)
{
    const Tuning *chosen = &world->evade.chosen;
    const Actor *spark = evade_hottest_spark(world);
    int loops = world->evade.wave_index / world->evade.list.wave_count;
    int pace = evade_wave(world)->pace_percent + loops * LOOP_SPEED_PERCENT;
    int urge = COLD_SPEED_PERCENT + (spark ? spark->heat * HEAT_SPEED_PERCENT / HEAT_MAX : 0);
    world->tuning.enemy_speed_percent =
        scaled(chosen->enemy_speed_percent, int_percent(pace, urge));
    world->tuning.seeker_agility_percent = scaled(chosen->seeker_agility_percent, pace);
    world->tuning.enemy_fire_percent =
        scaled(chosen->enemy_fire_percent, 100 + loops * LOOP_FIRE_PERCENT);
}

static void begin_wave(World *world)
{
    world->evade.wave_index = world->wave - 1;
    const EvadeWave *wave = evade_wave(world);
    evade_enter(world, EVADE_PLAYING);
    world_emit(world, EVENT_WAVE_STARTED, NULL, world->wave);
    world_announce(world, wave->title, wave->hint, CAPTION_TICKS);
}

void evade_survey(World *world)
{
    EvadeState *state = &world->evade;
    set_pace(world);
    state->seekers = state->fixtures = 0;
    FOR_EACH_ACTOR (Actor, actor, world) {
        state->seekers += actor->role == ROLE_SEEKER;
        state->fixtures +=
            actor->role == ROLE_ENEMY || actor->role == ROLE_SCENERY || actor->role == ROLE_PICKUP;
        if (actor->evade.orbit.spin != 0 && !actor->arriving)
            evade_orbit_step(actor);
    }
    evade_spread_crowd(world);
}

// What repeats does so more often on hard, and less often where there is less room. While a spark
// is in the red, whatever brings seekers hurries, unless it is a wall or ring that keeps time.
static bool is_due(World *world, const EvadeWave *wave, const Cue *cue)
{
    EvadeState *state = &world->evade;
    int *wait = &state->waits[cue - state->list.cues];
    if (state->clock < cue->tick || cue->every_ticks == 0)
        return state->clock == cue->tick;
    if (state->clock > cue->tick) {
        const Kind *kind = world_kind(world, cue->kind);
        bool hurries = (kind->role == ROLE_SEEKER || kind->flags & EVADE_LAUNCHES) &&
                       !cue->is_row && cue->ring == 0 && heat_any_red(world);
        *wait -= int_percent(world->tuning.hazard_percent, hurries ? RED_HURRY_PERCENT : 100);
        if (*wait > 0 || (wave->boss_tick < 0 && state->clock > wave->ticks - LAST_CUE_TICKS))
            return false;
    }
    int half_perimeter = world->playfield.width + world->playfield.height;
    *wait = 100 * (cue->every_ticks * REFERENCE_HALF_PERIMETER / half_perimeter);
    return true;
}

void evade_place_due_cues(World *world)
{
    const EvadeWave *wave = evade_wave(world);
    const Cue *cues = &world->evade.list.cues[wave->first_cue];
    for (const Cue *cue = cues; cue < cues + wave->cue_count; cue++)
        if (is_due(world, wave, cue))
            evade_cue_place(world, cue);
}

static void spawn_pickup(World *world)
{
    static const int supplies[] = {KIND_PICKUP_FLARES, KIND_PICKUP_COOLANT, KIND_PICKUP_FLARES,
                                   KIND_PICKUP_SHIELD};
    int spawned = ++world->evade.pickups_spawned;
    int kind = spawned % PICKUPS_PER_SUPPLY != 0
                   ? KIND_PICKUP_GEM
                   : supplies[(spawned / PICKUPS_PER_SUPPLY - 1) % COUNT_OF(supplies)];
    actor_spawn(world, kind, world_point_clear_of_ships(world, PICKUP_CLEARANCE_PIXELS));
    world->evade.pickup_wait_ticks = PICKUP_TICKS;
}

static bool is_won(const World *world, const EvadeWave *wave)
{
    if (wave->boss_tick < 0)
        return world->evade.clock >= wave->ticks;
    return world->evade.clock > wave->boss_tick && world_boss_health(world) == 0;
}

static void play_wave(World *world)
{
    EvadeState *state = &world->evade;
    const EvadeWave *wave = evade_wave(world);
    if (!ship_nearest(world, (Vec){0}))
        return;
    if (is_won(world, wave)) {
        world->overtime = false;
        score_wave(world, WAVE_BONUS_POINTS * world->wave);
        evade_enter(world, EVADE_BETWEEN_WAVES);
        return;
    }
    evade_place_due_cues(world);
    if (--state->pickup_wait_ticks <= 0)
        spawn_pickup(world);
    state->clock++;
    world->overtime = wave->boss_tick >= 0 && state->clock > wave->boss_tick + BOSS_OVERTIME_TICKS;
}

// Takes away what the wave left, a few at a time and for nobody's credit. True once it is all gone.
static bool sweep(World *world)
{
    int swept = 0;
    FOR_EACH_ACTOR (Actor, actor, world) {
        if (!actor_is_hostile(actor) && actor->role != ROLE_SCENERY)
            continue;
        if (swept++ == SWEEPS_PER_TICK)
            break;
        if (actor->role == ROLE_SEEKER && !actor->arriving) {
            combat_destroy(world, actor, NOBODY);
        } else {
            actor->gone = true;
            world_emit(world, EVENT_HYPERSPACE, actor, 0);
        }
    }
    return swept == 0;
}

static void begin_ending(World *world)
{
    evade_enter(world, EVADE_ENDING);
    world->endings++;
    world->evade.ending_bonus = 0;
    for (int number = 0; number < PLAYER_COUNT; number++) {
        Player *player = &world->players[number];
        int bonus = player_is_in(player) ? SHIP_BONUS_POINTS * player->lives : 0;
        world->evade.ending_bonus += bonus;
        player->score = int_min(player->score + bonus, SCORE_MAX);
    }
}

static void go_on(World *world)
{
    world_next_wave(world);
    begin_wave(world);
}

static void pause_between_waves(World *world)
{
    EvadeState *state = &world->evade;
    int ticks = evade_wave(world)->boss_tick < 0 ? PAUSE_TICKS : BOSS_PAUSE_TICKS;
    bool clear = sweep(world);
    if (++state->clock < ticks || !clear)
        return;
    if (world->wave % state->list.wave_count == 0)
        begin_ending(world);
    else
        go_on(world);
}

static void play_ending(World *world)
{
    EvadeState *state = &world->evade;
    if (state->clock < EVADE_ENDING_TICKS)
        state->clock++;
    else if (state->list.loops)
        go_on(world);
    else
        world->finished = true;
}

static void step(World *world)
{
    evade_survey(world);
    if (world->evade.phase == EVADE_PLAYING)
        play_wave(world);
    else if (world->evade.phase == EVADE_BETWEEN_WAVES)
        pause_between_waves(world);
    else
        play_ending(world);
}

static void prepare(Setup *setup)
{
    setup_set_text(setup, evade_shipped_text, evade_shipped_length);
}

bool evade_check(const Setup *setup, TextError *error)
{
    static WaveList scratch;
    return waves_parse(&scratch, setup->rules, setup->stage_text, setup->stage_length, error);
}

bool evade_load(World *world, const Setup *setup)
{
    EvadeState *state = &world->evade;
    TextError error;
    if (!waves_parse(&state->list, setup->rules, setup->stage_text, setup->stage_length, &error)) {
        memset(&state->list, 0, sizeof state->list);
        state->list.wave_count = 1;
        world->unplayable = true;
        return false;
    }
    state->chosen = world->tuning;
    return true;
}

static void start(World *world, const Setup *setup)
{
    EvadeState *state = &world->evade;
    if (!evade_load(world, setup))
        return;
    if (world_has(world, SPARE_SPARKS_COST_MORE))
        world->tuning.extra_life_points =
            int_percent(world->tuning.extra_life_points, SPARE_SHIP_COST_PERCENT);
    state->pickup_wait_ticks = PICKUP_TICKS;
    world->wave =
        int_clamp(setup->start_wave, 1, state->list.loops ? WAVE_MAX : state->list.wave_count);
    begin_wave(world);
    if (setup->start_at_boss)
        state->clock = int_max(evade_wave(world)->boss_tick, 0);
}

// The middle, unless something stands there: then the nearest room on a spiral out from it.
Vec evade_spawn_point(const World *world, int player)
{
    enum {
        ROOM_PIXELS = 24,
        STEP_PIXELS = 4,
        STEPS = 26,
        STEP_TURN = DEGREES(137),
    };
    Vec at = {0};
    bool taken = true;
    for (int i = 0; i < STEPS && taken; i++) {
        at = vec_add(ship_centre_spawn(world, player),
                     vec_polar((Angle)(i * STEP_TURN), FIXED(i * STEP_PIXELS)));
        taken = !world_contains(world, at, -ROOM_PIXELS);
        FOR_EACH_ACTOR (const Actor, actor, world)
            taken |= actor->role == ROLE_ENEMY &&
                     vec_within(vec_sub(actor->at, at), FIXED(actor_radius(actor) + ROOM_PIXELS));
    }
    return taken ? ship_centre_spawn(world, player) : at;
}

const Game evade_game = {
    EVADE_GAME_BASICS, .extra_life_factor = 60, .prepare = prepare, .start = start, .step = step,
};
