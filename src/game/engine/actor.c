#include "game/engine/actor.h"

#include "game/rules/ruleset.h"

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
        .armour = row->armour,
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
