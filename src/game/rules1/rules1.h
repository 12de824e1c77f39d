// Rules 1, frozen, and kept only so that their replays can be watched: no new game starts under
// them, and they have no bots. A new reader can skip this folder. Each name is that of its
// successor on the main path, with v1 in front.
#pragma once

#include "game/rules/heat.h"
#include "game/rules/ruleset.h"
#include "game/rules/weapons.h"

enum {
    V1_MISSILE_DAMAGE = 12,
    V1_SEEKER_ARMING_TICKS = 36,
    V1_HEAT_RECOVERED = 550,
    V1_MULTIPLIER_MAX = 8,
    V1_MULTIPLIER_TICKS = SECONDS(8),
    V1_STORES_MAX = 9,
};

extern const Game v1_endless_game;
extern const Kind v1_shared_kinds[KIND_GAME_FIRST];
extern const unsigned v1_combat_strikes[ROLE_COUNT];

void v1_actor_pursue(const World *world, Actor *actor, const Actor *target);

bool v1_combat_can_meet(const World *world, const Actor *striker, const Actor *body);
void v1_combat_meet(World *world, Actor *striker, Actor *body, Point where);
void v1_combat_damage(World *world, Actor *body, int amount, int player, Point where);
void v1_combat_destroy(World *world, Actor *actor, int player);
void v1_combat_clear_projectiles(World *world);

void v1_heat_add(World *world, Actor *ship, int heat);
void v1_heat_cool(Player *player, Actor *ship);
const Actor *v1_heat_lock(World *world, Actor *missile);

void v1_player_join(World *world, int number);
void v1_player_step(World *world, int number, const Command *command);
void v1_player_score(World *world, int number, int points, const Actor *source);
void v1_player_reward_lure(World *world, int number, const Actor *seeker);
void v1_player_reward_wave(World *world, int bonus);
void v1_player_lose_ship(World *world, Actor *ship, const Actor *cause);

void v1_weapons_step(World *world, Actor *ship, Angle aim, Fixed shot_speed);
void v1_weapons_drop_flare(World *world, Actor *ship, Vec velocity);
Actor *v1_weapons_fire_hostile(World *world, int kind, const Actor *from, Angle heading,
                               Fixed speed);
bool v1_weapons_ready(World *world, Actor *enemy, int period);
