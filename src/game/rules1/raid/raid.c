// The course of a raid: stages, the pauses between them, the ending and the loops after it.
#include "game/rules1/raid/formation.h"
#include "game/rules1/raid/internal.h"
#include "game/rules1/rules1.h"

#include <stddef.h>

enum {
    CLEARED_TICKS = SECONDS(4),
    STAGE_BONUS_POINTS = 300,
    // A boss has a par time. The bonus runs out with it, and so does the worth of its escort.
    BOSS_PAR_TICKS = SECONDS(60),
    BOSS_BONUS_POINTS_PER_SECOND = 20,
    ENDING_POINTS_PER_LIFE = 1000,

    LOOP_SPEED_PERCENT = 15, // added with each loop
    LOOP_FIRE_PERCENT = 35,
    SPEED_PERCENT_MAX = 180,
    FIRE_PERCENT_MAX = 350,

    SPAWN_HEIGHT_PIXELS = 32, // above the bottom
    SPAWN_GAP_PIXELS = 40,    // between two players
};

static int raised(int percent, int by, int ceiling)
{
    return int_max(percent, int_min(percent + by, ceiling));
}

void v1_raid_harden(World *world, int speed_percent, int fire_percent)
{
    Tuning *tuning = &world->tuning;
    tuning->enemy_speed_percent =
        raised(tuning->enemy_speed_percent, speed_percent, SPEED_PERCENT_MAX);
    tuning->enemy_fire_percent = raised(tuning->enemy_fire_percent, fire_percent, FIRE_PERCENT_MAX);
}

static void enter(V1RaidState *state, V1RaidPhase phase)
{
    state->phase = phase;
    state->phase_ticks = 0;
}

static void next_stage(World *world)
{
    V1RaidState *state = &world->rules1.raid;
    state->stage = (state->stage + 1) % state->campaign.stage_count;
    state->clock = 0;
    enter(state, V1_RAID_FLYING);
    world_next_wave(world);
}

static void reach_ending(World *world)
{
    enter(&world->rules1.raid, V1_RAID_ENDING);
    world->rules1.raid.loop++;
    v1_raid_harden(world, LOOP_SPEED_PERCENT, LOOP_FIRE_PERCENT);
    for (int number = 0; number < PLAYER_COUNT; number++)
        v1_player_score(world, number, ENDING_POINTS_PER_LIFE * world->players[number].lives, NULL);
}

// True while there is one.
static bool time_boss(World *world)
{
    V1RaidState *state = &world->rules1.raid;
    bool present = world_boss_health(world) > 0;
    if (!present && state->boss_ticks > 0) {
        int seconds_left = (BOSS_PAR_TICKS - state->boss_ticks) / TICKS_PER_SECOND;
        for (int number = 0; number < PLAYER_COUNT; number++)
            v1_player_score(world, number, seconds_left * BOSS_BONUS_POINTS_PER_SECOND,
                            actor_peek(world, world->players[number].ship));
    }
    state->boss_ticks = present ? int_min(state->boss_ticks + 1, BOSS_PAR_TICKS) : 0;
    world->overtime = state->boss_ticks == BOSS_PAR_TICKS;
    return present;
}

static void follow_stage(World *world)
{
    V1RaidState *state = &world->rules1.raid;
    const V1Stage *stage = v1_raid_stage(world);
    bool more_to_come = false;
    for (int i = 0; i < stage->entry_count; i++) {
        if (stage->entries[i].tick == state->clock)
            v1_formation_spawn(world, &stage->entries[i]);
        more_to_come |= stage->entries[i].tick >= state->clock;
    }
    state->clock++;
    if (more_to_come || actor_count(world, ROLE_BIT(ROLE_ENEMY) | ROLE_BIT(ROLE_PICKUP)) > 0)
        return;
    v1_combat_clear_projectiles(world);
    v1_player_reward_wave(world, STAGE_BONUS_POINTS);
    enter(state, V1_RAID_CLEARED);
}

static void fly(World *world)
{
    if (world->rules1.raid.phase_ticks == 1)
        world_emit(world, EVENT_WAVE_STARTED, NULL, world->wave);
    if (time_boss(world))
        return;
    if (world->rules1.raid.endless)
        v1_endless_step(world);
    else
        follow_stage(world);
}

static void step(World *world)
{
    V1RaidState *state = &world->rules1.raid;
    state->scroll += V1_RAID_SCROLL_SPEED;
    // With everyone out, the raid waits for somebody to continue.
    if (world->ending_ticks > 0)
        return;
    state->phase_ticks = int_min(state->phase_ticks + 1, SECONDS(V1_STAGE_SECONDS_MAX));
    bool is_last = state->stage == state->campaign.stage_count - 1;
    if (state->phase == V1_RAID_FLYING)
        fly(world);
    else if (state->phase == V1_RAID_CLEARED && state->phase_ticks == CLEARED_TICKS && is_last)
        reach_ending(world);
    else if (state->phase_ticks ==
             (state->phase == V1_RAID_ENDING ? V1_RAID_ENDING_TICKS : CLEARED_TICKS))
        next_stage(world);
}

static bool check(const Setup *setup, TextError *error)
{
    static V1Campaign scratch;
    return v1_stage_parse(&scratch, setup->stage_text, setup->stage_length, error);
}

static void narrow_playfield(World *world)
{
    world->playfield.x = (world->field_width - V1_STAGE_WIDTH) / 2;
    world->playfield.width = V1_STAGE_WIDTH;
}

static void start_endless(World *world, const Setup *setup)
{
    (void)setup;
    narrow_playfield(world);
    v1_endless_start(world);
}

static void start(World *world, const Setup *setup)
{
    V1RaidState *state = &world->rules1.raid;
    narrow_playfield(world);
    TextError error;
    // Callers check the text first. If one did not, the game is over before it begins.
    if (!v1_stage_parse(&state->campaign, setup->stage_text, setup->stage_length, &error)) {
        state->campaign = (V1Campaign){.stage_count = 1};
        world->unplayable = true;
    }
    state->clock = setup->start_tick;
    state->scroll = (int64_t)setup->start_tick * V1_RAID_SCROLL_SPEED;
}

static Vec spawn_point(const World *world, int player)
{
    return vec_pixels(V1_STAGE_WIDTH / 2 + player * SPAWN_GAP_PIXELS,
                      world->playfield.height - SPAWN_HEIGHT_PIXELS);
}

#define RAID_GAME                                                                                  \
    .kinds = v1_raid_kinds, .kind_count = V1_RAID_KIND_COUNT,                                      \
    .ship_kinds = {V1_RAID_SHIP_P1, V1_RAID_SHIP_P2}, .missiles = 3, .flares = 3, .step = step,    \
    .spawn_point = spawn_point

const Game v1_raid_game = {RAID_GAME, .check = check, .start = start};
const Game v1_endless_game = {RAID_GAME, .start = start_endless};
