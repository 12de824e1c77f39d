// The waves of Evade: launchers, gems and pickups.
#include "game/rules1/evade/evade.h"

#include "game/engine/ship.h"
#include "game/rules1/evade/actors.h"

#include <stddef.h>

enum {
    FIRST_LAUNCHER_TICKS = SECONDS(1),
    LAUNCHER_TICKS = 300,
    LAUNCHER_TICKS_LESS_PER_WAVE = 22,
    LAUNCHER_TICKS_MIN = 90,
    LAUNCHER_ARRIVAL_TICKS = 50,
    LAUNCHER_INSET_PIXELS = 12,
    LAUNCHER_CLEARANCE_PIXELS = 80,
    LAUNCHER_ATTEMPTS = 8,
    HUD_PIXELS = 20,

    FIRST_PACE_PERCENT = 75,
    PACE_PERCENT_PER_WAVE = 7,
    PACE_PERCENT_MAX = 300,

    GEM_TICKS = SECONDS(3),
    GEMS_PER_SUPPLY = 4,
    PICKUP_CLEARANCE_PIXELS = 60,
    WAVE_BONUS_POINTS = 100, // times the wave's number
};

// The first waves bring in a law each, the easiest to lead first; later ones mix them all.
static Law pick_law(World *world)
{
    static const Law order[LAW_COUNT] = {LAW_LIMITED, LAW_STRAIGHT, LAW_DIRECT, LAW_LEAD};
    int newest = int_min(world->wave, LAW_COUNT) - 1;
    if (world->rules1.evade.launchers_sent == 0)
        return order[newest];
    return order[random_between(&world->random, 0, newest)];
}

// A random point, pushed out to its nearest edge.
static Vec edge_point(World *world)
{
    Vec at = world_random_point(world, LAUNCHER_INSET_PIXELS + HUD_PIXELS);
    Vec far = vec_pixels(world->playfield.width - LAUNCHER_INSET_PIXELS,
                         world->playfield.height - LAUNCHER_INSET_PIXELS);
    if (int_min(at.x, far.x - at.x) < int_min(at.y, far.y - at.y))
        at.x = at.x < far.x / 2 ? FIXED(LAUNCHER_INSET_PIXELS) : far.x;
    else
        at.y = at.y < far.y / 2 ? FIXED(LAUNCHER_INSET_PIXELS + HUD_PIXELS) : far.y;
    return at;
}

static bool is_crowded(const World *world, Vec at)
{
    FOR_EACH_ACTOR (const Actor, actor, world) {
        int room = actor->role == ROLE_SHIP ? LAUNCHER_CLEARANCE_PIXELS : 2 * LAUNCHER_INSET_PIXELS;
        if ((actor->role == ROLE_SHIP || actor->role == ROLE_ENEMY) &&
            vec_within(vec_sub(actor->at, at), FIXED(room)))
            return true;
    }
    return false;
}

static void send_launcher(World *world)
{
    Vec at = edge_point(world);
    for (int attempt = 1; attempt < LAUNCHER_ATTEMPTS && is_crowded(world, at); attempt++)
        at = edge_point(world);
    Actor *launcher = actor_spawn(world, V1_EVADE_LAUNCHER_FIRST + (int)pick_law(world), at);
    v1_launcher_arm(world, launcher);
    launcher->arriving = LAUNCHER_ARRIVAL_TICKS;
    world_emit(world, EVENT_WARNING, launcher, 0);
    world->rules1.evade.launchers_sent++;
}

static void spawn_pickup(World *world)
{
    static const int supplies[] = {KIND_PICKUP_FLARES, KIND_PICKUP_COOLANT, KIND_PICKUP_FLARES,
                                   KIND_PICKUP_SHIELD};
    int spawned = ++world->rules1.evade.gems_spawned;
    int kind = spawned % GEMS_PER_SUPPLY != 0
                   ? KIND_PICKUP_GEM
                   : supplies[(spawned / GEMS_PER_SUPPLY - 1) % COUNT_OF(supplies)];
    actor_spawn(world, kind, world_point_clear_of_ships(world, PICKUP_CLEARANCE_PIXELS));
}

// Numbers alone would not do: in a crowd, seekers mostly hit each other.
static void quicken(Tuning *tuning)
{
    tuning->enemy_speed_percent =
        int_min(tuning->enemy_speed_percent + PACE_PERCENT_PER_WAVE, PACE_PERCENT_MAX);
    tuning->seeker_agility_percent =
        int_min(tuning->seeker_agility_percent + PACE_PERCENT_PER_WAVE, PACE_PERCENT_MAX);
}

static void step(World *world)
{
    V1EvadeState *state = &world->rules1.evade;
    if (!ship_nearest(world, (Vec){0}))
        return;
    if (state->wave_ticks++ == 0)
        world_emit(world, EVENT_WAVE_STARTED, NULL, world->wave);
    if (--state->launcher_wait_ticks <= 0) {
        send_launcher(world);
        int wait = int_max(LAUNCHER_TICKS - LAUNCHER_TICKS_LESS_PER_WAVE * (world->wave - 1),
                           LAUNCHER_TICKS_MIN);
        state->launcher_wait_ticks = wait * 100 / world_hazards(world, 100);
    }
    if (--state->pickup_wait_ticks <= 0) {
        spawn_pickup(world);
        state->pickup_wait_ticks = GEM_TICKS;
    }
    if (state->wave_ticks == V1_EVADE_WAVE_TICKS) {
        v1_player_reward_wave(world, WAVE_BONUS_POINTS * world->wave);
        world_next_wave(world);
        quicken(&world->tuning);
        state->wave_ticks = 0;
        state->launchers_sent = 0;
    }
}

static void start(World *world, const Setup *setup)
{
    (void)setup;
    world->rules1.evade.launcher_wait_ticks = FIRST_LAUNCHER_TICKS;
    world->tuning.enemy_speed_percent =
        int_percent(world->tuning.enemy_speed_percent, FIRST_PACE_PERCENT);
}

const Game v1_evade_game = {
    .kinds = v1_evade_kinds,
    .kind_count = V1_EVADE_KIND_COUNT,
    .ship_kinds = {V1_EVADE_SPARK_P1, V1_EVADE_SPARK_P2},
    .flares = 3,
    .start = start,
    .step = step,
    .spawn_point = ship_centre_spawn,
};
