// The paths that things take down the field. A kind's usual one is its `variant`.
#include "game/engine/ship.h"
#include "game/rules1/raid/formation.h"
#include "game/rules1/raid/internal.h"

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
    HOVER_TOP_PIXELS = 34,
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

void v1_movement_start(World *world, Actor *actor, V1Movement movement, Vec centre, Fixed top)
{
    V1PathState *path = &actor->rules1.raid.member.path;
    if (movement == V1_MOVE_USUAL)
        movement = (V1Movement)actor_kind(world, actor)->variant;
    actor->rules1.raid.member.movement = movement;
    if (movement == V1_MOVE_ZIGZAG) {
        path->zigzag.middle = actor->at.x;
        path->zigzag.reach =
            FIXED(random_between(&world->random, ZIGZAG_HALF_WIDTH_MIN, ZIGZAG_HALF_WIDTH_MAX));
        path->zigzag.reach *= random_sign(&world->random);
    } else if (movement == V1_MOVE_SWOOP) {
        path->swoop_way = actor->at.x < FIXED(V1_STAGE_WIDTH / 2) ? -1 : 1;
    } else if (movement == V1_MOVE_HOVER) {
        path->hover.station =
            int_min(actor->at.y - top + FIXED(HOVER_TOP_PIXELS),
                    FIXED(int_percent(world->playfield.height, HOVER_LIMIT_PERCENT)));
    } else if (movement == V1_MOVE_ORBIT) {
        path->orbit.angle = vec_angle(vec_sub(actor->at, centre));
        path->orbit.radius = vec_length(vec_sub(actor->at, centre));
    } else if (movement == V1_MOVE_CHASE) {
        int agility = random_between(&world->random, CHASE_AGILITY_MIN, CHASE_AGILITY_MAX);
        path->chase.agility = int_percent(agility, world->tuning.seeker_agility_percent);
    }
}

static void weave(Actor *actor)
{
    actor->rules1.raid.member.path.weave_angle =
        angle_add(actor->rules1.raid.member.path.weave_angle, WEAVE_TURN);
    actor->velocity.x =
        fixed_mul(angle_cos(actor->rules1.raid.member.path.weave_angle), WEAVE_SPEED);
}

static void zigzag(Actor *actor)
{
    V1PathState *path = &actor->rules1.raid.member.path;
    if (actor->at.x == path->zigzag.middle + path->zigzag.reach)
        path->zigzag.reach = -path->zigzag.reach;
    Fixed to_go = path->zigzag.middle + path->zigzag.reach - actor->at.x;
    actor->velocity.x = int_clamp(to_go, -ZIGZAG_SPEED, ZIGZAG_SPEED);
}

// A half circle towards the far side, and back the way it came.
static void swoop(const World *world, Actor *actor)
{
    Course *course = &actor->course;
    int depth = int_percent(world->playfield.height, SWOOP_DEPTH_PERCENT);
    if (course->heading == ANGLE_UP ||
        (course->heading == ANGLE_DOWN && actor->at.y < FIXED(depth)))
        return;
    int turn = fixed_mul(course->speed, RADIAN) / SWOOP_RADIUS_PIXELS;
    bool last = int_abs(angle_between(course->heading, ANGLE_UP)) <= turn;
    Angle heading =
        last ? ANGLE_UP
             : angle_add(course->heading, actor->rules1.raid.member.path.swoop_way * turn);
    actor_set_course(actor, heading, course->speed);
}

static void hover(Actor *actor)
{
    Fixed to_go = actor->rules1.raid.member.path.hover.station - actor->at.y;
    if (actor->rules1.raid.member.path.hover.waited_ticks == HOVER_TICKS)
        return;
    actor->velocity.y = int_clamp(to_go, 0, HOVER_ARRIVAL_SPEED);
    actor->rules1.raid.member.path.hover.waited_ticks += to_go <= 0;
}

static void orbit(Actor *actor)
{
    Angle from = actor->rules1.raid.member.path.orbit.angle;
    Angle to = angle_add(from, ORBIT_TURN);
    Fixed radius = actor->rules1.raid.member.path.orbit.radius;
    actor->rules1.raid.member.path.orbit.angle = to;
    actor->velocity = vec_sub(vec_polar(to, radius), vec_polar(from, radius));
    actor->velocity.y += int_percent(actor->course.speed, ORBIT_SPEED_PERCENT);
}

static void chase(const World *world, Actor *actor)
{
    const Actor *ship = ship_nearest(world, actor->at);
    if (!ship || actor->rules1.raid.member.path.chase.lasted_ticks == CHASE_TICKS)
        return;
    actor->rules1.raid.member.path.chase.lasted_ticks++;
    Guidance guidance = {LAW_LIMITED, actor->rules1.raid.member.path.chase.agility, 0,
                         actor->course.speed};
    Target target = world_target(world, actor, ship);
    actor->velocity = guidance_step(&guidance, &actor->course, &target);
}

static bool has_left(const World *world, const Actor *actor, V1Movement movement)
{
    // Part of a wheeling formation may be off the field and still come back.
    if (movement == V1_MOVE_ORBIT)
        return actor->at.y > FIXED(world->playfield.height + EXIT_PIXELS);
    bool yet_to_enter = actor->at.y < 0 && actor->course.heading == ANGLE_DOWN;
    return !yet_to_enter && !world_contains(world, actor->at, EXIT_PIXELS);
}

void v1_movement_step(World *world, Actor *actor)
{
    V1Movement movement = actor->rules1.raid.member.movement;
    actor->gone |= has_left(world, actor, movement);
    actor->velocity = vec_polar(actor->course.heading, actor->course.speed);
    // Each takes up its path as it reaches the entrance, so a column follows its leader.
    if (actor->at.y < FIXED(-V1_ENTRANCE_PIXELS) && movement != V1_MOVE_HOVER &&
        movement != V1_MOVE_ORBIT)
        return;
    switch (movement) {
    case V1_MOVE_LEFT:
    case V1_MOVE_RIGHT:
        actor_set_course(actor, angle_add(ANGLE_DOWN, movement == V1_MOVE_LEFT ? SLANT : -SLANT),
                         actor->course.speed);
        break;
    case V1_MOVE_WEAVE:
        weave(actor);
        break;
    case V1_MOVE_ZIGZAG:
        zigzag(actor);
        break;
    case V1_MOVE_SWOOP:
        swoop(world, actor);
        break;
    case V1_MOVE_HOVER:
        hover(actor);
        break;
    case V1_MOVE_ORBIT:
        orbit(actor);
        break;
    case V1_MOVE_CHASE:
        chase(world, actor);
        break;
    default: // straight on
        break;
    }
}
