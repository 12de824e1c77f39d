// The kinds that every game shares: projectiles, decoys and pickups.
#include "game/engine/ship.h"
#include "game/rules/combat.h"
#include "game/rules/heat.h"
#include "game/rules/ruleset.h"
#include "game/rules/score.h"

enum {
    BLAST_COOLING_PERCENT = 96, // kept each tick
    FLARE_COOLING_PER_TICK = 10,
    FLARE_DRAG = FIXED_RATIO(97, 100), // speed kept each tick
    PICKUP_LIFE_TICKS = SECONDS(12),
    PICKUP_MAGNET_PIXELS = 26,
    PICKUP_MAGNET_SPEED = FIXED(2),
    PICKUP_FLARES = 3,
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

// A pickup drifts to a ship that is near, so that the player need not hit it exactly.
static void drift_to_ship(World *world, Actor *pickup)
{
    const Actor *ship = ship_nearest(world, pickup->at);
    if (!ship)
        return;
    Vec offset = world_offset(world, pickup->at, ship->at);
    if (vec_within(offset, FIXED(PICKUP_MAGNET_PIXELS)))
        pickup->at = vec_add(pickup->at, vec_limit(offset, PICKUP_MAGNET_SPEED));
}

static void grant_gun(const World *world, Player *player, Gun gun)
{
    player->gun = gun;
    if (world_game(world)->lasting_guns)
        player->gun_level = int_min(player->gun_level + 1, GUN_LEVEL_MAX);
    else
        player->gun_ticks = PICKUP_GUN_TICKS;
}

static void grant(World *world, Actor *pickup, int number)
{
    Player *player = &world->players[number];
    Actor *ship = actor_find(world, player->ship);
    switch (pickup->kind) {
    case KIND_PICKUP_MISSILES:
        player->missiles = SALVO_MAX;
        break;
    case KIND_PICKUP_FLARES:
        player->flares = int_min(player->flares + PICKUP_FLARES, FLARES_MAX);
        break;
    case KIND_PICKUP_TWIN:
    case KIND_PICKUP_SPREAD:
        grant_gun(world, player, pickup->kind == KIND_PICKUP_TWIN ? GUN_TWIN : GUN_SPREAD);
        break;
    case KIND_PICKUP_SHIELD:
        player->shield_ticks = PICKUP_SHIELD_TICKS;
        player->shield_grace_ticks = 0;
        break;
    case KIND_PICKUP_LIFE:
        player_gain_life(world, number);
        break;
    case KIND_PICKUP_COOLANT:
        if (ship)
            heat_shed(ship, HEAT_MAX);
        break;
    default:
        score_gem(world, number);
        break;
    }
}

// Shots would otherwise circle a wrapping field for as long as they fly in a scroller.
static void fly_shot(World *world, Actor *shot)
{
    int range = 100 + world->players[shot->player].perks.range_percent;
    int ticks = int_percent(world_game(world)->shot_ticks, range);
    shot->gone |= ticks > 0 && shot->age >= ticks;
}

#define SHOT                                                                                       \
    .sprite = SPRITE_SHOT, .frame_ticks = 3, .role = ROLE_SHOT, .life_ticks = 100, .step = fly_shot
#define SEEKER                                                                                     \
    .frame_ticks = 4, .role = ROLE_SEEKER, .points = 10, .blast = BLAST_SMALL,                     \
    .step = heat_fly_missile
#define PICKUP                                                                                     \
    .frame_ticks = 6, .role = ROLE_PICKUP, .life_ticks = PICKUP_LIFE_TICKS, .step = drift_to_ship, \
    .ended = grant

// A guidance is a law, agility, acceleration and top speed.
const Kind shared_kinds[KIND_GAME_FIRST] = {
    [KIND_BLAST] = {"blast", SPRITE_FLARE, .role = ROLE_BLAST, .life_ticks = 30,
                    .step = cool_blast},
    [KIND_SHOCKWAVE] = {"shockwave", SPRITE_FLARE, .role = ROLE_BLAST,
                        .life_ticks = SHOCKWAVE_TICKS, .step = combat_step_shockwave},
    [KIND_SHOT] = {"shot", SHOT, .damage = 1},
    [KIND_RED_SHOT] = {"red shot", SHOT, .damage = 2},
    [KIND_MISSILE] = {"missile", SPRITE_MISSILE, .frame_ticks = 4, .role = ROLE_MISSILE,
                      .life_ticks = SECONDS(3), .blast = BLAST_SMALL, .damage = MISSILE_DAMAGE,
                      .guidance = {LAW_LEAD, DEGREES(3), FIXED_RATIO(8, 100), FIXED(5)},
                      .step = heat_fly_missile},
    [KIND_FLARE] = {"flare", SPRITE_FLARE, .frame_ticks = 3, .role = ROLE_FLARE, .heat = 3000,
                    .life_ticks = 150, .step = burn_flare},
    [KIND_HOSTILE_SHOT] = {"flak", SPRITE_HOSTILE_SHOT, .frame_ticks = 4, .role = ROLE_HOSTILE_SHOT,
                           .life_ticks = SECONDS(8)},

    [KIND_SEEKER_STRAIGHT] = {"dart", SPRITE_SEEKER_STRAIGHT, SEEKER, .life_ticks = SECONDS(4),
                              .guidance = {LAW_STRAIGHT, 0, FIXED_RATIO(4, 100), FIXED(3)}},
    [KIND_SEEKER_DIRECT] = {"leech", SPRITE_SEEKER_DIRECT, SEEKER, .life_ticks = SECONDS(7),
                            .guidance = {LAW_DIRECT, 0, FIXED_RATIO(1, 100), FIXED_RATIO(11, 10)}},
    [KIND_SEEKER_LIMITED] = {"hound", SPRITE_SEEKER_LIMITED, SEEKER, .life_ticks = SECONDS(7),
                             .guidance = {LAW_LIMITED, DEGREES(3), FIXED_RATIO(2, 100),
                                          FIXED_RATIO(18, 10)}},
    [KIND_SEEKER_LEAD] = {"shrike", SPRITE_SEEKER_LEAD, SEEKER, .life_ticks = SECONDS(6),
                          .guidance = {LAW_LEAD, DEGREES(3), FIXED_RATIO(3, 100),
                                       FIXED_RATIO(22, 10)}},

    [KIND_PICKUP_MISSILES] = {"missiles", SPRITE_PICKUP_MISSILES, PICKUP, .points = 20,
                              .description = "Fills the missile rack."},
    [KIND_PICKUP_FLARES] = {"flares", SPRITE_PICKUP_FLARES, PICKUP, .points = 20,
                            .description = "Three more flares."},
    [KIND_PICKUP_TWIN] = {"twin", SPRITE_PICKUP_TWIN, PICKUP, .points = 20,
                          .description = "A gun level, firing side by side."},
    [KIND_PICKUP_SPREAD] = {"spread", SPRITE_PICKUP_SPREAD, PICKUP, .points = 20,
                            .description = "A gun level, firing in a fan."},
    [KIND_PICKUP_SHIELD] = {"shield", SPRITE_PICKUP_SHIELD, PICKUP, .points = 20,
                            .description = "Seven seconds of safety."},
    [KIND_PICKUP_LIFE] = {"life", SPRITE_PICKUP_LIFE, PICKUP, .points = 20,
                          .description = "A spare ship."},
    [KIND_PICKUP_GEM] = {"gem", SPRITE_PICKUP_GEM, PICKUP, .points = 100, .description = "Points."},
    [KIND_PICKUP_COOLANT] = {"coolant", SPRITE_PICKUP_COOLANT, PICKUP, .points = 20,
                             .description = "Makes the ship stone cold."},
};
