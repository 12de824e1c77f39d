// The course of a raid: stages, the tallies between them, the ending and the loops after it.
#include "game/modes/raid/formation.h"
#include "game/modes/raid/internal.h"
#include "game/modes/raid/stage.h"
#include "game/rules/combat.h"
#include "game/rules/score.h"

#include <stddef.h>

enum {
    CLEARED_TICKS = SECONDS(7),
    TITLE_TICKS = SECONDS(3),
    SAYING_TICKS = SECONDS(4),
    ENDING_POINTS_PER_LIFE = 5000,
    MID_BOSS_TICKS = SECONDS(25), // about how far the ground moves on while one is fought

    LOOP_SPEED_PERCENT = 15, // added with each loop
    LOOP_FIRE_PERCENT = 35,
    STAGE_SPEED_PERCENT = 6, // added with each stage of the first loop
    STAGE_FIRE_PERCENT = 15,
    SPARE_SHIP_COST_PERCENT = 200, // of what it was before vents and salvos paid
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

static void enter(World *world, RaidPhase phase)
{
    world->raid.phase = phase;
    world->raid.phase_ticks = 0;
    world->truce = phase != RAID_FLYING;
    for (int number = 0; number < PLAYER_COUNT; number++)
        world->players[number].salvo = (Salvo){0};
}

static bool is_last_stage(const RaidState *state)
{
    return state->stage == state->campaign.stage_count - 1;
}

// A copy of the last shipped stage, played alone, is a stage like any other.
static bool has_ending(const World *world)
{
    return raid_stage(world)->ending && world->raid.campaign.stage_count > 1;
}

static void start_loop(World *world)
{
    world->raid.loop++;
    raid_harden(world, LOOP_SPEED_PERCENT, LOOP_FIRE_PERCENT);
}

static void next_stage(World *world)
{
    RaidState *state = &world->raid;
    if (state->loop == 0 && world_has(world, RAID_EXPECTS_VENTS))
        raid_harden(world, STAGE_SPEED_PERCENT, STAGE_FIRE_PERCENT);
    state->stage = has_ending(world) ? 0 : state->stage + 1;
    state->clock = 0;
    enter(world, RAID_FLYING);
    tally_start(world);
    world_next_wave(world);
}

static void reach_ending(World *world)
{
    enter(world, RAID_ENDING);
    start_loop(world);
    world->endings++;
    for (int number = 0; number < PLAYER_COUNT; number++)
        score_add(world, number, ENDING_POINTS_PER_LIFE * world->players[number].lives, NULL);
}

static bool is_field_clear(const World *world)
{
    FOR_EACH_ACTOR (const Actor, actor, world)
        if (actor->role == ROLE_ENEMY || actor->role == ROLE_PICKUP || actor->kind == RAID_WRECK ||
            raid_group(actor->kind) == RAID_GROUP_SEEKER)
            return false;
    return true;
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
    for (const Saying *said = stage->sayings; said < stage->sayings + stage->saying_count; said++) {
        if (said->tick == state->clock)
            world_announce(world, "", said->text, SAYING_TICKS);
        more_to_come |= said->tick + SAYING_TICKS >= state->clock;
    }
    state->waiting_entry = 0;
    state->clock++;
    if (more_to_come || !is_field_clear(world))
        return;
    combat_clear_projectiles(world);
    world_emit(world, EVENT_WAVE_CLEARED, NULL, 0);
    tally_pay(world);
    enter(world, RAID_CLEARED);
}

static void fly(World *world)
{
    if (world->raid.phase_ticks == 1) {
        world_emit(world, EVENT_WAVE_STARTED, NULL, world->wave);
        world_announce(world, raid_stage(world)->title, raid_stage(world)->hint, TITLE_TICKS);
    }
    tally_step(world);
    sky_step(world);
    if (world_boss_health(world) > 0)
        return;
    if (world->raid.endless)
        endless_step(world);
    else
        follow_stage(world);
}

static void move_on(World *world)
{
    if (has_ending(world))
        reach_ending(world);
    else if (is_last_stage(&world->raid))
        world->finished = true;
    else
        next_stage(world);
}

void raid_step(World *world)
{
    RaidState *state = &world->raid;
    state->scroll += RAID_SCROLL_SPEED;
    world->overtime = false; // until a boss says otherwise
    // With everyone out, the raid waits for somebody to continue.
    if (world->ending_ticks > 0)
        return;
    // Ships join after the start, so this is the first chance to arm them.
    for (int number = 0; number < PLAYER_COUNT && world->tick == 1; number++)
        world->players[number].gun_level = int_min(state->head_start, GUN_LEVEL_MAX);
    state->phase_ticks = int_min(state->phase_ticks + 1, SECONDS(STAGE_SECONDS_MAX));
    if (state->phase == RAID_FLYING)
        fly(world);
    else if (state->phase == RAID_CLEARED && state->phase_ticks == CLEARED_TICKS)
        move_on(world);
    else if (state->phase == RAID_ENDING && state->phase_ticks == RAID_ENDING_TICKS)
        next_stage(world);
}

void raid_prepare(Setup *setup)
{
    setup_set_text(setup, raid_shipped_text, raid_shipped_length);
}

bool raid_check(const Setup *setup, TextError *error)
{
    static Campaign scratch;
    return stage_parse_setup(&scratch, setup, error);
}

void raid_start_shared(World *world)
{
    if (world_has(world, RAID_EXPECTS_VENTS))
        world->tuning.extra_life_points =
            int_percent(world->tuning.extra_life_points, SPARE_SHIP_COST_PERCENT);
    world->playfield.x = (world->field_width - STAGE_WIDTH) / 2;
    world->playfield.width = STAGE_WIDTH;
}

// Practice starts with about the gun that a pilot would have by then.
static void skip_ahead(World *world, const Setup *setup)
{
    RaidState *state = &world->raid;
    while (world->wave < setup->start_wave && (has_ending(world) || !is_last_stage(state))) {
        if (has_ending(world))
            start_loop(world);
        next_stage(world);
        state->head_start += 2;
    }
    state->clock = setup->start_tick;
    const Stage *stage = raid_stage(world);
    int mid_bosses = 0;
    for (int i = 0; i < stage->entry_count && setup->start_at_boss; i++) {
        if (raid_is_boss(stage->entries[i].kind))
            state->clock = int_max(state->clock, stage->entries[i].tick);
        mid_bosses += raid_group(stage->entries[i].kind) == RAID_GROUP_MID_BOSS;
    }
    state->head_start += 2 * setup->start_at_boss;
    state->scroll = (int64_t)(state->clock + mid_bosses * MID_BOSS_TICKS) * RAID_SCROLL_SPEED;
}

void raid_start(World *world, const Setup *setup)
{
    RaidState *state = &world->raid;
    raid_start_shared(world);
    TextError error;
    // Callers check the text first. If one did not, the game is over before it begins.
    if (!stage_parse_setup(&state->campaign, setup, &error)) {
        state->campaign = (Campaign){.stage_count = 1};
        world->unplayable = true;
    }
    skip_ahead(world, setup);
}

Vec raid_spawn_point(const World *world, int player)
{
    return vec_pixels(STAGE_WIDTH / 2 + player * SPAWN_GAP_PIXELS,
                      world->playfield.height - SPAWN_HEIGHT_PIXELS);
}
