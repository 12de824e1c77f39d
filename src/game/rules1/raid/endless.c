// The endless raid: random formations at random times, from a cast that grows with each wave.
#include "game/rules1/raid/formation.h"
#include "game/rules1/raid/internal.h"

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
    int kind, size_max;
} cast[] = {
    {V1_RAID_DRONE, 5},   {V1_RAID_ZIGZAG, 2}, {V1_RAID_HORNET, 1},  {V1_RAID_CARRIER, 1},
    {V1_RAID_BULWARK, 2}, {V1_RAID_TURRET, 2}, {V1_RAID_CHASER, 2},  {V1_RAID_DRONE, 5},
    {V1_RAID_MINE, 3},    {V1_RAID_CLOUD, 2},  {V1_RAID_SILO, 1},    {V1_RAID_LANCER, 2},
    {V1_RAID_TANK, 3},    {V1_RAID_BOMBER, 1}, {V1_RAID_VENT, 1},    {V1_RAID_URCHIN, 2},
    {V1_RAID_WRAITH, 3},  {V1_RAID_CORONA, 2}, {V1_RAID_CARRIER, 2},
};

void v1_endless_start(World *world)
{
    V1RaidState *state = &world->rules1.raid;
    memset(&state->campaign, 0, sizeof state->campaign);
    state->campaign.stage_count = 1;
    state->campaign.stages[0] = (V1Stage){.title = "Endless Raid"};
    state->endless = true;
    state->spawn_wait_ticks = FIRST_SPAWN_TICKS;
    state->pickup_wait_ticks = PICKUP_TICKS;
}

static void send(World *world, int kind, V1Shape shape, int size)
{
    V1Entry entry = {.kind = (uint8_t)kind, .gap = GAP_PIXELS};
    v1_formation_stamp(&entry, shape, size);
    int margin = EDGE_PIXELS + (entry.columns - 1) * GAP_PIXELS / 2;
    entry.x = (int16_t)random_between(&world->random, margin, V1_STAGE_WIDTH - margin);
    if (v1_raid_takes_movement(kind) && random_chance(&world->random, OTHER_MOVEMENT_PERCENT))
        entry.movement = (uint8_t)random_between(&world->random, V1_MOVE_WEAVE, V1_MOVE_ORBIT);
    v1_formation_spawn(world, &entry);
}

static void send_enemies(World *world)
{
    int known = int_min(FIRST_CAST + CAST_PER_WAVE * (world->wave - 1), COUNT_OF(cast));
    int pick = random_between(&world->random, 0, known - 1);
    int size = random_between(&world->random, (cast[pick].size_max + 1) / 2, cast[pick].size_max);
    // A solid block of the numerous kinds would be a wall.
    V1Shape last_shape = size > 2 ? V1_SHAPE_COLUMN : V1_SHAPE_BLOCK;
    send(world, cast[pick].kind, (V1Shape)random_between(&world->random, 0, (int)last_shape), size);

    int wait = int_max(SPAWN_TICKS - SPAWN_TICKS_LESS_PER_WAVE * world->wave, SPAWN_TICKS_MIN);
    wait = wait * 100 / world->tuning.hazard_percent;
    world->rules1.raid.spawn_wait_ticks = random_between(&world->random, wait / 2, wait * 3 / 2);
}

static void send_pickup(World *world)
{
    int kind = random_between(&world->random, KIND_PICKUP_MISSILES, KIND_PICKUP_COOLANT);
    if (kind == KIND_PICKUP_LIFE) // here, lives are earned by score alone
        kind = KIND_PICKUP_FLARES;
    bool block = kind == KIND_PICKUP_GEM || random_chance(&world->random, PICKUP_BLOCK_PERCENT);
    send(world, kind, V1_SHAPE_BLOCK, block ? 2 : 1);
    world->rules1.raid.pickup_wait_ticks = PICKUP_TICKS;
}

static void next_wave(World *world)
{
    world->rules1.raid.clock = 0;
    world_next_wave(world);
    v1_raid_harden(world, WAVE_SPEED_PERCENT, WAVE_FIRE_PERCENT);
    world_emit(world, EVENT_WAVE_STARTED, NULL, world->wave);
    // Each boss is met over its own stage's backdrop.
    world->rules1.raid.campaign.stages[0].backdrop =
        (V1Backdrop)((world->wave - 1) / WAVES_PER_BOSS % V1_BACKDROP_COUNT);
}

void v1_endless_step(World *world)
{
    V1RaidState *state = &world->rules1.raid;
    if (--state->spawn_wait_ticks <= 0)
        send_enemies(world);
    if (--state->pickup_wait_ticks <= 0)
        send_pickup(world);
    if (++state->clock > WAVE_TICKS)
        next_wave(world);
    else if (state->clock == WAVE_TICKS && world->wave % WAVES_PER_BOSS == 0)
        v1_boss_spawn(world, V1_RAID_LEVIATHAN + (int)v1_raid_stage(world)->backdrop);
}
