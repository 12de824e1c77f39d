#include "game/actor.h"

#include "game/ruleset.h"

#include <stddef.h>

const Kind *actor_kind(const World *world, const Actor *actor)
{
    return world_kind(world, actor->kind);
}

Actor *actor_spawn(World *world, int kind, Vec at)
{
    const Kind *row = world_kind(world, kind);
    int slot = pool_take(&world->pool);
    Actor *actor = &world->actors[slot == POOL_NO_SLOT ? ACTOR_CAPACITY : slot];
    *actor = (Actor){
        .kind = kind,
        .role = row->role,
        .sprite = row->sprite,
        .at = at,
        .health = int_max(row->health, 1),
        .heat = row->heat,
        .gone = slot == POOL_NO_SLOT,
        .player = NOBODY,
    };
    return actor;
}

Actor *actor_launch(World *world, int kind, const Actor *from, Angle heading, Fixed speed)
{
    Actor *actor = actor_spawn(world, kind, from->at);
    actor->parent = actor_ref(world, from);
    actor->player = from->player;
    actor_set_course(actor, heading, speed);
    return actor;
}

void actor_set_course(Actor *actor, Angle heading, Fixed speed)
{
    actor->course = (Course){heading, speed};
    actor->velocity = vec_polar(heading, speed);
}

// A stone-cold ship is hard to follow: seekers turn at this share of their agility.
enum {
    COLD_AGILITY_PERCENT = 45
};

void actor_pursue(const World *world, Actor *actor, const Actor *target)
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
    Quarry quarry = target ? world_quarry(world, actor, target) : (Quarry){0};
    actor->velocity = guidance_step(&guidance, &actor->course, target ? &quarry : NULL);
}

Ref actor_ref(const World *world, const Actor *actor)
{
    return actor->gone ? (Ref){0} : pool_ref(&world->pool, (int)(actor - world->actors));
}

const Actor *actor_peek(const World *world, Ref ref)
{
    const Actor *actor = &world->actors[ref.slot];
    return pool_holds(&world->pool, ref) && !actor->gone ? actor : NULL;
}

Actor *actor_find(World *world, Ref ref)
{
    return actor_peek(world, ref) ? &world->actors[ref.slot] : NULL;
}

int actor_count(const World *world, unsigned roles)
{
    int count = 0;
    FOR_EACH_ACTOR (const Actor, actor, world)
        count += (ROLE_BIT(actor->role) & roles) != 0;
    return count;
}
