// The endless raid: random formations at random times, from a cast that grows with each wave.
#include "game/raid/formation.h"
#include "game/raid/internal.h"

#include <string.h>

enum {
    WAVE_TICKS = SECONDS(25),
    WAVES_PER_BOSS = 4,
    WAVE_SPEED_PERCENT = 2, // added with each wave
    WAVE_FIRE_PERCENT = 6,
    FIRST_SPAWN_TICKS = SECONDS(2),
    SPAWN_TICKS = 150, // on average, in the first wave
    SPAWN_TICKS_LESS_PER_WAVE = 6,
    SPAWN_TICKS_MIN = 50,
    PICKUP_TICKS = SECONDS(11),
    PICKUP_BLOCK_PERCENT = 20,
    OTHER_MOVEMENT_PERCENT = 40,
    FIRST_CAST = 5,
    CAST_PER_WAVE = 2,
    GAP_PIXELS = 26,
    EDGE_PIXELS = 24,
};

// In order of appearance, with the most places across that a formation of them has.
static const struct {
    const char *kind;
    int size_max;
} cast[] = {
    {"drone", 5},  {"zigzag", 2}, {"hornet", 1}, {"carrier", 1}, {"bulwark", 2},
    {"turret", 2}, {"chaser", 2}, {"drone", 5},  {"mine", 3},    {"cloud", 2},
    {"silo", 1},   {"lancer", 2}, {"tank", 3},   {"bomber", 1},  {"vent", 1},
    {"urchin", 2}, {"wraith", 3}, {"corona", 2}, {"carrier", 2},
};

static const char *const bosses[BACKDROP_COUNT] = {"leviathan", "rime", "crucible", "phantom",
                                                   "helios"};

void endless_start(World *world, const Setup *setup)
{
    (void)setup;
    raid_narrow_playfield(world);
    RaidState *state = &world->raid;
    memset(&state->campaign, 0, sizeof state->campaign);
    state->campaign.stage_count = 1;
    state->campaign.stages[0] = (Stage){.title = "Endless Raid"};
    state->endless = true;
    state->spawn_wait_ticks = FIRST_SPAWN_TICKS;
    state->pickup_wait_ticks = PICKUP_TICKS;
}

static void send(World *world, int kind, Shape shape, int size)
{
    Entry entry = {.kind = (uint8_t)kind, .gap = GAP_PIXELS};
    formation_stamp(&entry, shape, size);
    int margin = EDGE_PIXELS + (entry.columns - 1) * GAP_PIXELS / 2;
    entry.x = (int16_t)random_between(&world->random, margin, STAGE_WIDTH - margin);
    if (raid_takes_movement(kind) && random_chance(&world->random, OTHER_MOVEMENT_PERCENT))
        entry.movement = (uint8_t)random_between(&world->random, MOVE_WEAVE, MOVE_ORBIT);
    formation_spawn(world, &entry);
}

static void send_enemies(World *world)
{
    int known = int_min(FIRST_CAST + CAST_PER_WAVE * (world->wave - 1), COUNT_OF(cast));
    int pick = random_between(&world->random, 0, known - 1);
    int size = random_between(&world->random, (cast[pick].size_max + 1) / 2, cast[pick].size_max);
    // A solid block of the numerous kinds would be a wall.
    Shape last_shape = size > 2 ? SHAPE_COLUMN : SHAPE_BLOCK;
    send(world, raid_kind_named(cast[pick].kind),
         (Shape)random_between(&world->random, 0, (int)last_shape), size);

    int wait = int_max(SPAWN_TICKS - SPAWN_TICKS_LESS_PER_WAVE * world->wave, SPAWN_TICKS_MIN);
    wait = wait * 100 / world->tuning.hazard_percent;
    world->raid.spawn_wait_ticks = random_between(&world->random, wait / 2, wait * 3 / 2);
}

static void send_pickup(World *world)
{
    int kind = random_between(&world->random, KIND_PICKUP_MISSILES, KIND_PICKUP_COOLANT);
    if (kind == KIND_PICKUP_LIFE) // here, lives are earned by score alone
        kind = KIND_PICKUP_FLARES;
    bool block = kind == KIND_PICKUP_GEM || random_chance(&world->random, PICKUP_BLOCK_PERCENT);
    send(world, kind, SHAPE_BLOCK, block ? 2 : 1);
    world->raid.pickup_wait_ticks = PICKUP_TICKS;
}

static void next_wave(World *world)
{
    world->raid.clock = 0;
    world_next_wave(world);
    raid_harden(world, WAVE_SPEED_PERCENT, WAVE_FIRE_PERCENT);
    world_emit(world, EVENT_WAVE_STARTED, NULL, world->wave);
    // Each boss is met over its own stage's backdrop.
    world->raid.campaign.stages[0].backdrop =
        (Backdrop)((world->wave - 1) / WAVES_PER_BOSS % BACKDROP_COUNT);
}

void endless_step(World *world)
{
    RaidState *state = &world->raid;
    if (--state->spawn_wait_ticks <= 0)
        send_enemies(world);
    if (--state->pickup_wait_ticks <= 0)
        send_pickup(world);
    if (++state->clock > WAVE_TICKS)
        next_wave(world);
    else if (state->clock == WAVE_TICKS && world->wave % WAVES_PER_BOSS == 0)
        boss_spawn(world, raid_kind_named(bosses[raid_stage(world)->backdrop]));
}
