#include "game/targets.h"

#include "game/grid.h"
#include "game/heat.h"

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

void targets_survey(const World *world)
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

// The better of `best` and the enemies in those slots.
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

const Actor *targets_pick(const World *world, const Actor *missile)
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
