// Rules that hold over every stage. Shots burn out short of the top, so that a formation is
// seen before it can be shot. And heat draws seekers: shrikes come the sooner the hotter a ship is,
// and a flight of swarmers sets off as it turns red, to close in at about the time that the ship
// can vent. And a vent draws a shell.
#include "game/modes/raid/formation.h"
#include "game/modes/raid/internal.h"
#include "game/rules/heat.h"

#include <stddef.h>

enum {
    GUN_CEILING_PIXELS = 30,
    GRACE_TICKS = SECONDS(20),      // at the start of a game
    HALF_STAGE_TICKS = SECONDS(55), // on the stage's clock
    ENDLESS_WAVES_PER_LEVEL = 3,
    OLD_ENDLESS_WAVES_PER_LEVEL = 4,
    EDGE_PIXELS = 8,
    FLANK_WARNING_TICKS = 40,
    FLANK_LIFT_PIXELS = 40, // above the ship, at most
    INTERCEPTOR_SPEED = FIXED(1),
    FLIGHT_GAP_PIXELS = 14,
    SHELL_CLEAR_PIXELS = 48, // any nearer, and a ship that is still dodging doubles back into it
    ADVICE_TICKS = SECONDS(4),
    LEVELS = 10, // each lasts half a stage
};

typedef enum {
    DANGER_FLIGHT,
    DANGER_SHRIKE,
    DANGER_FLANK,
    DANGER_SHELL,
} Danger;

typedef struct {
    int shrike_ticks; // between shrikes, for a ship at HEAT_MAX; a cooler one draws fewer
    bool flanks;      // they come in beside the ship, where the gun does not point
    int flight_ticks; // before the red can call another flight
    int swarmers;     // in a flight
} Level;

static const Level levels[LEVELS] = {
    {420, false, SECONDS(12), 2}, {104, false, SECONDS(8), 4}, {105, false, SECONDS(5), 4},
    {105, false, SECONDS(5), 6},  {180, true, SECONDS(2), 4},  {150, true, SECONDS(2), 6},
    {130, true, SECONDS(2), 6},   {120, true, SECONDS(2), 6},  {105, true, SECONDS(2), 8},
    {90, true, SECONDS(2), 8},
};

// Before HEAT_DRAWS_SEEKERS, there were only shrikes, and only for time in the red.
static const struct {
    int red_ticks; // that call in one
    bool flanks;   // it comes in beside the ship, where the gun does not point
} singles[LEVELS] = {
    {600},       {200},       {240},       {220},       {460, true},
    {420, true}, {360, true}, {320, true}, {280, true}, {250, true},
};

// Sends an interceptor from the side that is farther from the ship.
static void intercept(World *world, const Actor *ship, bool flanks)
{
    bool from_left = ship->at.x > FIXED(STAGE_WIDTH / 2);
    Vec at = vec_pixels(from_left ? EDGE_PIXELS : STAGE_WIDTH - EDGE_PIXELS, -ENTRANCE_PIXELS);
    Actor *seeker = actor_spawn(world, KIND_SEEKER_LEAD, at);
    actor_set_course(seeker, ANGLE_DOWN, INTERCEPTOR_SPEED);
    if (flanks) {
        int lift = random_between(&world->random, 0, FLANK_LIFT_PIXELS);
        seeker->at.y = int_max(ship->at.y - FIXED(lift), FIXED(EDGE_PIXELS));
        seeker->arriving = FLANK_WARNING_TICKS;
        actor_set_course(seeker, vec_angle(vec_sub(ship->at, seeker->at)), INTERCEPTOR_SPEED);
    }
    world_emit(world, EVENT_FIRED, seeker, 0);
}

static const Actor *red_ship(const World *world)
{
    for (int number = 0; number < PLAYER_COUNT; number++)
        if (world->players[number].red)
            return actor_peek(world, world->players[number].ship);
    return NULL;
}

static void send_single(World *world, int level)
{
    RaidState *state = &world->raid;
    const Actor *ship = red_ship(world);
    if (ship &&
        ++state->red_ticks * world->tuning.enemy_fire_percent >= singles[level].red_ticks * 100) {
        state->red_ticks = 0;
        intercept(world, ship, singles[level].flanks);
    }
}

// Down both edges in turn, clear of the gun.
static void send_swarmer(World *world, int place)
{
    int inset = EDGE_PIXELS + place / 2 * FLIGHT_GAP_PIXELS;
    Actor *swarmer =
        actor_spawn(world, RAID_SWARMER, vec_pixels(place % 2 ? inset : STAGE_WIDTH - inset, 0));
    actor_set_course(swarmer, ANGLE_DOWN, INTERCEPTOR_SPEED);
    world_emit(world, EVENT_FIRED, swarmer, 0);
}

// Each danger is named the first time that it comes.
static void explain(World *world, Danger danger)
{
    static const char *const advice[] = {
        [DANGER_FLIGHT] = "The red calls a swarm. Vent as it closes in.",
        [DANGER_SHRIKE] = "Heat draws shrikes, which aim ahead of you.",
        [DANGER_FLANK] = "Shrikes now come from the side.",
        [DANGER_SHELL] = "A shell falls where you vent. Keep off it.",
    };
    if (!(world->raid.dangers_named >> danger & 1))
        world_announce(world, "", advice[danger], ADVICE_TICKS);
    world->raid.dangers_named |= 1U << danger;
}

// A shell falls where a ship vented, once the ship is clear of the place. So it asks for no quick
// dodge, but a ship that sweeps to and fro without looking comes back to it.
static void answer_vent(World *world, Actor *ship)
{
    Vec *place = &ship->raid.ship.vented_at;
    if (world->players[ship->player].vent.ticks == 1) {
        *place = ship->at;
        ship->raid.ship.draws_shell = true;
    }
    if (!ship->raid.ship.draws_shell ||
        vec_within(vec_sub(ship->at, *place), FIXED(SHELL_CLEAR_PIXELS)))
        return;
    ship->raid.ship.draws_shell = false;
    actor_spawn(world, raid_kind_named("shell"), *place)->arriving = WARNING_TICKS;
    explain(world, DANGER_SHELL);
}

static void answer_heat(World *world, const Level *level, const Actor *ship)
{
    RaidState *state = &world->raid;
    int eagerness = world->tuning.enemy_fire_percent;
    // An overheated ship has trouble enough, and counts as having cooled already.
    int heat = world->players[ship->player].overheated ? HEAT_RECOVERED : ship->heat;
    state->heat_seen += int_percent(heat, eagerness);
    if (state->heat_seen >= level->shrike_ticks * HEAT_MAX) {
        state->heat_seen = 0;
        intercept(world, ship, level->flanks);
        explain(world, level->flanks ? DANGER_FLANK : DANGER_SHRIKE);
    }
    if (world->players[ship->player].stats.red_run_ticks != 1 ||
        world->tick < state->next_flight_tick)
        return;
    state->next_flight_tick = world->tick + (uint32_t)(level->flight_ticks * 100 / eagerness);
    for (int place = 0; place < level->swarmers; place++)
        send_swarmer(world, place);
    explain(world, DANGER_FLIGHT);
}

void sky_step(World *world)
{
    RaidState *state = &world->raid;
    FOR_EACH_ACTOR (Actor, shot, world)
        shot->gone |= shot->role == ROLE_SHOT && shot->at.y < FIXED(GUN_CEILING_PIXELS);
    if (world->tick < GRACE_TICKS)
        return;
    int level = 2 * (world->wave - 1) + (state->clock > HALF_STAGE_TICKS);
    if (!world_has(world, HEAT_DRAWS_SEEKERS)) {
        level = state->endless ? (world->wave + 1) / OLD_ENDLESS_WAVES_PER_LEVEL : level;
        send_single(world, int_min(level, LEVELS - 1));
        return;
    }
    level = int_min(state->endless ? world->wave / ENDLESS_WAVES_PER_LEVEL : level, LEVELS - 1);
    for (int number = 0; number < PLAYER_COUNT; number++) {
        Actor *ship = actor_find(world, world->players[number].ship);
        if (!ship)
            continue;
        answer_heat(world, &levels[level], ship);
        // An endless raid is never the same twice, so no fixed path gets far in it.
        if (!state->endless)
            answer_vent(world, ship);
    }
}
