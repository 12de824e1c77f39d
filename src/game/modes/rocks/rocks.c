// The course of a game of Rocks: the opening, each wave, what clearing it pays, and the ending.
#include "game/engine/ship.h"
#include "game/modes/rocks/internal.h"
#include "game/rules/combat.h"
#include "game/rules/heat.h"
#include "game/rules/score.h"

#include <stddef.h>

enum {
    CAPTION_TICKS = SECONDS(3),
    WAVE_FADE_TICKS = 130, // from the last blast to whatever is next
    BOSS_FADE_TICKS = 200,
    HOSTILE_SHOT_TICKS = 200, // or they would circle the field

    // A wave has a par time. The bonus runs out with it, and so does the worth of everything that
    // keeps coming, so lingering earns nothing.
    BONUS_POINTS_PER_SECOND = 80,
    // Sparing the last rock to farm seekers earns nothing: once it is this near, the bonus drains.
    SPARING_PIXELS = 130,

    SPARING_COST = 30, // ticks of bonus for each tick

    // A wave's last rocks straggle, or come for the ships, once they would make this few pieces.
    STRAGGLER_PIECES = 4,
    STRAGGLING_PAR_PERCENT = 70, // or after this much of the par time

    // Seekers quicken with each wave, and a quick wave pays more.
    GROWTH_WAVES_MAX = 16,
    PACE_PERCENT = 22,           // from the second
    FRENZY_PERCENT_PER_WAVE = 9, // more, while a ship is red
    FRENZY_TICKS = SECONDS(3),   // and for this long after
    FRENZY_PERCENT_MAX = 160,    // any faster, and they could not be dodged
    BONUS_POINTS_PER_WAVE = 90,  // a second

    BEAT_SLOWEST_TICKS = 60,
    BEAT_FASTEST_TICKS = 14,
};

static void enter(World *world, RocksPhase phase)
{
    world->rocks.phase = phase;
    world->rocks.phase_ticks = 0;
    world->truce = phase != ROCKS_FIGHTING;
}

static int par_ticks(const World *world)
{
    return SECONDS(rocks_wave(world)->par_seconds);
}

// The waves so far that have made the game harder and richer.
static int growth(const World *world)
{
    return world_has(world, GROWING_SWARMS) ? int_min(world->wave - 1, GROWTH_WAVES_MAX) : 0;
}

// Each wave adds a little more than the last did, as upgrades multiply each other.
static void quicken_seekers(World *world)
{
    int *ticks = &world->rocks.progress.frenzy_ticks;
    *ticks = heat_any_red(world) ? FRENZY_TICKS : int_max(*ticks - 1, 0);
    int waves = growth(world);
    int frenzy = *ticks > 0 ? waves * (FRENZY_PERCENT_PER_WAVE + waves) : 0;
    world->seeker_pace_percent = waves > 0 ? PACE_PERCENT + int_min(frenzy, FRENZY_PERCENT_MAX) : 0;
}

static void start_wave(World *world)
{
    const RocksWave *wave = rocks_wave(world);
    enter(world, ROCKS_FIGHTING);
    world->rocks.progress = (RocksProgress){0};
    world_emit(world, EVENT_WAVE_STARTED, NULL, world->wave);
    bool new_lap = world->wave > 1 && wave == world->rocks.list.waves;
    world_announce(world, wave->name, new_lap ? "A new system, and a hungrier one" : wave->hint,
                   CAPTION_TICKS);
    rocks_arrivals_step(world, false);
}

static void start_next_wave(World *world)
{
    world_next_wave(world);
    start_wave(world);
}

static void beat(World *world)
{
    RocksProgress *progress = &world->rocks.progress;
    if (--progress->beat_wait_ticks > 0)
        return;
    int hurry = (BEAT_SLOWEST_TICKS - BEAT_FASTEST_TICKS) * progress->ticks / par_ticks(world);
    progress->beat_wait_ticks = BEAT_SLOWEST_TICKS - hurry;
    world_emit(world, EVENT_HEARTBEAT, NULL, progress->beat);
    progress->beat ^= 1;
}

static void clear_wave(World *world)
{
    const RocksProgress *progress = &world->rocks.progress;
    int forfeit = SPARING_COST * int_max(progress->sparing_ticks - SPARING_GRACE_TICKS, 0);
    int seconds_left = int_max(par_ticks(world) - progress->ticks - forfeit, 0) / TICKS_PER_SECOND;
    enter(world, ROCKS_CLEARED);
    FOR_EACH_ACTOR (Actor, actor, world) {
        if (actor_is_hostile(actor))
            combat_destroy(world, actor, NOBODY);
        actor->gone |= actor->kind == ROCKS_RIFT || actor->kind == ROCKS_MORTAR;
    }
    world->overtime = false;
    // The bonus grows with each wave, and starts again from one whose last rock was spared.
    int run = int_min(growth(world), world->wave - world->rocks.spared_wave);
    score_wave(world, seconds_left * (BONUS_POINTS_PER_SECOND + run * BONUS_POINTS_PER_WAVE));
}

static int pieces_left(const World *world)
{
    int pieces = 0;
    FOR_EACH_ACTOR (const Actor, actor, world)
        if (rocks_is_rock(actor->kind))
            pieces += 1 << (ROCK_SMALL - rocks_size(actor->kind));
        else if (rocks_has(actor->kind, ROCKS_IS_GOAL))
            pieces += actor_kind(world, actor)->boss ? STRAGGLER_PIECES + 1 : 2;
    return pieces;
}

// Whether all that is left is one rock, within easy range of a ship.
static bool is_sparing(const World *world)
{
    const Actor *last = NULL;
    FOR_EACH_ACTOR (const Actor, actor, world) {
        if (!rocks_has(actor->kind, ROCKS_IS_GOAL))
            continue;
        if (last || !rocks_is_rock(actor->kind))
            return false;
        last = actor;
    }
    const Actor *ship = last ? ship_nearest(world, last->at) : NULL;
    return ship && vec_within(world_offset(world, last->at, ship->at), FIXED(SPARING_PIXELS));
}

static void fight(World *world)
{
    RocksProgress *progress = &world->rocks.progress;
    bool more_to_come = rocks_arrivals_step(world, pieces_left(world) <= STRAGGLER_PIECES);
    int pieces = pieces_left(world);
    if (pieces == 0 && !more_to_come) {
        clear_wave(world);
        return;
    }
    progress->ticks = int_min(progress->ticks + 1, par_ticks(world));
    world->overtime = progress->ticks == par_ticks(world);
    if ((pieces <= STRAGGLER_PIECES && !more_to_come) || progress->straggling_ticks > 0 ||
        progress->ticks >= int_percent(par_ticks(world), STRAGGLING_PAR_PERCENT))
        progress->straggling_ticks = int_min(progress->straggling_ticks + 1, par_ticks(world));
    if (!more_to_come && is_sparing(world))
        progress->sparing_ticks = int_min(progress->sparing_ticks + 1, par_ticks(world));
    if (progress->sparing_ticks > SPARING_GRACE_TICKS)
        world->rocks.spared_wave = world->wave;
    quicken_seekers(world);
    rocks_rifts_supply(world);
    beat(world);
}

// A wave that offers no upgrades leads straight to the next.
static void start_choice(World *world)
{
    if (rocks_choice_start(world))
        enter(world, ROCKS_CHOOSING);
    else
        start_next_wave(world);
}

static void start_opening(World *world)
{
    enter(world, ROCKS_OPENING);
    if (world_has(world, FLIGHT_CHECK))
        rocks_flight_check_start(world);
    else
        rocks_staged_lure_start(world);
}

static void start_ending(World *world)
{
    enter(world, ROCKS_ENDING);
    world->rocks.ships_home = world->players[0].lives + world->players[1].lives;
    for (int number = 0; number < PLAYER_COUNT; number++) {
        Player *player = &world->players[number];
        // The bonus is the same for every ship, whatever the last blast left the gauges at.
        player->multiplier = 1;
        player->red = false;
        score_add(world, number, player->lives * ENDING_POINTS_PER_SHIP, NULL);
    }
    world->endings++;
}

static bool anyone_is_in(const World *world)
{
    return player_is_in(&world->players[0]) || player_is_in(&world->players[1]);
}

static void rest(World *world)
{
    bool boss = rocks_wave(world)->has_boss;
    // With every player out, the game waits here, so that whoever continues gets the reward.
    if (world->rocks.phase_ticks < (boss ? BOSS_FADE_TICKS : WAVE_FADE_TICKS) ||
        !anyone_is_in(world))
        return;
    if (rocks_wave_is_last(world))
        start_ending(world);
    else
        start_choice(world);
}

static void step(World *world)
{
    RocksState *state = &world->rocks;
    FOR_EACH_ACTOR (Actor, actor, world)
        actor->gone |= actor->role == ROLE_HOSTILE_SHOT && actor->age >= HOSTILE_SHOT_TICKS;
    state->phase_ticks += state->phase_ticks < INT32_MAX;
    switch (state->phase) {
    case ROCKS_IDLE:
        break;
    case ROCKS_STARTING: // a tick late, so that there are ships to keep clear of
        if (world->wave > 1)
            start_wave(world);
        else
            start_opening(world);
        break;
    case ROCKS_OPENING:
        if (world_has(world, FLIGHT_CHECK) ? rocks_flight_check_step(world)
                                           : rocks_staged_lure_step(world))
            start_wave(world);
        break;
    case ROCKS_FIGHTING:
        fight(world);
        break;
    case ROCKS_CLEARED:
        rest(world);
        break;
    case ROCKS_ENDING:
        if (state->phase_ticks >= ENDING_TICKS)
            start_choice(world);
        break;
    case ROCKS_CHOOSING:
        if (rocks_choice_step(world))
            start_next_wave(world);
        break;
    }
}

static void prepare(Setup *setup)
{
    if (rules_have(setup->rules, UPGRADE_DRAFT))
        setup_set_text(setup, rocks_shipped_text, rocks_shipped_length);
    else
        setup_set_text(setup, rocks_rules_2_text, rocks_rules_2_length);
}

static bool read_waves(RocksWaves *list, const Setup *setup, TextError *error)
{
    bool has_text = setup->stage_length > 0;
    return rocks_waves_parse(list, setup->rules,
                             has_text ? setup->stage_text : (const char *)rocks_rules_2_text,
                             has_text ? setup->stage_length : rocks_rules_2_length, error);
}

static bool check(const Setup *setup, TextError *error)
{
    static RocksWaves scratch;
    return read_waves(&scratch, setup, error);
}

static void start(World *world, const Setup *setup)
{
    TextError error;
    if (!read_waves(&world->rocks.list, setup, &error)) {
        world->rocks.list = (RocksWaves){.count = 1};
        world->unplayable = true;
        return;
    }
    world->rocks.phase = ROCKS_STARTING;
    world->wave = int_max(setup->start_wave, 1);
    while (setup->start_at_boss && !rocks_wave(world)->has_boss && world->wave < WAVE_MAX)
        world->wave++;
}

static bool offers_choice(const World *world)
{
    return world->truce && world->rocks.phase == ROCKS_CHOOSING;
}

const Game rocks_game = {
    .wraps = true,
    .extra_life_factor = 1,
    .shot_ticks = SHOT_TICKS,
    .kinds = rocks_kinds,
    .kind_count = ROCKS_KIND_COUNT,
    .ship_kinds = {ROCKS_SHIP_P1, ROCKS_SHIP_P2},
    .missiles = 4,
    .earns_missiles = true,
    .flares = 3,
    .salvo_percent = 70, // its swarms keep the rack full, which would favour tapping
    .prepare = prepare,
    .check = check,
    .start = start,
    .step = step,
    .spawn_point = rocks_spawn_point,
    .struck = rocks_upgrades_struck,
    .saves = rocks_upgrades_save,
    .look = rocks_look,
    .offers_choice = offers_choice,
    .play = rocks_play,
};
