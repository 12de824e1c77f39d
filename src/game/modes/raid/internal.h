// What Raid's files share among themselves.
#pragma once

#include "game/modes/raid/raid.h"

enum {
    SHIP_SPEED = FIXED_RATIO(9, 4), // pixels a tick
    SHOT_SPEED = FIXED(6),
};

// raid.c
void raid_prepare(Setup *setup);
bool raid_check(const Setup *setup, TextError *error);
void raid_start(World *world, const Setup *setup);
void raid_step(World *world);
Vec raid_spawn_point(const World *world, int player);
void raid_start_shared(World *world);
// Speeds up enemies and their fire by that share of normal, up to a ceiling.
void raid_harden(World *world, int speed_percent, int fire_percent);

// endless.c
void endless_start(World *world, const Setup *setup);
void endless_step(World *world);

// formation.c
// Spawns a single actor there, on its kind's default path.
Actor *formation_spawn_one(World *world, int kind, Vec at);
void formation_member_ended(World *world, Actor *member, int player);

// movement.c
// `centre` and `top` are the middle and the highest y of its formation.
void movement_start(World *world, Actor *actor, Movement movement, Vec centre, Fixed top);
// Sets the velocity, and removes the actor once it has left for good.
void movement_step(World *world, Actor *actor);

// ship.c
void raid_ship_fly(World *world, Actor *ship);
void raid_ship_ended(World *world, Actor *ship, int player);

// enemies.c
// Follows its path, and does what its row's volley and flags say.
void enemy_step(World *world, Actor *enemy);
void enemy_ended(World *world, Actor *enemy, int player);
void lancer_step(World *world, Actor *lancer);
void sleeper_step(World *world, Actor *mine);
void shard_step(World *world, Actor *shard);
void slag_step(World *world, Actor *slag);
// Whether a warm ship, a flare or an explosion is near enough to show up what is cloaked.
bool wraith_is_lit(const World *world, const Actor *cloaked);

// scenery.c
void fireball_step(World *world, Actor *fireball);
void cloud_step(World *world, Actor *cloud);
void lava_vent_step(World *world, Actor *vent);
void corona_step(World *world, Actor *corona);

// boss.c
Actor *boss_spawn(World *world, int kind);
void boss_step(World *world, Actor *core);
void boss_ended(World *world, Actor *core, int player);
void boss_part_step(World *world, Actor *part);
void wreck_step(World *world, Actor *wreck);

// sky.c
// Burns out shots near the top of the field, and calls in interceptors.
void sky_step(World *world);

// tally.c
void tally_start(World *world);
void tally_step(World *world);
void tally_pay(World *world);

// tactics.c
Command raid_play(Bot *bot);
