// The kinds that every game shares: projectiles, decoys and pickups.
#include "game/engine/ship.h"
#include "game/rules1/rules1.h"

enum {
    BLAST_COOLING_PERCENT = 96, // kept each tick
    FLARE_COOLING_PER_TICK = 10,
    FLARE_DRAG = FIXED_RATIO(97, 100), // speed kept each tick
    PICKUP_LIFE_TICKS = SECONDS(12),
    PICKUP_MAGNET_PIXELS = 26,
    PICKUP_MAGNET_SPEED = FIXED(2),
    PICKUP_STORES = 3,
    PICKUP_GUN_TICKS = SECONDS(25),
    PICKUP_SHIELD_TICKS = SECONDS(7),
};

static void cool_blast(World *world, Actor *blast)
{
    (void)world;
    blast->heat = int_percent(blast->heat, BLAST_COOLING_PERCENT);
}

static void burn_flare(World *world, Actor *flare)
{
    (void)world;
    flare->heat -= FLARE_COOLING_PER_TICK;
    flare->velocity = vec_scale(flare->velocity, FLARE_DRAG);
}

static void fly_missile(World *world, Actor *missile)
{
    const Kind *kind = actor_kind(world, missile);
    const Actor *target = v1_heat_lock(world, missile);
    v1_actor_pursue(world, missile, target);
    // A straight missile follows nothing, so it shows no lock; it still knows who drew its fire.
    if (kind->guidance.law == LAW_STRAIGHT)
        missile->target = (Ref){0};
    if (missile->age == kind->life_ticks)
        v1_combat_destroy(world, missile, NOBODY);
}

// Meeting a pickup exactly is no fun, so the last stretch is its job.
static void drift_to_ship(World *world, Actor *pickup)
{
    const Actor *ship = ship_nearest(world, pickup->at);
    if (!ship)
        return;
    Vec offset = world_offset(world, pickup->at, ship->at);
    if (vec_within(offset, FIXED(PICKUP_MAGNET_PIXELS)))
        pickup->at = vec_add(pickup->at, vec_limit(offset, PICKUP_MAGNET_SPEED));
}

static void grant(World *world, Actor *pickup, int number)
{
    Player *player = &world->players[number];
    Actor *ship = actor_find(world, player->ship);
    switch (pickup->kind) {
    case KIND_PICKUP_MISSILES:
        player->missiles = int_min(player->missiles + PICKUP_STORES, V1_STORES_MAX);
        break;
    case KIND_PICKUP_FLARES:
        player->flares = int_min(player->flares + PICKUP_STORES, V1_STORES_MAX);
        break;
    case KIND_PICKUP_TWIN:
    case KIND_PICKUP_SPREAD:
        player->gun = pickup->kind == KIND_PICKUP_TWIN ? GUN_TWIN : GUN_SPREAD;
        player->gun_ticks = PICKUP_GUN_TICKS;
        break;
    case KIND_PICKUP_SHIELD:
        player->shield_ticks = PICKUP_SHIELD_TICKS;
        break;
    case KIND_PICKUP_LIFE:
        player->lives = int_min(player->lives + 1, LIVES_MAX);
        world_emit(world, EVENT_EXTRA_LIFE, ship, 0);
        break;
    case KIND_PICKUP_COOLANT:
        if (ship)
            ship->heat = 0;
        break;
    default: // a gem is only points
        break;
    }
}

#define SEEKER(name_, sprite_, fuel_seconds, ...)                                                  \
    {                                                                                              \
        .name = (name_), .sprite = (sprite_), .frame_ticks = 4, .role = ROLE_SEEKER, .points = 50, \
        .life_ticks = SECONDS(fuel_seconds), .blast = BLAST_SMALL, .guidance = {__VA_ARGS__},      \
        .step = fly_missile                                                                        \
    }

#define PICKUP(name_, sprite_, points_)                                                            \
    {                                                                                              \
        .name = (name_), .sprite = (sprite_), .frame_ticks = 6, .role = ROLE_PICKUP,               \
        .points = (points_), .life_ticks = PICKUP_LIFE_TICKS, .step = drift_to_ship,               \
        .ended = grant                                                                             \
    }

const Kind v1_shared_kinds[KIND_GAME_FIRST] = {
    [KIND_BLAST] = {"blast", SPRITE_FLARE, .role = ROLE_BLAST, .life_ticks = 30,
                    .step = cool_blast},
    [KIND_SHOT] = {"shot", SPRITE_SHOT, 3, ROLE_SHOT, .life_ticks = 80},
    [KIND_MISSILE] = {"missile", SPRITE_MISSILE, 4, ROLE_MISSILE, .life_ticks = SECONDS(3),
                      .blast = BLAST_SMALL,
                      .guidance = {LAW_LEAD, DEGREES(8), FIXED_RATIO(15, 100), FIXED(5)},
                      .step = fly_missile},
    [KIND_FLARE] = {"flare", SPRITE_FLARE, 3, ROLE_FLARE, .heat = 3000, .life_ticks = 150,
                    .step = burn_flare},
    [KIND_HOSTILE_SHOT] = {"hostile shot", SPRITE_HOSTILE_SHOT, 4, ROLE_HOSTILE_SHOT,
                           .life_ticks = SECONDS(8)},

    // Fuel in seconds; then law, agility, acceleration and top speed.
    [KIND_SEEKER_STRAIGHT] =
        SEEKER("dart", SPRITE_SEEKER_STRAIGHT, 4, LAW_STRAIGHT, 0, FIXED_RATIO(4, 100), FIXED(3)),
    [KIND_SEEKER_DIRECT] = SEEKER("leech", SPRITE_SEEKER_DIRECT, 7, LAW_DIRECT, 0,
                                  FIXED_RATIO(1, 100), FIXED_RATIO(11, 10)),
    [KIND_SEEKER_LIMITED] = SEEKER("hound", SPRITE_SEEKER_LIMITED, 7, LAW_LIMITED, DEGREES(3),
                                   FIXED_RATIO(2, 100), FIXED_RATIO(18, 10)),
    [KIND_SEEKER_LEAD] = SEEKER("shrike", SPRITE_SEEKER_LEAD, 6, LAW_LEAD, DEGREES(3),
                                FIXED_RATIO(3, 100), FIXED_RATIO(22, 10)),

    [KIND_PICKUP_MISSILES] = PICKUP("missiles", SPRITE_PICKUP_MISSILES, 50),
    [KIND_PICKUP_FLARES] = PICKUP("flares", SPRITE_PICKUP_FLARES, 50),
    [KIND_PICKUP_TWIN] = PICKUP("twin", SPRITE_PICKUP_TWIN, 50),
    [KIND_PICKUP_SPREAD] = PICKUP("spread", SPRITE_PICKUP_SPREAD, 50),
    [KIND_PICKUP_SHIELD] = PICKUP("shield", SPRITE_PICKUP_SHIELD, 50),
    [KIND_PICKUP_LIFE] = PICKUP("life", SPRITE_PICKUP_LIFE, 50),
    [KIND_PICKUP_GEM] = PICKUP("gem", SPRITE_PICKUP_GEM, 200),
    [KIND_PICKUP_COOLANT] = PICKUP("coolant", SPRITE_PICKUP_COOLANT, 50),
};
