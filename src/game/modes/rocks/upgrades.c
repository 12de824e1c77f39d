// What the upgrades do. They combine because they work through the same few things: some make
// vents, missiles, lures or time in the red, and others change what every one of those does.
// Bait's packs and the lodestone are in seekers.c, and the spotter is in mortar.c.
#include "game/engine/ship.h"
#include "game/modes/rocks/internal.h"
#include "game/rules/combat.h"
#include "game/rules/heat.h"
#include "game/rules/score.h"
#include "game/rules/vent.h"

#include <stddef.h>

enum {
    // What an upgrade destroys would otherwise have paid a salvo or a vent, so it pays this.
    BOUNTY_POINTS = 600,

    WILDFIRE_SALVO = 1, // each shot of the fan pays as a missile of a salvo of this size
    WILDFIRE_FROM_HEAT = 400,
    WILDFIRE_HEAT_PER_PAIR = 250, // of shots, one to each side
    WILDFIRE_ANGLE = DEGREES(16), // between them
    CORONA_SPARKS = 4,
    CORONA_PIXELS = 30,
    CORONA_TURN = DEGREES(6), // each tick
    CORONA_KINDLE_TICKS = 6,  // between one spark and the next
    CINDER_GAP_TICKS = 4,
    CINDER_SPEED = FIXED_RATIO(3, 2),
    CINDER_DRAG = FIXED_RATIO(96, 100), // speed kept each tick
    BACKDRAFT_PERCENT = 75,             // of the heat at which the red begins
    FIREBALL_COOLING = 250,
    FIREBALL_SHIELD_TICKS = 20,

    BELLOWS_PERCENT = 40,
    ECHO_TICKS = 50,
    GASP_SHIELD_TICKS = 60,
    TURNCOAT_ANGLE = DEGREES(30), // of a seeker's two missiles, to either side
    TURNCOAT_SALVO = 3,           // each pays as a missile of a salvo of this size
    FREE_MISSILE_SPEED = FIXED(2),

    BAIT_POINTS = 110, // for each seeker
    POWDER_PERCENT = 120,
    POWDER_POINTS = 180,                  // for each link
    NUGGET_THRUST = FIXED_RATIO(12, 100), // each tick
    NUGGET_SPEED = FIXED(4),

    CLUSTER_SHOTS = 6,
    CLUSTER_SALVO = 2,         // each pays as a missile of a salvo of this size
    ENCORE_TURN = DEGREES(35), // from the missile that it copies
    PURGE_PERCENT = 165,       // of the widest ring
    INTERCEPT_MISSILES = 3,
    INTERCEPT_PIXELS = 220,
};

// `actor` is a ship or its fire.
static bool holds(const World *world, const Actor *actor, int upgrade)
{
    return world->rocks.pilots[actor->player].upgrades & rocks_upgrade_bit(upgrade);
}

bool rocks_is_within_blast(const Actor *body, Vec offset, int pixels)
{
    // What is younger than a ring is its own debris.
    return (body->role == ROLE_ENEMY || body->role == ROLE_SEEKER) && !body->arriving &&
           body->shown_ticks > VENT_TICKS && vec_within(offset, FIXED(pixels + actor_radius(body)));
}

void rocks_blast(World *world, Actor *body, int player)
{
    if (body->role == ROLE_SEEKER && player != NOBODY)
        score_lure(world, player, body);
    combat_damage(world, body, MISSILE_DAMAGE, player, vec_round(body->at));
    if (!body->gone)
        return;
    score_add(world, player, BOUNTY_POINTS, body);
    combat_detonate(world, body, player);
}

// A share of the widest ring, whatever the ship's heat, which it leaves as it is.
static void vent_freely(World *world, Player *player, const Actor *ship, int percent)
{
    player->vent =
        (Vent){.pixels = int_percent(VENT_MOST_PIXELS, percent + player->perks.vent_percent)};
    world_emit(world, EVENT_VENTED, ship, player->vent.pixels);
}

// Heat

static void fire_wild(World *world, const Player *player, const Actor *ship)
{
    for (int heat = WILDFIRE_FROM_HEAT, turn = WILDFIRE_ANGLE; heat <= ship->heat;
         heat += WILDFIRE_HEAT_PER_PAIR, turn += WILDFIRE_ANGLE)
        for (int side = -1; side <= 1; side += 2)
            actor_launch(world, player->red ? KIND_RED_SHOT : KIND_SHOT, ship,
                         angle_add(ship->course.heading, side * turn), SHOT_SPEED)
                ->salvo_size = WILDFIRE_SALVO;
}

static void kindle_spark(World *world, const Actor *ship)
{
    int place = ship->age / CORONA_KINDLE_TICKS % CORONA_SPARKS;
    FOR_EACH_ACTOR (const Actor, spark, world)
        if (spark->kind == ROCKS_SPARK && spark->player == ship->player &&
            spark->rocks.spark.place == place)
            return;
    actor_launch(world, ROCKS_SPARK, ship, ship->course.heading, 0)->rocks.spark.place = place;
}

void rocks_spark_step(World *world, Actor *spark)
{
    const Actor *ship = actor_peek(world, spark->parent);
    if (!ship || ship->arriving || !world->players[ship->player].red) {
        spark->gone = true;
        return;
    }
    Angle round = (Angle)((unsigned)ship->age * CORONA_TURN +
                          (unsigned)spark->rocks.spark.place * ANGLE_TURN / CORONA_SPARKS);
    Vec goal = vec_add(vec_add(ship->at, ship->velocity), vec_polar(round, FIXED(CORONA_PIXELS)));
    Vec way = vec_limit(world_offset(world, spark->at, goal), 2 * SHOT_SPEED);
    actor_set_course(spark, vec_angle(way), vec_length(way));
}

static void lay_cinder(World *world, const Actor *ship)
{
    Actor *cinder = actor_launch(world, ROCKS_CINDER, ship, ship->course.heading, 0);
    cinder->velocity = vec_polar(ship->course.heading, -CINDER_SPEED);
}

void rocks_cinder_step(World *world, Actor *cinder)
{
    (void)world;
    cinder->velocity = vec_scale(cinder->velocity, CINDER_DRAG);
}

static void step_heat(World *world, const Player *player, const Actor *ship, bool fired)
{
    if (fired && !player->overheated && holds(world, ship, ROCKS_WILDFIRE))
        fire_wild(world, player, ship);
    if (player->red && ship->age % CORONA_KINDLE_TICKS == 0 && holds(world, ship, ROCKS_CORONA))
        kindle_spark(world, ship);
    if (player->thrusting && ship->age % CINDER_GAP_TICKS == 0 &&
        holds(world, ship, ROCKS_AFTERBURN))
        lay_cinder(world, ship);
}

// Vents

// Only as the ring ends, so that it strikes each thing once. What it breaks counts as caught.
static void quake(World *world, Vent *vent, const Actor *ship)
{
    FOR_EACH_ACTOR (Actor, body, world) {
        if (body->role != ROLE_ENEMY ||
            !rocks_is_within_blast(body, world_offset(world, ship->at, body->at), vent->pixels))
            continue;
        if (body->kind == ROCKS_SHELL)
            combat_destroy(world, body, ship->player);
        else if (actor_takes_fire(body))
            rocks_blast(world, body, ship->player);
        if (!body->gone)
            continue;
        vent->caught++;
        score_vented(world, ship->player, body);
    }
}

static void step_vent(World *world, Player *player, Actor *ship)
{
    RocksPilot *pilot = &world->rocks.pilots[ship->player];
    Vent *vent = &player->vent;
    if (vent->ticks == 1 && vent->full && holds(world, ship, ROCKS_ECHO))
        pilot->echo_ticks = ECHO_TICKS;
    if (vent->ticks == 1 && holds(world, ship, ROCKS_BACKDRAFT))
        ship->heat =
            int_max(ship->heat, int_percent(hulls[player->hull].red_heat, BACKDRAFT_PERCENT));
    if (vent->ticks == VENT_TICKS && holds(world, ship, ROCKS_QUAKE))
        quake(world, vent, ship);
    if (pilot->echo_ticks > 0 && --pilot->echo_ticks == 0)
        vent_freely(world, player, ship, 100);
}

static void turn_coat(World *world, const Actor *seeker, int player)
{
    const Actor *ship = actor_peek(world, world->players[player].ship);
    int reach = world->players[player].vent.pixels;
    if (!ship || reach == 0)
        return;
    Vec offset = world_offset(world, ship->at, seeker->at);
    if (!vec_within(offset, FIXED(reach + actor_radius(seeker))))
        return;
    for (int side = -1; side <= 1; side += 2) {
        Actor *missile =
            actor_launch(world, KIND_MISSILE, seeker,
                         angle_add(vec_angle(offset), side * TURNCOAT_ANGLE), FREE_MISSILE_SPEED);
        missile->player = player;
        missile->salvo_size = TURNCOAT_SALVO;
    }
}

void rocks_seeker_ended(World *world, Actor *seeker, int player)
{
    if (rocks_holds(world, player, ROCKS_BAIT))
        score_add(world, player, BAIT_POINTS, seeker);
    if (rocks_holds(world, player, ROCKS_TURNCOAT))
        turn_coat(world, seeker, player);
}

static bool can_ram(const World *world, const Actor *ship, const Actor *body)
{
    const Player *player = &world->players[ship->player];
    return holds(world, ship, ROCKS_FIREBALL) && player->red && actor_is_hostile(body) &&
           !actor_kind(world, body)->boss;
}

bool rocks_upgrades_save(World *world, Actor *ship, const Actor *cause)
{
    Player *player = &world->players[ship->player];
    RocksPilot *pilot = &world->rocks.pilots[ship->player];
    if (can_ram(world, ship, cause)) {
        score_lure(world, ship->player, cause);
        combat_detonate(world, cause, ship->player);
        heat_shed(ship, FIREBALL_COOLING);
        player->shield_ticks = FIREBALL_SHIELD_TICKS;
        return true;
    }
    if (!holds(world, ship, ROCKS_LAST_GASP) || pilot->gasp_wave == world->wave)
        return false;
    pilot->gasp_wave = world->wave;
    player->shield_ticks = GASP_SHIELD_TICKS;
    vent_freely(world, player, ship, 100);
    return true;
}

// Lures

void rocks_nugget_step(World *world, Actor *nugget)
{
    const Actor *ship = actor_peek(world, nugget->parent);
    if (!ship)
        return;
    Vec wish = vec_limit(world_offset(world, nugget->at, ship->at), NUGGET_SPEED);
    nugget->velocity =
        vec_add(nugget->velocity, vec_limit(vec_sub(wish, nugget->velocity), NUGGET_THRUST));
}

static void step_lures(World *world, const Player *player, const Actor *ship)
{
    RocksPilot *pilot = &world->rocks.pilots[ship->player];
    if (player->chain > pilot->links_paid && holds(world, ship, ROCKS_POWDER))
        score_add(world, ship->player, (player->chain - pilot->links_paid) * POWDER_POINTS, NULL);
    pilot->links_paid = player->chain;
    pilot->lures_paid = int_min(pilot->lures_paid, player->stats.lures); // a continue starts afresh
    for (; pilot->lures_paid < player->stats.lures; pilot->lures_paid++)
        if (holds(world, ship, ROCKS_PAY_DIRT))
            actor_launch(world, ROCKS_NUGGET, ship, random_angle(&world->random), FIXED(2))->at =
                player->chain_at;
}

// Salvos

static void intercept(World *world, const Actor *ship)
{
    int count = 0;
    FOR_EACH_ACTOR (const Actor, seeker, world) {
        Vec offset = world_offset(world, ship->at, seeker->at);
        if (seeker->role != ROLE_SEEKER || !vec_within(offset, FIXED(INTERCEPT_PIXELS)))
            continue;
        Actor *missile =
            actor_launch(world, KIND_MISSILE, ship, vec_angle(offset), FREE_MISSILE_SPEED);
        missile->target = actor_ref(world, seeker);
        if (++count == INTERCEPT_MISSILES)
            return;
    }
}

static void step_salvo(World *world, Player *player, const Actor *ship)
{
    const Salvo *salvo = &player->salvo;
    if (salvo->ripple_ticks == 0 || salvo->launched > 0)
        return;
    if (holds(world, ship, ROCKS_PURGE))
        vent_freely(world, player, ship, PURGE_PERCENT);
    if (holds(world, ship, ROCKS_INTERCEPT))
        intercept(world, ship);
    for (int i = 0; i < salvo->count && holds(world, ship, ROCKS_ENCORE); i++) {
        Angle heading = angle_add(ship->course.heading,
                                  ANGLE_TURN / 2 + (2 * i - salvo->count + 1) * ENCORE_TURN / 2);
        Actor *missile = actor_launch(world, KIND_MISSILE, ship, heading, FREE_MISSILE_SPEED);
        missile->salvo_size = salvo->count * 3 / 4;
    }
}

void rocks_upgrades_struck(World *world, const Actor *fire, const Actor *body)
{
    bool lures = fire->kind == ROCKS_CINDER || fire->kind == ROCKS_SPARK ||
                 (fire->kind == KIND_MISSILE && holds(world, fire, ROCKS_INTERCEPT));
    if (lures && body->role == ROLE_SEEKER)
        score_lure(world, fire->player, body);
    if ((fire->kind == ROCKS_CINDER || fire->kind == ROCKS_SPARK) && body->gone)
        score_add(world, fire->player, BOUNTY_POINTS, body);
    if (fire->kind == KIND_RED_SHOT && body->gone && holds(world, fire, ROCKS_FIREBRAND)) {
        score_add(world, fire->player, BOUNTY_POINTS, body);
        combat_detonate(world, body, fire->player);
    }
    if (fire->kind == KIND_MISSILE && holds(world, fire, ROCKS_CLUSTER))
        for (int i = 0; i < CLUSTER_SHOTS; i++)
            actor_launch(world, KIND_RED_SHOT, fire,
                         angle_add(fire->course.heading, i * ANGLE_TURN / CLUSTER_SHOTS),
                         SHOT_SPEED)
                ->salvo_size = CLUSTER_SALVO;
}

void rocks_upgrades_step(World *world, Actor *ship, bool fired)
{
    Player *player = &world->players[ship->player];
    player->perks.vent_percent = holds(world, ship, ROCKS_BELLOWS) * BELLOWS_PERCENT;
    player->perks.blast_percent = holds(world, ship, ROCKS_POWDER) * POWDER_PERCENT;
    step_heat(world, player, ship, fired);
    step_vent(world, player, ship);
    step_lures(world, player, ship);
    step_salvo(world, player, ship);
}
