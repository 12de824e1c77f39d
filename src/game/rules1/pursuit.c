// How difficulty and heat bear on a pursuer.
#include "game/rules1/rules1.h"

#include <stddef.h>

// A stone-cold ship is hard to follow: seekers turn at this share of their agility.
enum {
    COLD_AGILITY_PERCENT = 45
};

void v1_actor_pursue(const World *world, Actor *actor, const Actor *target)
{
    Guidance guidance = actor_kind(world, actor)->guidance;
    if (actor_is_hostile(actor)) {
        guidance.top_speed = int_percent(guidance.top_speed, world->tuning.enemy_speed_percent);
        guidance.agility = int_percent(guidance.agility, world->tuning.seeker_agility_percent);
    }
    if (target && actor->role == ROLE_SEEKER) {
        int warmth = (100 - COLD_AGILITY_PERCENT) * target->heat / HEAT_MAX;
        guidance.agility = int_percent(guidance.agility, COLD_AGILITY_PERCENT + warmth);
    }
    Target seen = target ? world_target(world, actor, target) : (Target){0};
    actor->velocity = guidance_step(&guidance, &actor->course, target ? &seen : NULL);
}
