// The paths that things take down the field. A kind's row gives its usual one.
#include "game/engine/ship.h"
#include "game/modes/raid/formation.h"
#include "game/modes/raid/internal.h"

#include <stddef.h>

enum {
    EXIT_PIXELS = 36,
    SLANT = DEGREES(24),
    WEAVE_TURN = DEGREES(5) / 2, // through the wave, each tick
    WEAVE_SPEED = FIXED_RATIO(14, 10),
    ZIGZAG_HALF_WIDTH_MIN = 15, // pixels
    ZIGZAG_HALF_WIDTH_MAX = 30,
    ZIGZAG_SPEED = FIXED(1),
    SWOOP_DEPTH_PERCENT = 40, // of the field's height, where the turn begins
    SWOOP_RADIUS_PIXELS = 56,
    CROSS_DEPTH_PERCENT = 15,
    CROSS_RADIUS_PIXELS = 40,
    LOOP_DEPTH_PERCENT = 35,
    LOOP_RADIUS_PIXELS = 44,
    PATROL_SPEED = FIXED_RATIO(7, 10),
    PATROL_TICKS = 210, // there and back, so twice in a hover
    HOVER_TOP_PIXELS = 48,
    HOVER_ARRIVAL_SPEED = FIXED_RATIO(3, 2),
    HOVER_TICKS = SECONDS(7),
    HOVER_LIMIT_PERCENT = 70, // of the field's height; the rows of a tall drawing stop there
    ORBIT_TURN = DEGREES(1),
    ORBIT_SPEED_PERCENT = 60,
    CHASE_AGILITY_MIN = DEGREES(6) / 10,
    CHASE_AGILITY_MAX = DEGREES(18) / 10,
    CHASE_TICKS = SECONDS(4), // it then flies on, so that none circles for ever
    RADIAN = ANGLE_TURN * 113 / 710,
};

void movement_start(World *world, Actor *actor, Movement movement, Vec centre, Fixed top)
{
    PathState *path = &actor->raid.member.path;
    if (movement == MOVE_DEFAULT)
        movement = (Movement)actor_kind(world, actor)->movement;
    actor->raid.member.movement = movement;
    if (movement == MOVE_ZIGZAG) {
        path->zigzag.middle = actor->at.x;
        path->zigzag.reach =
            FIXED(random_between(&world->random, ZIGZAG_HALF_WIDTH_MIN, ZIGZAG_HALF_WIDTH_MAX));
        path->zigzag.reach *= random_sign(&world->random);
    } else if (movement == MOVE_SWOOP || movement == MOVE_CROSS || movement == MOVE_LOOP) {
        path->turn.way = actor->at.x < FIXED(STAGE_WIDTH / 2) ? -1 : 1;
    } else if (movement == MOVE_HOVER || movement == MOVE_PATROL) {
        path->hover.way = centre.x <= FIXED(STAGE_WIDTH / 2) ? 1 : -1;
        path->hover.station =
            int_min(actor->at.y - top + FIXED(HOVER_TOP_PIXELS),
                    FIXED(int_percent(world->playfield.height, HOVER_LIMIT_PERCENT)));
    } else if (movement == MOVE_ORBIT) {
        path->orbit.angle = vec_angle(vec_sub(actor->at, centre));
        path->orbit.radius = vec_length(vec_sub(actor->at, centre));
    } else if (movement == MOVE_CHASE) {
        int agility = random_between(&world->random, CHASE_AGILITY_MIN, CHASE_AGILITY_MAX);
        path->chase.agility = int_percent(agility, world->tuning.seeker_agility_percent);
    }
}

static void weave(Actor *actor)
{
    actor->raid.member.path.weave_angle =
        angle_add(actor->raid.member.path.weave_angle, WEAVE_TURN);
    actor->velocity.x = fixed_mul(angle_cos(actor->raid.member.path.weave_angle), WEAVE_SPEED);
}

static void zigzag(Actor *actor)
{
    PathState *path = &actor->raid.member.path;
    if (actor->at.x == path->zigzag.middle + path->zigzag.reach)
        path->zigzag.reach = -path->zigzag.reach;
    Fixed to_go = path->zigzag.middle + path->zigzag.reach - actor->at.x;
    actor->velocity.x = int_clamp(to_go, -ZIGZAG_SPEED, ZIGZAG_SPEED);
}

// At that depth, it turns towards the far side through `angle`, and then flies straight on.
static void turn(const World *world, Actor *actor, int depth_percent, int radius, int angle)
{
    PathState *path = &actor->raid.member.path;
    int depth = int_percent(world->playfield.height, depth_percent);
    if (path->turn.turned == 0 && actor->at.y < FIXED(depth))
        return;
    path->turn.turned =
        int_min(path->turn.turned + fixed_mul(actor->course.speed, RADIAN) / radius, angle);
    actor_set_course(actor, angle_add(ANGLE_DOWN, path->turn.way * path->turn.turned),
                     actor->course.speed);
}

static void hover(Actor *actor)
{
    Fixed to_go = actor->raid.member.path.hover.station - actor->at.y;
    if (actor->raid.member.path.hover.waited_ticks == HOVER_TICKS)
        return;
    actor->velocity.y = int_clamp(to_go, 0, HOVER_ARRIVAL_SPEED);
    actor->raid.member.path.hover.waited_ticks += to_go <= 0;
}

static void patrol(Actor *actor)
{
    hover(actor);
    int waited = actor->raid.member.path.hover.waited_ticks;
    if (waited > 0 && waited < HOVER_TICKS)
        actor->velocity.x =
            actor->raid.member.path.hover.way *
            fixed_mul(angle_cos((Angle)(waited * ANGLE_TURN / PATROL_TICKS)), PATROL_SPEED);
}

static void orbit(Actor *actor)
{
    Angle from = actor->raid.member.path.orbit.angle;
    Angle to = angle_add(from, ORBIT_TURN);
    Fixed radius = actor->raid.member.path.orbit.radius;
    actor->raid.member.path.orbit.angle = to;
    actor->velocity = vec_sub(vec_polar(to, radius), vec_polar(from, radius));
    actor->velocity.y += int_percent(actor->course.speed, ORBIT_SPEED_PERCENT);
}

static void chase(const World *world, Actor *actor)
{
    const Actor *ship = ship_nearest(world, actor->at);
    if (!ship || actor->raid.member.path.chase.lasted_ticks == CHASE_TICKS)
        return;
    actor->raid.member.path.chase.lasted_ticks++;
    Guidance guidance = {LAW_LIMITED, actor->raid.member.path.chase.agility, 0,
                         actor->course.speed};
    Target target = world_target(world, actor, ship);
    actor->velocity = guidance_step(&guidance, &actor->course, &target);
}

static bool has_left(const World *world, const Actor *actor, Movement movement)
{
    // Part of a wheeling formation may be off the field and still come back.
    if (movement == MOVE_ORBIT)
        return actor->at.y > FIXED(world->playfield.height + EXIT_PIXELS);
    bool yet_to_enter = actor->at.y < 0 && actor->course.heading == ANGLE_DOWN;
    return !yet_to_enter && !world_contains(world, actor->at, EXIT_PIXELS);
}

void movement_step(World *world, Actor *actor)
{
    Movement movement = actor->raid.member.movement;
    actor->gone |= has_left(world, actor, movement);
    actor->velocity = vec_polar(actor->course.heading, actor->course.speed);
    // Each member takes up its path as it reaches the entrance, so a column follows its leader.
    if (actor->at.y < FIXED(-ENTRANCE_PIXELS) && movement != MOVE_HOVER &&
        movement != MOVE_PATROL && movement != MOVE_ORBIT)
        return;
    switch (movement) {
    case MOVE_LEFT:
    case MOVE_RIGHT:
        actor_set_course(actor, angle_add(ANGLE_DOWN, movement == MOVE_LEFT ? SLANT : -SLANT),
                         actor->course.speed);
        break;
    case MOVE_WEAVE:
        weave(actor);
        break;
    case MOVE_ZIGZAG:
        zigzag(actor);
        break;
    case MOVE_SWOOP:
        turn(world, actor, SWOOP_DEPTH_PERCENT, SWOOP_RADIUS_PIXELS, ANGLE_TURN / 2);
        break;
    case MOVE_CROSS:
        turn(world, actor, CROSS_DEPTH_PERCENT, CROSS_RADIUS_PIXELS, DEGREES(80));
        break;
    case MOVE_LOOP:
        turn(world, actor, LOOP_DEPTH_PERCENT, LOOP_RADIUS_PIXELS, ANGLE_TURN);
        break;
    case MOVE_PATROL:
        patrol(actor);
        break;
    case MOVE_HOVER:
        hover(actor);
        break;
    case MOVE_ORBIT:
        orbit(actor);
        break;
    case MOVE_CHASE:
        chase(world, actor);
        break;
    default: // straight on
        break;
    }
}
