// The player's spark: it goes where it is told, heats with haste, and slides round obstacles.
#include "game/engine/ship.h"
#include "game/modes/evade/internal.h"
#include "game/rules/heat.h"
#include "game/rules/score.h"
#include "game/rules/weapons.h"

enum {
    MARGIN_PIXELS = 5,
    RADIUS_PIXELS = 4,
    HEAT_PER_EXCESS_PIXEL = 5,
    OVERHEATED_SPEED = FIXED(2),
    // A stick starts gently and is at full speed after this long, so that taps are exact.
    STICK_RAMP_TICKS = 6,
    GRAZE_PIXELS = 18,
    GRAZE_POINTS = 25,
};

static void graze(World *world, const Actor *spark)
{
    FOR_EACH_ACTOR (Actor, seeker, world) {
        if (seeker->role != ROLE_SEEKER || seeker->arriving ||
            seeker->evade.seeker.grazed & 1 << spark->player ||
            !vec_within(vec_sub(seeker->at, spark->at), FIXED(GRAZE_PIXELS)))
            continue;
        seeker->evade.seeker.grazed |= 1 << spark->player;
        world->players[spark->player].stats.grazes++;
        world_emit(world, EVENT_GRAZED, spark, 0);
        score_add(world, spark->player, GRAZE_POINTS, seeker);
    }
}

static Fixed top_speed(const Player *player, Actor *spark)
{
    Vec push = ship_steering(player);
    int *push_ticks = &spark->evade.spark.push_ticks;
    *push_ticks = push.x != 0 || push.y != 0 ? int_min(*push_ticks + 1, STICK_RAMP_TICKS) : 0;
    Fixed speed = *push_ticks == 0 ? EVADE_SPARK_SPEED
                                   : EVADE_STICK_SPEED * (*push_ticks + 2) / (STICK_RAMP_TICKS + 2);
    return player->overheated ? int_min(speed, OVERHEATED_SPEED) : speed;
}

// Where a spark bound for `goal` ends up, given one obstacle.
static Vec slide(const Actor *spark, const Command *command, const Actor *obstacle, Vec goal)
{
    Vec centre = vec_add(obstacle->at, obstacle->velocity);
    Fixed reach = FIXED(actor_radius(obstacle) + RADIUS_PIXELS);
    if (!vec_within(vec_sub(goal, centre), reach))
        return goal;
    Angle side = vec_angle(vec_sub(goal, centre));
    // A spark that met an obstacle head on would stall, so it is nudged round, unless the pointer
    // is on the obstacle.
    Vec pointer = vec_pixels(command->pointer_x, command->pointer_y);
    if (!command->pointing || !vec_within(vec_sub(pointer, centre), reach)) {
        int turn = angle_between(side, vec_angle(spark->velocity));
        Fixed radians = fixed_div(vec_length(spark->velocity), 2 * reach);
        side = angle_add(side, (turn < 0 ? -1 : 1) * fixed_mul(radians, DEGREES(57)));
    }
    return vec_add(centre, vec_polar(side, reach));
}

// A boss shoulders a spark aside as it arrives, so that none is caught inside it.
static bool blocks(const World *world, const Actor *enemy)
{
    const Kind *kind = actor_kind(world, enemy);
    return kind->flags & EVADE_BLOCKS || (kind->boss && enemy->arriving);
}

static Vec velocity_past_obstacles(const World *world, const Actor *spark)
{
    Vec goal = vec_add(spark->at, spark->velocity);
    FOR_EACH_ACTOR (const Actor, obstacle, world)
        if (obstacle->role == ROLE_ENEMY && blocks(world, obstacle))
            goal = slide(spark, &world->players[spark->player].command, obstacle, goal);
    goal.x = int_clamp(goal.x, FIXED(MARGIN_PIXELS), FIXED(world->playfield.width - MARGIN_PIXELS));
    goal.y =
        int_clamp(goal.y, FIXED(MARGIN_PIXELS), FIXED(world->playfield.height - MARGIN_PIXELS));
    return vec_limit(vec_sub(goal, spark->at), EVADE_SPARK_SPEED);
}

void evade_spark_step(World *world, Actor *spark)
{
    Player *player = &world->players[spark->player];
    spark->velocity = ship_direct_velocity(world, spark, top_speed(player, spark), MARGIN_PIXELS);
    Fixed asked = vec_length(spark->velocity);
    spark->velocity = velocity_past_obstacles(world, spark);
    Fixed excess = int_min(asked, vec_length(spark->velocity)) - EVADE_COOL_SPEED;
    player->thrusting = excess > 0 && !player->overheated;
    if (player->thrusting)
        heat_add(world, spark, fixed_round(excess * HEAT_PER_EXCESS_PIXEL));
    bool pressed = player_pressed(player, ACTION_FIRE) || player_pressed(player, ACTION_MISSILE) ||
                   player_pressed(player, ACTION_FLARE);
    if (pressed && !world->truce)
        weapons_drop_flare(world, spark, (Vec){0});
    if (player->shield_ticks == 0 && !world->truce)
        graze(world, spark);
}
