// The course of a raid: stages, the pauses between them, the ending and the loops after it.
#include "game/combat.h"
#include "game/raid/formation.h"
#include "game/raid/internal.h"
#include "game/raid/shipped.h"
#include "game/score.h"

#include <string.h>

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

void raid_harden(World *world, int speed_percent, int fire_percent)
{
    Tuning *tuning = &world->tuning;
    tuning->enemy_speed_percent =
        raised(tuning->enemy_speed_percent, speed_percent, SPEED_PERCENT_MAX);
    tuning->enemy_fire_percent = raised(tuning->enemy_fire_percent, fire_percent, FIRE_PERCENT_MAX);
}

static void enter(RaidState *state, RaidPhase phase)
{
    state->phase = phase;
    state->phase_ticks = 0;
}

static void next_stage(World *world)
{
    RaidState *state = &world->raid;
    state->stage = (state->stage + 1) % state->campaign.stage_count;
    state->clock = 0;
    enter(state, RAID_FLYING);
    world_next_wave(world);
}

static void reach_ending(World *world)
{
    enter(&world->raid, RAID_ENDING);
    world->raid.loop++;
    world->endings++;
    raid_harden(world, LOOP_SPEED_PERCENT, LOOP_FIRE_PERCENT);
    for (int number = 0; number < PLAYER_COUNT; number++)
        score_add(world, number, ENDING_POINTS_PER_LIFE * world->players[number].lives, NULL);
}

// True while there is one.
static bool time_boss(World *world)
{
    RaidState *state = &world->raid;
    bool present = world_boss_health(world) > 0;
    if (!present && state->boss_ticks > 0) {
        int seconds_left = (BOSS_PAR_TICKS - state->boss_ticks) / TICKS_PER_SECOND;
        for (int number = 0; number < PLAYER_COUNT; number++)
            score_add(world, number, seconds_left * BOSS_BONUS_POINTS_PER_SECOND,
                      actor_peek(world, world->players[number].ship));
    }
    state->boss_ticks = present ? int_min(state->boss_ticks + 1, BOSS_PAR_TICKS) : 0;
    world->overtime = state->boss_ticks == BOSS_PAR_TICKS;
    return present;
}

// An entry that does not fit holds up the stage until it does, so that none is ever lost.
static void follow_stage(World *world)
{
    RaidState *state = &world->raid;
    const Stage *stage = raid_stage(world);
    bool more_to_come = false;
    for (int i = 0; i < stage->entry_count; i++) {
        const Entry *entry = &stage->entries[i];
        if (entry->tick == state->clock && i >= state->waiting_entry) {
            state->waiting_entry = i;
            if (!formation_fits(world, entry))
                return;
            formation_spawn(world, entry);
        }
        more_to_come |= entry->tick >= state->clock;
    }
    state->waiting_entry = 0;
    state->clock++;
    if (more_to_come || actor_count(world, ROLE_BIT(ROLE_ENEMY) | ROLE_BIT(ROLE_PICKUP)) > 0)
        return;
    combat_clear_projectiles(world);
    score_wave(world, STAGE_BONUS_POINTS);
    enter(state, RAID_CLEARED);
}

static void fly(World *world)
{
    if (world->raid.phase_ticks == 1)
        world_emit(world, EVENT_WAVE_STARTED, NULL, world->wave);
    if (time_boss(world))
        return;
    if (world->raid.endless)
        endless_step(world);
    else
        follow_stage(world);
}

void raid_step(World *world)
{
    RaidState *state = &world->raid;
    state->scroll += RAID_SCROLL_SPEED;
    // With everyone out, the raid waits for somebody to continue.
    if (world->ending_ticks > 0)
        return;
    state->phase_ticks = int_min(state->phase_ticks + 1, SECONDS(STAGE_SECONDS_MAX));
    bool is_last = state->stage == state->campaign.stage_count - 1;
    if (state->phase == RAID_FLYING)
        fly(world);
    else if (state->phase == RAID_CLEARED && state->phase_ticks == CLEARED_TICKS && is_last)
        reach_ending(world);
    else if (state->phase_ticks ==
             (state->phase == RAID_ENDING ? RAID_ENDING_TICKS : CLEARED_TICKS))
        next_stage(world);
}

void raid_prepare(Setup *setup)
{
    memcpy(setup->stage_text, raid_shipped_text, (size_t)raid_shipped_length);
    setup->stage_length = raid_shipped_length;
}

bool raid_check(const Setup *setup, TextError *error)
{
    static Campaign scratch;
    return stage_parse(&scratch, setup->stage_text, setup->stage_length, error);
}

void raid_narrow_playfield(World *world)
{
    world->playfield.x = (world->field_width - STAGE_WIDTH) / 2;
    world->playfield.width = STAGE_WIDTH;
}

void raid_start(World *world, const Setup *setup)
{
    RaidState *state = &world->raid;
    raid_narrow_playfield(world);
    TextError error;
    // Callers check the text first. If one did not, the game is over before it begins.
    if (!stage_parse(&state->campaign, setup->stage_text, setup->stage_length, &error)) {
        state->campaign = (Campaign){.stage_count = 1};
        world->unplayable = true;
    }
    state->clock = setup->start_tick;
    state->scroll = (int64_t)setup->start_tick * RAID_SCROLL_SPEED;
}

Vec raid_spawn_point(const World *world, int player)
{
    return vec_pixels(STAGE_WIDTH / 2 + player * SPAWN_GAP_PIXELS,
                      world->playfield.height - SPAWN_HEIGHT_PIXELS);
}
