// The hazards that no wave waits for: meteors, the black hole and the pulsar.
#include "game/modes/rocks/internal.h"
#include "game/rules/heat.h"

enum {
    METEOR_EXIT_PIXELS = 16,

    // Pixels a tick, each tick. The ship's thrust is about eight times the pull on it.
    WELL_SHIP_PULL = FIXED_RATIO(9, 1000),
    WELL_SHOT_PULL = FIXED_RATIO(45, 1000),
    WELL_ORBIT_THRUST = FIXED_RATIO(3, 100),
    WELL_ORBIT_SPEED = FIXED_RATIO(9, 10),
    WELL_RIM_PIXELS = 32,
    WELL_ORBIT_NEAREST_PIXELS = 60,
    WELL_ORBIT_FURTHEST_PIXELS = 115,
    WELL_ORBIT_TILT = DEGREES(35), // inwards or outwards, to get between those

    PULSAR_TURN = DEGREES(1) / 2, // each tick
    PULSAR_HEAT_PER_TICK = 9,
};

void rocks_meteor_step(World *world, Actor *meteor)
{
    meteor->gone |= !world_contains(world, meteor->at, METEOR_EXIT_PIXELS);
}

static void orbit(Actor *rock, Vec to_well)
{
    int distance = vec_whole_pixels(to_well);
    int tilt = (distance > WELL_ORBIT_FURTHEST_PIXELS) - (distance < WELL_ORBIT_NEAREST_PIXELS);
    Angle along = angle_add(vec_angle(to_well), tilt * WELL_ORBIT_TILT - DEGREES(90));
    Vec change = vec_sub(vec_polar(along, WELL_ORBIT_SPEED), rock->velocity);
    rock->velocity = vec_add(rock->velocity, vec_limit(change, WELL_ORBIT_THRUST));
}

// Keeps a rock out of the black hole, where no shot could reach it.
static void keep_out(Actor *rock, Vec to_well)
{
    if (vec_within(to_well, FIXED(WELL_RIM_PIXELS + actor_radius(rock))))
        rock->velocity = vec_polar(angle_add(vec_angle(to_well), -DEGREES(90) - WELL_ORBIT_TILT),
                                   WELL_ORBIT_SPEED);
}

// The black hole drags ships in and bends shots. Rocks orbit it until they straggle.
void rocks_well_step(World *world, Actor *well)
{
    FOR_EACH_ACTOR (Actor, actor, world) {
        if (actor->arriving)
            continue;
        Vec to_well = world_offset(world, actor->at, well->at);
        if (actor->role == ROLE_SHIP || actor->role == ROLE_SHOT) {
            Fixed pull = actor->role == ROLE_SHIP ? WELL_SHIP_PULL : WELL_SHOT_PULL;
            actor->velocity = vec_add(actor->velocity, vec_polar(vec_angle(to_well), pull));
        } else if (rocks_has(actor->kind, ROCKS_IS_GOAL)) {
            if (world->rocks.progress.straggling_ticks == 0)
                orbit(actor, to_well);
            keep_out(actor, to_well);
        }
    }
}

// The pulsar's two beams, along its heading and opposite, heat a ship and do no damage.
void rocks_pulsar_step(World *world, Actor *pulsar)
{
    pulsar->course.heading = angle_add(pulsar->course.heading, PULSAR_TURN);
    for (int number = 0; number < PLAYER_COUNT; number++) {
        Actor *ship = actor_find(world, world->players[number].ship);
        if (!ship || ship->arriving)
            continue;
        int off = int_abs(
            angle_between(pulsar->course.heading, vec_angle(vec_sub(ship->at, pulsar->at))));
        if (int_min(off, ANGLE_TURN / 2 - off) <= PULSAR_BEAM_HALF_ANGLE)
            heat_add(world, ship, PULSAR_HEAT_PER_TICK);
    }
}
