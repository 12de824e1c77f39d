// What Raid's files share among themselves.
#pragma once

#include "game/raid/raid.h"

enum {
    SHIP_SPEED = FIXED_RATIO(9, 4), // pixels a tick
    SHOT_SPEED = FIXED(6),
    BOSS_COUNT = RAID_KIND_COUNT - RAID_LEVIATHAN,
};

// raid.c
// Speeds up enemies and their fire by that share of normal, up to a ceiling.
void raid_harden(World *world, int speed_percent, int fire_percent);

// endless.c
void endless_start(World *world);
void endless_step(World *world);

// formation.c
// One thing, on its usual path from wherever it is put.
Actor *formation_spawn_one(World *world, int kind, Vec at);
void formation_member_ended(World *world, Actor *member, int player);

// movement.c
// `centre` and `top` are the middle and the highest y of its formation.
void movement_start(World *world, Actor *actor, Movement movement, Vec centre, Fixed top);
// Sets the velocity, and removes the actor once it has left for good.
void movement_step(World *world, Actor *actor);

// ship.c
void raid_ship_fly(World *world, Actor *ship);

// enemies.c
void drone_step(World *world, Actor *drone);
void zigzag_step(World *world, Actor *zigzag);
void chaser_step(World *world, Actor *chaser);
void hornet_step(World *world, Actor *hornet);
void carrier_step(World *world, Actor *carrier);
void lancer_step(World *world, Actor *lancer);
void bomber_step(World *world, Actor *bomber);
void urchin_ended(World *world, Actor *urchin, int player);
void sleeper_step(World *world, Actor *mine);
void wraith_step(World *world, Actor *wraith);
void turret_step(World *world, Actor *turret);
void silo_step(World *world, Actor *silo);
// Whether a warm ship, a flare or an explosion is near enough to show up what is cloaked.
bool wraith_is_lit(const World *world, const Actor *cloaked);

// scenery.c
void tank_ended(World *world, Actor *tank, int player);
void fireball_step(World *world, Actor *fireball);
void cloud_step(World *world, Actor *cloud);
void vent_step(World *world, Actor *vent);
void corona_step(World *world, Actor *corona);

// boss.c
void boss_spawn(World *world, int kind);
void boss_step(World *world, Actor *core);
void boss_ended(World *world, Actor *core, int player);
void boss_part_step(World *world, Actor *part);
void boss_part_ended(World *world, Actor *part, int player);

// tactics.c
Command raid_play(Bot *bot);
