// What each enemy does besides following its path.
#include "game/engine/ship.h"
#include "game/rules1/raid/internal.h"
#include "game/rules1/rules1.h"

#include <stddef.h>

enum {
    LANCER_WAIT_TICKS = 110,
    LANCER_TURN = DEGREES(5), // each tick
    LANCER_DASH_SPEED = FIXED_RATIO(7, 2),

    // How far off a ship is noticed, stone cold and at HEAT_MAX.
    MINE_COLD_PIXELS = 20,
    MINE_HOT_PIXELS = 170,
    SILO_COLD_PIXELS = 0,
    SILO_HOT_PIXELS = 380,
    WRAITH_COLD_PIXELS = 50,
    WRAITH_HOT_PIXELS = 230,

    MINE_WAKING_TICKS = WARNING_TICKS,
    MINE_AWAKE_SPEED = FIXED_RATIO(14, 10),
    MINE_AWAKE_HEAT = 900,
    DECOY_LIGHT_PIXELS = 72,
};

// Period in ticks; what; how many; degrees apart; aim; speed in tenths of a pixel a tick.
static const V1Volley drone_volley = {300, KIND_HOSTILE_SHOT, 1, 0, V1_AIM_SHIP, 13};
static const V1Volley zigzag_volley = {110, KIND_HOSTILE_SHOT, 1, 0, V1_AIM_DOWN, 20};
static const V1Volley chaser_volley = {80, KIND_HOSTILE_SHOT, 1, 0, V1_AIM_AHEAD, 25};
static const V1Volley hornet_volley = {SECONDS(3), KIND_SEEKER_LIMITED, 1, 0, V1_AIM_SHIP, 8};
static const V1Volley carrier_volley = {170, KIND_SEEKER_LIMITED, 2, 110, V1_AIM_DOWN, 8};
static const V1Volley bomber_volley = {130, KIND_HOSTILE_SHOT, 5, 18, V1_AIM_SHIP, 13};
static const V1Volley urchin_burst = {0, KIND_HOSTILE_SHOT, 8, 45, V1_AIM_SPIRAL, 10};
static const V1Volley wraith_volley = {190, KIND_HOSTILE_SHOT, 2, 24, V1_AIM_SHIP, 14};
static const V1Volley turret_volley = {140, KIND_HOSTILE_SHOT, 1, 0, V1_AIM_SHIP, 15};
static const V1Volley silo_volley = {150, KIND_SEEKER_LEAD, 1, 0, V1_AIM_SHIP, 6};

static void fly_and_fire(World *world, Actor *enemy, const V1Volley *volley)
{
    v1_movement_step(world, enemy);
    v1_volley_step(world, enemy, volley);
}

// Unarmed, until the second loop.
void v1_drone_step(World *world, Actor *drone)
{
    v1_movement_step(world, drone);
    if (world->rules1.raid.loop > 0)
        v1_volley_step(world, drone, &drone_volley);
}

void v1_zigzag_step(World *world, Actor *zigzag)
{
    fly_and_fire(world, zigzag, &zigzag_volley);
}

void v1_chaser_step(World *world, Actor *chaser)
{
    fly_and_fire(world, chaser, &chaser_volley);
}

void v1_hornet_step(World *world, Actor *hornet)
{
    fly_and_fire(world, hornet, &hornet_volley);
}

void v1_carrier_step(World *world, Actor *carrier)
{
    fly_and_fire(world, carrier, &carrier_volley);
}

void v1_bomber_step(World *world, Actor *bomber)
{
    fly_and_fire(world, bomber, &bomber_volley);
}

// It stops to take aim, and then dashes at where the ship was.
void v1_lancer_step(World *world, Actor *lancer)
{
    bool has_dashed = lancer->rules1.raid.member.dashed;
    if (!has_dashed && lancer->charging > 0) {
        lancer->velocity = (Vec){0};
        lancer->course.heading =
            angle_approach(lancer->course.heading, ship_bearing(world, lancer), LANCER_TURN);
    } else {
        v1_movement_step(world, lancer);
    }
    if (has_dashed || !v1_weapons_ready(world, lancer, LANCER_WAIT_TICKS))
        return;
    lancer->rules1.raid.member.dashed = true;
    lancer->rules1.raid.member.movement = V1_MOVE_DIVE;
    actor_set_course(lancer, ship_bearing(world, lancer),
                     int_percent(LANCER_DASH_SPEED, world->tuning.enemy_speed_percent));
}

// Shots wear it down until it bursts. A missile leaves nothing to burst.
void v1_urchin_ended(World *world, Actor *urchin, int player)
{
    if (urchin->health == 0)
        v1_volley_fire(world, urchin, &urchin_burst);
    v1_formation_member_ended(world, urchin, player);
}

// It sleeps until it feels a ship's heat, then gives chase. Frame 1 is awake.
void v1_sleeper_step(World *world, Actor *mine)
{
    v1_movement_step(world, mine);
    if (!mine->rules1.raid.member.awake && mine->shown_ticks > 0 &&
        heat_is_sensed(world, mine, MINE_COLD_PIXELS, MINE_HOT_PIXELS)) {
        mine->rules1.raid.member.awake = true;
        mine->frame = 1;
        mine->heat = MINE_AWAKE_HEAT;
        mine->charging = MINE_WAKING_TICKS;
        world_emit(world, EVENT_WARNING, mine, 0);
    } else if (mine->charging == 1) {
        actor_set_course(mine, ship_bearing(world, mine),
                         int_percent(MINE_AWAKE_SPEED, world->tuning.enemy_speed_percent));
        mine->rules1.raid.member.path.chase.lasted_ticks = 0;
        v1_movement_start(world, mine, V1_MOVE_CHASE, mine->at, mine->at.y);
    }
}

bool v1_wraith_is_lit(const World *world, const Actor *cloaked)
{
    for (int i = 0; i < world->decoy_count; i++) {
        const Actor *decoy = actor_peek(world, world->decoys[i]);
        if (decoy && vec_within(vec_sub(decoy->at, cloaked->at), FIXED(DECOY_LIGHT_PIXELS)))
            return true;
    }
    return heat_is_sensed(world, cloaked, WRAITH_COLD_PIXELS, WRAITH_HOT_PIXELS);
}

// Frame 1 is cloaked.
void v1_wraith_step(World *world, Actor *wraith)
{
    wraith->invulnerable = !v1_wraith_is_lit(world, wraith);
    wraith->frame = wraith->invulnerable;
    fly_and_fire(world, wraith, &wraith_volley);
}

// The barrel follows the ship, but the base must go on moving with the ground.
void v1_turret_step(World *world, Actor *turret)
{
    turret->course.heading = ANGLE_DOWN;
    fly_and_fire(world, turret, &turret_volley);
    if (turret->shown_ticks > 0)
        turret->course.heading = ship_bearing(world, turret);
}

// It opens (frame 1) only for a ship that is warm enough to see.
void v1_silo_step(World *world, Actor *silo)
{
    v1_movement_step(world, silo);
    silo->frame = silo->charging || heat_is_sensed(world, silo, SILO_COLD_PIXELS, SILO_HOT_PIXELS);
    if (silo->frame)
        v1_volley_step(world, silo, &silo_volley);
}
