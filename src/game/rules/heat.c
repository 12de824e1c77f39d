#include "game/rules/heat.h"

#include "game/rules/combat.h"
#include "game/rules/ruleset.h"
#include "game/rules/vent.h"

#include <stddef.h>

enum {
    COOLING_DELAY_TICKS = 12,
    COOLING_PER_TICK = 6,
    TRICKLE_COOLING_PER_TICK = 1, // even while working
    RADIATING_HEAT = 40,          // for each this much into the red, one more a tick is shed
    OVERHEATED_COOLING_PER_TICK = 6,
    RED_MARGIN_HEAT = 40, // a ship leaves the red this far below where it entered

    // A rival has to be this much hotter to take over a lock.
    RIVAL_MARGIN_HEAT = 60,
    DECOY_RANGE_PIXELS = 150,
    // A decoy has to pull this much harder than the present target, or locks would flicker.
    STEAL_PERCENT = 130,
    // A missile with nothing to follow looks about this often.
    SEARCH_TICKS = 8,
};

void heat_overheat(World *world, Actor *ship)
{
    Player *player = &world->players[ship->player];
    ship->heat = HEAT_MAX;
    player->overheated = true;
    player->red = false;
    player->multiplier = (player->multiplier + 1) / 2;
    player->stats.overheats++;
    world_emit(world, EVENT_OVERHEATED, ship, 0);
}

void heat_add(World *world, Actor *ship, int heat)
{
    Player *player = &world->players[ship->player];
    if (player->overheated || player->vent.pixels > 0)
        return;
    player->rest_ticks = 0;
    ship->heat += int_percent(heat, hulls[player->hull].heating_percent);
    if (ship->heat < HEAT_MAX)
        return;
    ship->heat = HEAT_MAX;
    if (!vent_is_in_rules(world))
        heat_overheat(world, ship);
}

void heat_shed(Actor *ship, int heat)
{
    ship->heat = int_max(ship->heat - heat, 0);
}

bool heat_is_passed(const World *world)
{
    return world_game(world)->versus && world_has(world, HITS_PASS_HEAT);
}

static int cooling(const World *world, const Player *player, int heat)
{
    const Hull *hull = &hulls[player->hull];
    if (player->overheated)
        return int_percent(OVERHEATED_COOLING_PER_TICK, 100 + player->perks.cooling_percent);
    // A hot hull sheds heat faster, but not while the gun is firing: that has to be vented.
    if (player->trigger_held && player->rest_ticks < COOLING_DELAY_TICKS && vent_is_in_rules(world))
        return TRICKLE_COOLING_PER_TICK;
    if (heat_is_passed(world))
        return TRICKLE_COOLING_PER_TICK;
    int radiating = world_has(world, FROST_RADIATES) ? hull->radiating_percent : 100;
    int radiated = int_max(heat - hull->red_heat, 0) * (radiating + player->perks.cooling_percent) /
                   (100 * RADIATING_HEAT);
    if (player->rest_ticks < COOLING_DELAY_TICKS)
        return TRICKLE_COOLING_PER_TICK + radiated;
    return int_percent(COOLING_PER_TICK, hull->cooling_percent + player->perks.cooling_percent);
}

static void count_red_time(PlayerStats *stats, bool red)
{
    stats->red_ticks += red;
    stats->red_run_ticks = red ? stats->red_run_ticks + 1 : 0;
    stats->longest_red_ticks = int_max(stats->longest_red_ticks, stats->red_run_ticks);
}

void heat_step(World *world, Player *player, Actor *ship)
{
    player->rest_ticks = int_min(player->rest_ticks + 1, COOLING_DELAY_TICKS);
    bool critical = ship->heat == HEAT_MAX && !player->overheated && vent_is_in_rules(world);
    player->critical_ticks = critical ? player->critical_ticks + 1 : 0;
    if (player->critical_ticks == 1)
        world_emit(world, EVENT_CRITICAL, ship, 0);
    if (player->critical_ticks > VENT_CRITICAL_TICKS)
        heat_overheat(world, ship);
    if (!critical)
        heat_shed(ship, cooling(world, player, ship->heat));
    if (ship->heat <= HEAT_RECOVERED)
        player->overheated = false;
    int threshold = hulls[player->hull].red_heat - (player->red ? RED_MARGIN_HEAT : 0);
    // A ring is paid for at the red's rate until it has spread.
    bool red = !player->overheated && (ship->heat >= threshold || player->vent.pixels > 0);
    if (red != player->red)
        world_emit(world, EVENT_BAND_CHANGED, ship, red);
    player->red = red;
    count_red_time(&player->stats, red);
}

bool heat_any_red(const World *world)
{
    return world->players[0].red || world->players[1].red;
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
        // Nearly all are too far off to matter, so that is asked first, even of one that is gone.
        const Actor *decoy = &world->actors[world->decoys[i].slot];
        Vec offset = world_offset(world, seeker->at, decoy->at);
        if (!heat_may_pull_more(decoy->heat, offset, to_beat) ||
            !vec_within(offset, FIXED(DECOY_RANGE_PIXELS)) || !actor_peek(world, world->decoys[i]))
            continue;
        int decoy_pull = pull(world, seeker, decoy);
        if (decoy_pull > to_beat) {
            target = decoy;
            to_beat = decoy_pull;
        }
    }
    return target;
}

// The ship that a seeker follows, if no decoy does better.
static const Actor *prey(const World *world, const Actor *seeker, const Actor *held)
{
    if (held && (held->role != ROLE_SHIP || !world_game(world)->versus))
        return held;
    const Actor *hottest = pick_ship(world, seeker);
    return held && (!hottest || hottest->heat < held->heat + RIVAL_MARGIN_HEAT) ? held : hottest;
}

const Actor *heat_lock(World *world, Actor *missile)
{
    const Actor *held = actor_peek(world, missile->target);
    const Actor *target = held;
    if (missile->role == ROLE_SEEKER) {
        target = outshine(world, missile, prey(world, missile, held));
        if (held && held != target && held->role == ROLE_SHIP)
            world_emit(world, EVENT_LOCK_STOLEN, missile, 0)->player = held->player;
        if (target && target->player != NOBODY)
            missile->player = target->player;
    } else if (!held && (missile->target.generation != 0 || missile->age % SEARCH_TICKS == 1)) {
        target = world_game(world)->versus
                     ? actor_peek(world, world->players[1 - missile->player].ship)
                     : heat_pick_target(world, missile);
    }
    missile->target = target ? actor_ref(world, target) : (Ref){0};
    return target;
}

// Shares of a seeker's agility. A stone-cold ship is hard to follow, and a red one easy.
enum {
    COLD_AGILITY_PERCENT = 45,
    RED_AGILITY_PERCENT = 135,
    RED_SPEED_PERCENT = 112,
};

// A player's missile turns ever tighter, so that it sweeps out wide but never circles its mark.
enum {
    MISSILE_TIGHTENING_TICKS = 12 // for each further share of its agility
};

static void follow_heat(const World *world, const Actor *target, Guidance *guidance)
{
    const Player *player = target->role == ROLE_SHIP ? &world->players[target->player] : NULL;
    // Where ships vent, a hull's time in the red already decides how hard it is hunted.
    if (player && !vent_is_in_rules(world))
        guidance->agility = int_percent(guidance->agility, hulls[player->hull].lock_percent);
    if (player && player->red) {
        guidance->agility = int_percent(guidance->agility, RED_AGILITY_PERCENT);
        guidance->top_speed = int_percent(guidance->top_speed, RED_SPEED_PERCENT);
        return;
    }
    int warmth = (100 - COLD_AGILITY_PERCENT) * target->heat / HEAT_MAX;
    guidance->agility = int_percent(guidance->agility, COLD_AGILITY_PERCENT + warmth);
}

static void quicken(Guidance *guidance, int percent)
{
    guidance->top_speed = int_percent(guidance->top_speed, percent);
    guidance->agility = int_percent(guidance->agility, percent);
    guidance->acceleration = int_percent(guidance->acceleration, percent);
}

void heat_pursue(const World *world, Actor *actor, const Actor *target)
{
    Guidance guidance = actor_kind(world, actor)->guidance;
    if (actor_is_hostile(actor)) {
        guidance.top_speed = int_percent(guidance.top_speed, world->tuning.enemy_speed_percent);
        guidance.agility = int_percent(guidance.agility, world->tuning.seeker_agility_percent);
    }
    if (actor->role == ROLE_SEEKER && world->seeker_pace_percent > 0)
        quicken(&guidance, 100 + world->seeker_pace_percent);
    if (target && actor->role == ROLE_SEEKER)
        follow_heat(world, target, &guidance);
    if (actor->role == ROLE_MISSILE && !world_game(world)->versus)
        guidance.agility += guidance.agility * actor->age / MISSILE_TIGHTENING_TICKS;
    Target seen = target ? world_target(world, actor, target) : (Target){0};
    actor->velocity = guidance_step(&guidance, &actor->course, target ? &seen : NULL);
}

void heat_fly_missile(World *world, Actor *missile)
{
    const Kind *kind = actor_kind(world, missile);
    const Actor *target = heat_lock(world, missile);
    heat_pursue(world, missile, target);
    // A straight missile follows nothing, so it shows no lock; it still knows who drew its fire.
    if (kind->guidance.law == LAW_STRAIGHT)
        missile->target = (Ref){0};
    if (missile->age == kind->life_ticks)
        combat_destroy(world, missile, NOBODY);
}
