// The ship, and the props that it practises on. It flies over all of them.
#include "game/engine/ship.h"
#include "game/modes/lesson/lesson.h"
#include "game/rules/weapons.h"

enum {
    EDGE_PIXELS = 10,
    SHOT_SPEED = FIXED(6),
    SEEKER_SPEED = FIXED(1),
    LAUNCH_TICKS = 70,
    SWARM_TURN = DEGREES(1), // each tick
    DRONE_SPEED = FIXED_RATIO(3, 4),
    DRONE_GAP_PIXELS = 34,
    DRONE_LEAD_PIXELS = 84,
};

static void fly_ship(World *world, Actor *ship)
{
    ship->velocity = ship_direct_velocity(world, ship, LESSON_SHIP_SPEED, EDGE_PIXELS);
    world->players[ship->player].thrusting = !vec_within(ship->velocity, LESSON_SHIP_SPEED / 2);
    weapons_step(world, ship, ANGLE_UP, SHOT_SPEED);
}

static void draw_near(World *world, Actor *gem)
{
    shared_kinds[KIND_PICKUP_GEM].step(world, gem);
}

static void count_gem(World *world, Actor *gem, int player)
{
    (void)gem;
    (void)player;
    world->lesson.gems++;
}

// The row keeps ahead of the ship, so that it is never out of range.
static void hover(World *world, Actor *drone)
{
    const Actor *ship = ship_nearest(world, drone->at);
    if (!ship)
        return;
    int margin = LESSON_DRONES / 2 * DRONE_GAP_PIXELS + 2 * EDGE_PIXELS;
    Point at = vec_round(ship->at);
    Vec goal = vec_pixels(int_clamp(at.x, margin, world->playfield.width - margin) +
                              (drone->lesson.place - LESSON_DRONES / 2) * DRONE_GAP_PIXELS,
                          int_max(at.y - DRONE_LEAD_PIXELS, LESSON_TOP_PIXELS));
    drone->velocity = vec_limit(vec_sub(goal, drone->at), DRONE_SPEED);
}

Vec lesson_swarm_place(const World *world, const Actor *ship, int place)
{
    Angle angle = (Angle)(place * ANGLE_TURN / LESSON_SWARMERS + world->tick * SWARM_TURN);
    return vec_add(ship->at, vec_polar(angle, FIXED(LESSON_SWARM_PIXELS)));
}

// It is quicker than the ship, which therefore cannot close in on it.
static void circle(World *world, Actor *swarmer)
{
    const Actor *ship = ship_nearest(world, swarmer->at);
    if (!ship)
        return;
    Vec goal = lesson_swarm_place(world, ship, swarmer->lesson.place);
    swarmer->velocity = vec_limit(vec_sub(goal, swarmer->at), 2 * LESSON_SHIP_SPEED);
    swarmer->course.heading = angle_add(vec_angle(vec_sub(goal, ship->at)), DEGREES(90));
}

// One seeker at a time, so that it can be watched.
static void launch(World *world, Actor *launcher)
{
    launcher->course.heading = ship_bearing(world, launcher);
    if (world->lesson.done_ticks == 0 && actor_count(world, ROLE_BIT(ROLE_SEEKER)) == 0 &&
        weapons_ready(world, launcher, LAUNCH_TICKS))
        weapons_fire_hostile(world, KIND_SEEKER_DIRECT, launcher, launcher->course.heading,
                             SEEKER_SPEED);
}

const Kind lesson_kinds[LESSON_KIND_COUNT] = {
    [LESSON_SHIP] = {"ship", SPRITE_SHIP_P1, .role = ROLE_SHIP, .step = fly_ship},
    [LESSON_GEM] = {"gem", SPRITE_PICKUP_GEM, .frame_ticks = 6, .role = ROLE_PICKUP, .points = 100,
                    .life_ticks = SECONDS(60), .step = draw_near, .ended = count_gem},
    [LESSON_DRONE] = {"drone", SPRITE_RAID_DRONE, .frame_ticks = 8, .role = ROLE_ENEMY, .health = 4,
                      .points = 50, .heat = 300, .blast = BLAST_MEDIUM, .grounded = true,
                      .step = hover},
    [LESSON_ROCK] = {"rock", SPRITE_LURE_ROCK, .frame_ticks = 10, .role = ROLE_ENEMY, .health = 1,
                     .points = 200, .blast = BLAST_LARGE, .grounded = true,
                     .armour = ARMOUR_HARDENED},
    [LESSON_LAUNCHER] = {"launcher", SPRITE_LAUNCHER_DIRECT, .role = ROLE_SCENERY, .step = launch},
    [LESSON_SWARMER] = {"swarmer", SPRITE_RAID_SWARMER, .frame_ticks = 4, .role = ROLE_SEEKER,
                        .blast = BLAST_SMALL, .roams = true, .flocks = true,
                        .armour = ARMOUR_HARDENED, .step = circle},
};
