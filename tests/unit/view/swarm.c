#include "unit/view/swarm.h"

#include "game/rules/combat.h"

enum {
    NEWCOMERS_A_TICK = 5
};

void swarm_top_up(World *world, bool armed)
{
    world->players[0].shield_ticks = SECONDS(2);
    int missing = SWARM_SEEKERS - actor_count(world, ROLE_BIT(ROLE_SEEKER));
    for (int i = 0; i < int_min(missing, NEWCOMERS_A_TICK); i++) {
        int kind = KIND_SEEKER_STRAIGHT + random_between(&world->random, 0, LAW_COUNT - 1);
        Actor *seeker = actor_spawn(world, kind, world_random_point(world, 0));
        actor_set_course(seeker, random_angle(&world->random), FIXED(1));
    }
    FOR_EACH_ACTOR (Actor, actor, world)
        if (!armed && actor->role == ROLE_SEEKER)
            actor->age = int_min(actor->age, SEEKER_ARMING_TICKS - 2);
}
