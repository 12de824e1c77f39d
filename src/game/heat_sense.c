// How heat is sensed, which is the same under every ruleset.
#include "game/heat.h"

#include <stddef.h>

static void list_decoys_of(World *world, Role role)
{
    FOR_EACH_ACTOR (const Actor, actor, world)
        if (actor->role == role && actor->kind != KIND_SHOCKWAVE &&
            world->decoy_count < COUNT_OF(world->decoys))
            world->decoys[world->decoy_count++] = actor_ref(world, actor);
}

void heat_list_decoys(World *world)
{
    // Flares first: a crowd of explosions must not push a player's flare off the list.
    world->decoy_count = 0;
    list_decoys_of(world, ROLE_FLARE);
    list_decoys_of(world, ROLE_BLAST);
}

int heat_pull(int heat, int distance_pixels)
{
    return heat_strength(heat) / (distance_pixels + HEAT_NEAR_PIXELS);
}

const Actor *heat_nearest_lock(const World *world, const Actor *ship)
{
    const Actor *nearest = NULL;
    Fixed nearest_distance = INT32_MAX;
    FOR_EACH_ACTOR (const Actor, seeker, world) {
        const Actor *target =
            seeker->role == ROLE_SEEKER ? actor_peek(world, seeker->target) : NULL;
        if (!target || target != ship)
            continue;
        Vec offset = world_offset(world, seeker->at, ship->at);
        if (vec_dot(offset, offset) < (int64_t)nearest_distance * nearest_distance) {
            nearest = seeker;
            nearest_distance = vec_length(offset);
        }
    }
    return nearest;
}

bool heat_is_sensed(const World *world, const Actor *enemy, int cold_pixels, int hot_pixels)
{
    for (int number = 0; number < PLAYER_COUNT; number++) {
        const Actor *ship = actor_peek(world, world->players[number].ship);
        if (!ship)
            continue;
        int range = cold_pixels + (hot_pixels - cold_pixels) * ship->heat / HEAT_MAX;
        if (vec_within(world_offset(world, enemy->at, ship->at), FIXED(range)))
            return true;
    }
    return false;
}
