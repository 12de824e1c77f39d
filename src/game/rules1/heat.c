#include "game/rules1/rules1.h"

#include "game/engine/heat_sense.h"

#include <stddef.h>

enum {
    COOLING_DELAY_TICKS = 12,
    COOLING_PER_TICK = 6,
    TRICKLE_COOLING_PER_TICK = 1, // even while working

    DECOY_RANGE_PIXELS = 150,
    // A decoy has to pull this much harder than the present target, or locks would flicker.
    STEAL_PERCENT = 130,
    // A missile with nothing to follow looks about this often.
    SEARCH_TICKS = 8,
};

void v1_heat_add(World *world, Actor *ship, int heat)
{
    Player *player = &world->players[ship->player];
    player->rest_ticks = 0;
    ship->heat = int_min(ship->heat + heat, HEAT_MAX);
    if (ship->heat == HEAT_MAX && !player->overheated) {
        player->overheated = true;
        world_emit(world, EVENT_OVERHEATED, ship, 0);
    }
}

void v1_heat_cool(Player *player, Actor *ship)
{
    player->rest_ticks = int_min(player->rest_ticks + 1, COOLING_DELAY_TICKS);
    bool resting = player->rest_ticks == COOLING_DELAY_TICKS;
    ship->heat = int_max(ship->heat - (resting ? COOLING_PER_TICK : TRICKLE_COOLING_PER_TICK), 0);
    if (ship->heat <= V1_HEAT_RECOVERED)
        player->overheated = false;
}

static int pull(const World *world, const Actor *missile, const Actor *source)
{
    return heat_pull(source->heat, vec_whole_pixels(world_offset(world, missile->at, source->at)));
}

// Between two players it is heat that decides, so that one can draw fire for the other.
static const Actor *pick_ship(const World *world, const Actor *seeker)
{
    const Actor *best = NULL;
    for (int number = 0; number < PLAYER_COUNT; number++) {
        const Actor *ship = actor_peek(world, world->players[number].ship);
        if (!ship || ship->arriving)
            continue;
        if (!best || ship->heat > best->heat ||
            (ship->heat == best->heat && pull(world, seeker, ship) > pull(world, seeker, best)))
            best = ship;
    }
    return best;
}

// The decoy that outshines `target`, or else `target`.
static const Actor *outshine(const World *world, const Actor *seeker, const Actor *target)
{
    if (world->decoy_count == 0)
        return target;
    int to_beat = target ? int_percent(pull(world, seeker, target), STEAL_PERCENT) : 0;
    for (int i = 0; i < world->decoy_count; i++) {
        const Actor *decoy = actor_peek(world, world->decoys[i]);
        if (!decoy ||
            !vec_within(world_offset(world, seeker->at, decoy->at), FIXED(DECOY_RANGE_PIXELS)))
            continue;
        int decoy_pull = pull(world, seeker, decoy);
        if (decoy_pull > to_beat) {
            target = decoy;
            to_beat = decoy_pull;
        }
    }
    return target;
}

const Actor *v1_heat_lock(World *world, Actor *missile)
{
    const Actor *held = actor_peek(world, missile->target);
    const Actor *target = held;
    if (missile->role == ROLE_SEEKER) {
        target = outshine(world, missile, held ? held : pick_ship(world, missile));
        if (held && held != target && held->role == ROLE_SHIP)
            world_emit(world, EVENT_LOCK_STOLEN, missile, 0)->player = held->player;
        if (target && target->player != NOBODY)
            missile->player = target->player;
    } else if (!held && (missile->target.generation != 0 || missile->age % SEARCH_TICKS == 1)) {
        target = heat_pick_target(world, missile);
    }
    missile->target = target ? actor_ref(world, target) : (Ref){0};
    return target;
}
