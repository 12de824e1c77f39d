// Saucers, mines and hunters.
#include "game/engine/ship.h"
#include "game/rules1/rocks/internal.h"
#include "game/rules1/rules1.h"

enum {
    SAUCER_SWERVE_TICKS = 70,
    SAUCER_SWERVE_SPEED = FIXED_RATIO(6, 10),
    SAUCER_EXIT_PIXELS = 20,
    SAUCER_FIRE_TICKS = 80,
    SAUCER_SHOT_SPEED = FIXED_RATIO(3, 2),
    SAUCER_AIM_ERROR = DEGREES(14), // in the first wave; it shrinks

    // A mine senses a cold ship only from close by, and a hot one from across the field.
    MINE_COLD_RANGE_PIXELS = 70,
    MINE_HOT_RANGE_PIXELS = 320,
    MINE_FIRE_TICKS = 170,

    HUNTER_FIRE_TICKS = 220,
    HUNTER_LEAD_WAVE = 7, // from then on its seekers aim ahead
    SEEKER_LAUNCH_SPEED = FIXED_RATIO(6, 10),
    RAIDER_DROP_PERCENT = 45,
};

static Angle saucer_aim(World *world, const Actor *saucer)
{
    if (saucer->kind == V1_ROCKS_SAUCER_LARGE)
        return random_angle(&world->random);
    int error = SAUCER_AIM_ERROR / world->wave;
    return angle_add(ship_bearing(world, saucer), random_between(&world->random, -error, error));
}

// It crosses the field once, swerving.
void v1_saucer_step(World *world, Actor *saucer)
{
    if (saucer->age % SAUCER_SWERVE_TICKS == 0)
        saucer->velocity.y = random_between(&world->random, -1, 1) * SAUCER_SWERVE_SPEED;
    int ahead = fixed_floor(saucer->at.y + saucer->velocity.y * SAUCER_EXIT_PIXELS);
    if (ahead < 0 || ahead >= world->playfield.height)
        saucer->velocity.y = -saucer->velocity.y;
    if (!world_contains(world, saucer->at, SAUCER_EXIT_PIXELS))
        saucer->gone = true;
    else if (v1_weapons_ready(world, saucer, SAUCER_FIRE_TICKS))
        v1_weapons_fire_hostile(world, KIND_HOSTILE_SHOT, saucer, saucer_aim(world, saucer),
                                SAUCER_SHOT_SPEED);
}

void v1_mine_step(World *world, Actor *mine)
{
    if ((mine->charging ||
         heat_is_sensed(world, mine, MINE_COLD_RANGE_PIXELS, MINE_HOT_RANGE_PIXELS)) &&
        v1_weapons_ready(world, mine, MINE_FIRE_TICKS))
        v1_weapons_fire_hostile(world, KIND_SEEKER_LIMITED, mine, ship_bearing(world, mine),
                                SEEKER_LAUNCH_SPEED);
}

void v1_hunter_step(World *world, Actor *hunter)
{
    v1_actor_pursue(world, hunter, ship_nearest(world, hunter->at));
    if (!v1_weapons_ready(world, hunter, HUNTER_FIRE_TICKS))
        return;
    int kind = world->wave >= HUNTER_LEAD_WAVE ? KIND_SEEKER_LEAD : KIND_SEEKER_LIMITED;
    for (int side = -1; side <= 1; side += 2)
        v1_weapons_fire_hostile(world, kind, hunter,
                                angle_add(hunter->course.heading, side * DEGREES(50)),
                                SEEKER_LAUNCH_SPEED);
}

void v1_raider_ended(World *world, Actor *raider, int player)
{
    (void)player;
    if (!world->overtime)
        v1_rocks_maybe_drop(world, raider, RAIDER_DROP_PERCENT);
}
