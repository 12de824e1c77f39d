#include "game/engine/heat_sense.h"

#include "game/engine/grid.h"

#include <stddef.h>

enum {
    FIRST_REACH_PIXELS = 12,
    ROUNDING_PIXELS = 1,
    FEW_ENEMIES = 16, // so few are weighed sooner than empty cells are searched
};

// Scratch: rebuilt from nothing every tick.
static struct {
    Grid grid;
    int count, hottest;
    uint16_t slots[ACTOR_CAPACITY];
} enemies;

typedef struct {
    const Actor *enemy;
    int pull;
} Choice;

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

void heat_survey_targets(const World *world)
{
    grid_clear(&enemies.grid, world->playfield.width, world->playfield.height);
    enemies.count = enemies.hottest = 0;
    FOR_EACH_ACTOR (const Actor, actor, world) {
        if (actor->role != ROLE_ENEMY || actor->arriving || !actor->shown_ticks)
            continue;
        uint16_t slot = (uint16_t)(actor - world->actors);
        Point at = vec_round(actor->at);
        grid_add(&enemies.grid, (Rect){at.x, at.y, 0, 0}, slot);
        enemies.slots[enemies.count++] = slot;
        enemies.hottest = int_max(enemies.hottest, actor->heat);
    }
}

// Returns the enemy in those slots that pulls hardest, or `best` if none beats it.
static Choice weigh(const World *world, const Actor *missile, const uint16_t *slots, int count,
                    Choice best)
{
    for (int i = 0; i < count; i++) {
        const Actor *enemy = &world->actors[slots[i]];
        if (enemy->gone || !actor_takes_fire(enemy))
            continue;
        Vec offset = world_offset(world, missile->at, enemy->at);
        if (!heat_may_pull_more(enemy->heat, offset, best.pull))
            continue;
        int pull = heat_pull(enemy->heat, vec_whole_pixels(offset));
        if (pull > best.pull)
            best = (Choice){enemy, pull};
    }
    return best;
}

const Actor *heat_pick_target(const World *world, const Actor *missile)
{
    Choice best = {NULL, 0};
    Point at = vec_round(missile->at);
    int reach = enemies.count > FEW_ENEMIES ? FIRST_REACH_PIXELS : world->playfield.width;
    for (; reach < world->playfield.width; reach *= 2) {
        uint16_t near[GRID_FOUND_MAX];
        Rect square = rect_inset((Rect){at.x, at.y, 0, 0}, -reach - ROUNDING_PIXELS);
        best = weigh(world, missile, near, grid_find(&enemies.grid, square, near), best);
        // Nothing further away could do better, however hot.
        if (best.pull >= heat_pull(enemies.hottest, reach))
            return best.enemy;
    }
    return weigh(world, missile, enemies.slots, enemies.count, best).enemy;
}
