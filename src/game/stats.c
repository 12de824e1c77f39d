#include "game/stats.h"

#include "game/world.h"

void stats_step(World *world)
{
    Stats *stats = &world->stats;
    int seekers = 0;
    FOR_EACH_ACTOR (const Actor, actor, world)
        seekers += actor->role == ROLE_SEEKER && actor->shown_ticks > 0 && !actor->arriving;
    stats->seeker_ticks += seekers > 0;
    stats->most_seekers = (uint32_t)int_max((int)stats->most_seekers, seekers);
    stats->overheated_ticks += world->players[0].overheated || world->players[1].overheated;
    for (int i = 0; i < world->event_count; i++)
        if (world->events[i].type == EVENT_LURED && stats->lures++ == 0)
            stats->first_lure_tick = world->tick;
}
