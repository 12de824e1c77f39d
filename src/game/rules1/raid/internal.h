// What Raid's files share among themselves.
#pragma once

#include "game/rules1/raid/raid.h"

enum {
    V1_SHIP_SPEED = FIXED_RATIO(9, 4), // pixels a tick
    V1_SHOT_SPEED = FIXED(6),
    V1_BOSS_COUNT = V1_RAID_KIND_COUNT - V1_RAID_LEVIATHAN,
};

// raid.c
// Speeds up enemies and their fire by that share of normal, up to a ceiling.
void v1_raid_harden(World *world, int speed_percent, int fire_percent);

// endless.c
void v1_endless_start(World *world);
void v1_endless_step(World *world);

// formation.c
// One thing, on its usual path from wherever it is put.
Actor *v1_formation_spawn_one(World *world, int kind, Vec at);
void v1_formation_member_ended(World *world, Actor *member, int player);

// movement.c
// `centre` and `top` are the middle and the highest y of its formation.
void v1_movement_start(World *world, Actor *actor, V1Movement movement, Vec centre, Fixed top);
// Sets the velocity, and removes the actor once it has left for good.
void v1_movement_step(World *world, Actor *actor);

// volley.c
typedef enum {
    V1_AIM_SHIP,
    V1_AIM_AHEAD,
    V1_AIM_DOWN,
    V1_AIM_SPIRAL, // a little further round each time
} V1Aim;

// A fan of shots or seekers, fired over and over.
typedef struct {
    int period_ticks; // 0 holds fire
    int kind;
    int count;
    int spacing_degrees;
    V1Aim aim;
    int speed_tenths; // of a pixel a tick
} V1Volley;

void v1_volley_fire(World *world, const Actor *from, const V1Volley *volley);
// Once a tick: warns, then fires when it is due.
void v1_volley_step(World *world, Actor *from, const V1Volley *volley);

// ship.c
void v1_raid_ship_fly(World *world, Actor *ship);

// enemies.c
void v1_drone_step(World *world, Actor *drone);
void v1_zigzag_step(World *world, Actor *zigzag);
void v1_chaser_step(World *world, Actor *chaser);
void v1_hornet_step(World *world, Actor *hornet);
void v1_carrier_step(World *world, Actor *carrier);
void v1_lancer_step(World *world, Actor *lancer);
void v1_bomber_step(World *world, Actor *bomber);
void v1_urchin_ended(World *world, Actor *urchin, int player);
void v1_sleeper_step(World *world, Actor *mine);
void v1_wraith_step(World *world, Actor *wraith);
void v1_turret_step(World *world, Actor *turret);
void v1_silo_step(World *world, Actor *silo);
// Whether a warm ship, a flare or an explosion is near enough to show up what is cloaked.
bool v1_wraith_is_lit(const World *world, const Actor *cloaked);

// scenery.c
void v1_tank_ended(World *world, Actor *tank, int player);
void v1_fireball_step(World *world, Actor *fireball);
void v1_cloud_step(World *world, Actor *cloud);
void v1_vent_step(World *world, Actor *vent);
void v1_corona_step(World *world, Actor *corona);

// boss.c
void v1_boss_spawn(World *world, int kind);
void v1_boss_step(World *world, Actor *core);
void v1_boss_ended(World *world, Actor *core, int player);
void v1_boss_part_step(World *world, Actor *part);
void v1_boss_part_ended(World *world, Actor *part, int player);
