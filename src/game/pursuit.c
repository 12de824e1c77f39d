// How missiles and enemy ships follow a target, and how difficulty and heat bear on that.
#include "game/combat.h"
#include "game/heat.h"
#include "game/ruleset.h"

#include <stddef.h>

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
    if (player)
        guidance->agility = int_percent(guidance->agility, hulls[player->hull].lock_percent);
    if (player && player->red) {
        guidance->agility = int_percent(guidance->agility, RED_AGILITY_PERCENT);
        guidance->top_speed = int_percent(guidance->top_speed, RED_SPEED_PERCENT);
        return;
    }
    int warmth = (100 - COLD_AGILITY_PERCENT) * target->heat / HEAT_MAX;
    guidance->agility = int_percent(guidance->agility, COLD_AGILITY_PERCENT + warmth);
}

void actor_pursue(const World *world, Actor *actor, const Actor *target)
{
    Guidance guidance = actor_kind(world, actor)->guidance;
    if (actor_is_hostile(actor)) {
        guidance.top_speed = int_percent(guidance.top_speed, world->tuning.enemy_speed_percent);
        guidance.agility = int_percent(guidance.agility, world->tuning.seeker_agility_percent);
    }
    if (target && actor->role == ROLE_SEEKER)
        follow_heat(world, target, &guidance);
    if (actor->role == ROLE_MISSILE && !world_game(world)->versus)
        guidance.agility += guidance.agility * actor->age / MISSILE_TIGHTENING_TICKS;
    Quarry quarry = target ? world_quarry(world, actor, target) : (Quarry){0};
    actor->velocity = guidance_step(&guidance, &actor->course, target ? &quarry : NULL);
}

void actor_fly_missile(World *world, Actor *missile)
{
    const Kind *kind = actor_kind(world, missile);
    const Actor *target = heat_lock(world, missile);
    actor_pursue(world, missile, target);
    // A straight missile follows nothing, so it shows no lock; it still knows who drew its fire.
    if (kind->guidance.law == LAW_STRAIGHT)
        missile->target = (Ref){0};
    if (missile->age == kind->life_ticks)
        combat_destroy(world, missile, NOBODY);
}
