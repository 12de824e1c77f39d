// The waves of Rocks: what arrives, when, and what clearing it pays.
#include "game/engine/ship.h"
#include "game/rules1/rocks/internal.h"
#include "game/rules1/rules1.h"

#include <stddef.h>

enum {
    FIRST_WAVE_ROCKS = 4,
    WAVE_ROCKS_MAX = 9, // on a 320x240 field; larger ones get more, from the second wave
    BOSS_EVERY_WAVES = 4,
    BOSS_WAVE_ROCKS = 2,
    ARRIVAL_TICKS = 50,
    ARRIVAL_CLEARANCE_PIXELS = 90,
    WAVE_FADE_TICKS = 130, // from the last blast to the next wave

    // A wave has a par time. The bonus runs out with it, and so does the worth of everything that
    // keeps coming, so lingering earns nothing.
    PAR_TICKS = SECONDS(40),
    PAR_TICKS_PER_WAVE = SECONDS(4),
    BONUS_POINTS_PER_SECOND = 20,

    FIRST_SAUCER_TICKS = SECONDS(16),
    SAUCER_TICKS = SECONDS(15),
    SAUCER_SPEED = FIXED_RATIO(8, 10),
    SMALL_SAUCER_PERCENT_PER_WAVE = 14,
    FIRST_HAZARD_TICKS = SECONDS(7),
    HAZARD_TICKS = SECONDS(16),
    HAZARD_TICKS_LESS_PER_WAVE = 40,
    HAZARD_TICKS_MIN = SECONDS(3),
    HAZARDS_ALIVE_MAX = 8,
    HUNTER_WAVE = 3,
    MINE_DRIFT_SPEED = FIXED_RATIO(15, 100),

    BEAT_SLOWEST_TICKS = 60,
    BEAT_FASTEST_TICKS = 14,
};

// It grows with the field, as the rocks do, but an easy game's fewer rocks leave time to spare.
static int par_ticks(const World *world)
{
    int ticks = world_hazards(world, PAR_TICKS + PAR_TICKS_PER_WAVE * int_min(world->wave, 10));
    return ticks * 100 / int_min(world->tuning.hazard_percent, 100);
}

static Vec arrival_point(World *world)
{
    return world_point_clear_of_ships(world, ARRIVAL_CLEARANCE_PIXELS);
}

// Each of the first waves brings in one new material.
static V1Material pick_material(World *world, int index)
{
    int newest = int_min(world->wave - 1, V1_MATERIAL_COUNT - 1);
    return (V1Material)(index == 0 ? newest : random_between(&world->random, 0, newest));
}

static void start_wave(World *world)
{
    world->rules1.rocks = (V1RocksState){.saucer_wait_ticks = FIRST_SAUCER_TICKS,
                                         .hazard_wait_ticks = FIRST_HAZARD_TICKS};
    world_emit(world, EVENT_WAVE_STARTED, NULL, world->wave);
    int rocks = int_min(FIRST_WAVE_ROCKS + (world->wave - 1) * 2 / 3, WAVE_ROCKS_MAX);
    if (world->wave % BOSS_EVERY_WAVES == 0) {
        v1_furnace_spawn(world, arrival_point(world));
        rocks = BOSS_WAVE_ROCKS;
    }
    if (world->wave > 1)
        rocks = world_hazards(world, rocks);
    for (int i = 0; i < rocks; i++) {
        Vec at = arrival_point(world);
        v1_rock_spawn(world, pick_material(world, i), V1_ROCK_LARGE, at)->arriving = ARRIVAL_TICKS;
    }
}

static void send_saucer(World *world)
{
    bool small = world->overtime ||
                 random_chance(&world->random, SMALL_SAUCER_PERCENT_PER_WAVE * (world->wave - 1));
    int way = random_sign(&world->random);
    Vec at = {FIXED(way > 0 ? -12 : world->playfield.width + 12), world_random_point(world, 24).y};
    Actor *saucer = actor_spawn(world, small ? V1_ROCKS_SAUCER_SMALL : V1_ROCKS_SAUCER_LARGE, at);
    saucer->velocity.x = way * int_percent(SAUCER_SPEED, world->tuning.enemy_speed_percent);
    world_emit(world, EVENT_WARNING, saucer, 0);
}

static void send_hazard(World *world)
{
    bool hunter = world->overtime ||
                  (world->wave >= HUNTER_WAVE && world->rules1.rocks.hazards_sent % 2 == 1);
    Actor *hazard =
        actor_spawn(world, hunter ? V1_ROCKS_HUNTER : V1_ROCKS_MINE, arrival_point(world));
    actor_set_course(hazard, random_angle(&world->random), MINE_DRIFT_SPEED);
    hazard->arriving = ARRIVAL_TICKS;
    hazard->reload_ticks = SECONDS(1);
    world->rules1.rocks.hazards_sent++;
    world_emit(world, EVENT_WARNING, hazard, 0);
}

static void send_raiders(World *world, int hazards_alive)
{
    V1RocksState *state = &world->rules1.rocks;
    if (--state->saucer_wait_ticks <= 0) {
        send_saucer(world);
        state->saucer_wait_ticks = world->overtime ? SAUCER_TICKS / 2 : SAUCER_TICKS;
    }
    if (--state->hazard_wait_ticks <= 0 && hazards_alive < HAZARDS_ALIVE_MAX) {
        send_hazard(world);
        int wait =
            int_max(HAZARD_TICKS - HAZARD_TICKS_LESS_PER_WAVE * world->wave, HAZARD_TICKS_MIN);
        state->hazard_wait_ticks =
            wait * 100 / world->tuning.hazard_percent / (world->overtime ? 2 : 1);
    }
}

static void beat(World *world)
{
    V1RocksState *state = &world->rules1.rocks;
    if (--state->beat_wait_ticks > 0)
        return;
    int hurry = (BEAT_SLOWEST_TICKS - BEAT_FASTEST_TICKS) * state->wave_ticks / par_ticks(world);
    state->beat_wait_ticks = BEAT_SLOWEST_TICKS - hurry;
    world_emit(world, EVENT_HEARTBEAT, NULL, state->beat);
    state->beat ^= 1;
}

static void clear_wave(World *world)
{
    int seconds_left = (par_ticks(world) - world->rules1.rocks.wave_ticks) / TICKS_PER_SECOND;
    FOR_EACH_ACTOR (Actor, actor, world)
        if (actor_is_hostile(actor))
            v1_combat_destroy(world, actor, NOBODY);
    v1_player_reward_wave(world, seconds_left * BONUS_POINTS_PER_SECOND);
}

static void step(World *world)
{
    V1RocksState *state = &world->rules1.rocks;
    int goals = 0;
    int hazards = 0;
    FOR_EACH_ACTOR (Actor, actor, world) {
        goals += v1_rocks_is_rock(actor->kind) || actor->kind == V1_ROCKS_FURNACE;
        hazards += actor->kind == V1_ROCKS_MINE || actor->kind == V1_ROCKS_HUNTER;
        // Shots would otherwise circle the field for as long as they do in a scroller.
        if ((actor->role == ROLE_SHOT && actor->age >= V1_SHOT_TICKS) ||
            (actor->role == ROLE_HOSTILE_SHOT && actor->age >= 3 * V1_SHOT_TICKS))
            actor->gone = true;
    }
    if (goals > 0) {
        state->wave_ticks = int_min(state->wave_ticks + 1, par_ticks(world));
        world->overtime = state->wave_ticks == par_ticks(world);
        send_raiders(world, hazards);
        beat(world);
    } else if (state->clear_ticks++ == 0) {
        world->overtime = false;
        clear_wave(world);
    } else if (state->clear_ticks >= WAVE_FADE_TICKS) {
        world_next_wave(world);
        start_wave(world);
    }
}

static void start(World *world, const Setup *setup)
{
    (void)setup;
    // The first wave waits a tick, for ships to keep clear of.
    world->wave = 0;
    world->rules1.rocks.clear_ticks = WAVE_FADE_TICKS;
}

const Game v1_rocks_game = {
    .wraps = true,
    .even_lives = true,
    .kinds = v1_rocks_kinds,
    .kind_count = V1_ROCKS_KIND_COUNT,
    .ship_kinds = {V1_ROCKS_SHIP_P1, V1_ROCKS_SHIP_P2},
    .missiles = 3,
    .flares = 3,
    .start = start,
    .step = step,
    .spawn_point = ship_centre_spawn,
};
