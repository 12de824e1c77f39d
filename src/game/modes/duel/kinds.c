// The ships, the swarm and the pieces of an arena.
#include "game/engine/ship.h"
#include "game/modes/duel/duel.h"
#include "game/rules/heat.h"
#include "game/rules/weapons.h"

enum {
    HULL_PIXELS = 7,
    AIM_TURN = DEGREES(7), // each tick
    AIM_PASSES = 2,
    DRIFT_SHARE = FIXED_RATIO(1, 16), // of each tick in the average, which a jiggle cannot fool
    OVERHEATED_SPEED_PERCENT = 85,

    HIVE_TURN = DEGREES(35), // after each volley
    HIVE_SWARM_MAX = 40,
    SHRIKES_FROM_TICKS = SECONDS(14),
    SATELLITE_TURN = DEGREES(4) / 10, // each tick
    WELL_TICKS = SECONDS(6),
    PIT_HEAT_PER_TICK = 12,
};

// Pieces stop a ship without harming it: it slides round them.
static Vec kept_outside(const World *world, Vec at)
{
    FOR_EACH_ACTOR (const Actor, piece, world) {
        Vec offset = vec_sub(at, piece->at);
        Fixed reach = piece->role == ROLE_ENEMY ? FIXED(actor_radius(piece) + HULL_PIXELS) : 0;
        if (reach > 0 && vec_within(offset, reach))
            at = vec_add(piece->at, vec_polar(vec_angle(offset), reach));
    }
    return at;
}

// The gun aims where the rival will be, so that only a change of course makes it miss.
static Vec mark_of(const World *world, const Actor *ship, const Actor *rival)
{
    Vec mark = rival->at;
    for (int pass = 0; pass < AIM_PASSES && heat_is_passed(world); pass++)
        mark = arena_keep_inside(world,
                                 vec_ahead(rival->at, rival->duel.drift,
                                           vec_length(vec_sub(mark, ship->at)) / DUEL_SHOT_SPEED));
    return mark;
}

// One stick cannot both fly and aim, so the ship turns to its rival by itself.
static void fly_ship(World *world, Actor *ship)
{
    Player *player = &world->players[ship->player];
    Fixed speed = int_percent(DUEL_SHIP_SPEED, player->overheated ? OVERHEATED_SPEED_PERCENT : 100);
    if (world->duel.phase == DUEL_READY)
        speed = 0;
    Vec push = ship_direct_velocity(world, ship, speed, DUEL_EDGE_PIXELS);
    player->thrusting = !vec_within(push, speed / 2);
    Fixed gravity = world->truce ? 0 : duel_arenas[world->duel.arena].gravity;
    Vec fall = vec_limit(vec_sub(arena_point(world, 0, 0), ship->at), gravity);
    Vec goal = kept_outside(world, vec_add(ship->at, vec_add(push, fall)));
    ship->velocity = vec_sub(arena_keep_inside(world, goal), ship->at);
    Vec *drift = &ship->duel.drift;
    *drift = vec_add(*drift, vec_scale(vec_sub(ship->velocity, *drift), DRIFT_SHARE));

    const Actor *rival = actor_peek(world, world->players[1 - ship->player].ship);
    if (rival)
        ship->course.heading =
            angle_approach(ship->course.heading,
                           vec_angle(vec_sub(mark_of(world, ship, rival), ship->at)), AIM_TURN);
    if (!world->truce)
        weapons_step(world, ship, ship->course.heading, DUEL_SHOT_SPEED);
}

static void step_hive(World *world, Actor *hive)
{
    if (!duel_hives_are_awake(world) || actor_count(world, ROLE_BIT(ROLE_SEEKER)) >= HIVE_SWARM_MAX)
        return;
    Volley volley = actor_kind(world, hive)->volley;
    if (world->duel.phase_ticks >= SHRIKES_FROM_TICKS && hive->age / volley.period_ticks % 2)
        volley.kind = DUEL_SHRIKE;
    if (volley_step(world, hive, &volley))
        hive->course.heading = angle_add(hive->course.heading, HIVE_TURN);
}

static void step_cinder(World *world, Actor *cinder)
{
    Vec back = vec_sub(arena_keep_inside(world, cinder->at), cinder->at);
    if (int_sign(back.x) * int_sign(cinder->velocity.x) < 0)
        cinder->velocity.x = -cinder->velocity.x;
    if (int_sign(back.y) * int_sign(cinder->velocity.y) < 0)
        cinder->velocity.y = -cinder->velocity.y;
    cinder->at = vec_add(cinder->at, back);
}

static void step_rail_cinder(World *world, Actor *cinder)
{
    Vec inside = arena_keep_inside(world, cinder->at);
    if (vec_dot(vec_sub(inside, cinder->at), cinder->velocity) < 0)
        cinder->velocity = (Vec){-cinder->velocity.y, cinder->velocity.x};
    cinder->at = inside;
}

static void step_satellite(World *world, Actor *satellite)
{
    DuelActor *orbit = &satellite->duel;
    orbit->bearing = angle_add(orbit->bearing, SATELLITE_TURN);
    Vec goal = vec_add(arena_point(world, 0, 0), vec_polar(orbit->bearing, orbit->radius));
    satellite->velocity = vec_sub(goal, satellite->at);
}

static void step_well(World *world, Actor *well)
{
    if (actor_peek(world, well->target) || world->truce || ++well->reload_ticks < WELL_TICKS)
        return;
    well->reload_ticks = 0;
    well->target = actor_ref(world, actor_spawn(world, KIND_PICKUP_COOLANT, well->at));
}

static void step_fire_pit(World *world, Actor *pit)
{
    for (int number = 0; number < PLAYER_COUNT && !world->truce; number++) {
        Actor *ship = actor_find(world, world->players[number].ship);
        if (ship && vec_within(vec_sub(ship->at, pit->at), FIXED(DUEL_PIT_PIXELS)))
            heat_add(world, ship, PIT_HEAT_PER_TICK);
    }
}

#define SHIP .role = ROLE_SHIP, .blast = BLAST_LARGE, .step = fly_ship
#define SWARM                                                                                      \
    .frame_ticks = 4, .role = ROLE_SEEKER, .points = 10, .life_ticks = SECONDS(14),                \
    .blast = BLAST_SMALL, .health = 3, .flocks = true, .roams = true, .step = heat_fly_missile
#define CINDER                                                                                     \
    "cinder", SPRITE_EVADE_EMBER, .frame_ticks = 4, .role = ROLE_HOSTILE_SHOT, .blast = BLAST_SMALL
#define PIECE .frame_ticks = 10, .role = ROLE_ENEMY, .armour = ARMOUR_SOLID, .grounded = true

const Kind duel_kinds[DUEL_KIND_COUNT] = {
    [DUEL_SHIP_P1] = {"ship", SPRITE_SHIP_P1, SHIP},
    [DUEL_SHIP_P2] = {"ship", SPRITE_SHIP_P2, SHIP},
    [DUEL_HOUND] = {"hound", SPRITE_SEEKER_LIMITED, SWARM,
                    .guidance = {LAW_LIMITED, DEGREES(2), FIXED_RATIO(2, 100),
                                 FIXED_RATIO(10, 10)}},
    [DUEL_SHRIKE] = {"shrike", SPRITE_SEEKER_LEAD, SWARM,
                     .guidance = {LAW_LEAD, DEGREES(2), FIXED_RATIO(3, 100), FIXED_RATIO(12, 10)}},
    [DUEL_HIVE] = {"hive", SPRITE_DUEL_HIVE, .frame_ticks = 10, .step = step_hive,
                   .volley = {.period_ticks = 170,
                              .kind = DUEL_HOUND,
                              .count = 4,
                              .spacing_degrees = 90,
                              .aim = AIM_AHEAD,
                              .speed_tenths = 6}},
    [DUEL_PILLAR] = {"pillar", SPRITE_DUEL_PILLAR, PIECE},
    [DUEL_SATELLITE] = {"satellite", SPRITE_DUEL_PILLAR, PIECE, .step = step_satellite},
    [DUEL_WELL] = {"well", SPRITE_DUEL_WELL, .frame_ticks = 10, .step = step_well},
    [DUEL_CINDER] = {CINDER, .step = step_cinder},
    [DUEL_RAIL_CINDER] = {CINDER, .step = step_rail_cinder},
    [DUEL_FIRE_PIT] = {"fire pit", SPRITE_DUEL_PIT, .frame_ticks = 7, .step = step_fire_pit},
};
