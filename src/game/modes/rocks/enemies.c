// What every ordinary enemy does: it moves and fires as its row in kinds.c says.
#include "game/engine/ship.h"
#include "game/modes/rocks/internal.h"
#include "game/rules/heat.h"

enum {
    SWERVE_TICKS = 70,
    SWERVE_SPEED = FIXED_RATIO(6, 10),
    EXIT_PIXELS = 20,

    // A cold ship is sensed only from close by, and a hot one from across the field.
    COLD_RANGE_PIXELS = 60,
    HOT_RANGE_PIXELS = 320,

    DROP_PERCENT = 22,
};

// A crossing enemy's heading only aims its gun, so a random one makes it fire anywhere.
static void cross(World *world, Actor *enemy)
{
    if (enemy->age % SWERVE_TICKS == 0) {
        enemy->velocity.y = random_between(&world->random, -1, 1) * SWERVE_SPEED;
        enemy->course.heading = random_angle(&world->random);
    }
    int ahead = fixed_floor(enemy->at.y + enemy->velocity.y * EXIT_PIXELS);
    if (ahead < 0 || ahead >= world->playfield.height)
        enemy->velocity.y = -enemy->velocity.y;
    enemy->gone |= !world_contains(world, enemy->at, EXIT_PIXELS);
}

bool rocks_is_awake(const World *world, const Actor *enemy)
{
    return !rocks_has(enemy->kind, ROCKS_SENSES_HEAT) ||
           heat_is_sensed(world, enemy, COLD_RANGE_PIXELS, HOT_RANGE_PIXELS);
}

void rocks_enemy_step(World *world, Actor *enemy)
{
    const Kind *kind = actor_kind(world, enemy);
    if (kind->movement == ROCKS_CHASES)
        heat_pursue(world, enemy, ship_nearest(world, enemy->at));
    else if (kind->movement == ROCKS_CROSSES)
        cross(world, enemy);
    else if (kind->flags & ROCKS_IS_GOAL)
        rocks_straggle(world, enemy);

    if (enemy->charging || rocks_is_awake(world, enemy))
        rocks_volley_step(world, enemy, &kind->volley);
}

bool rocks_volley_step(World *world, Actor *enemy, const Volley *volley)
{
    // volley_step brings the first one forward as a thing appears, which is before these act.
    if (enemy->reload_ticks == 0 && enemy->age == 1)
        enemy->reload_ticks =
            WARNING_TICKS + 1 + random_between(&world->random, 0, volley->period_ticks / 3);
    return volley_step(world, enemy, volley);
}

void rocks_enemy_ended(World *world, Actor *enemy, int player)
{
    if (rocks_has(enemy->kind, ROCKS_DROPS) && player != NOBODY && !world->overtime)
        rocks_maybe_drop(world, enemy, DROP_PERCENT);
}
