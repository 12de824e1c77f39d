// The staged lure that opens rules 2: a geode, which no shot can spoil, and a hound sent from
// behind it. Nothing hurts meanwhile, and the geode slides to stay in the hound's way.
#include "game/engine/ship.h"
#include "game/modes/rocks/internal.h"

#include <stddef.h>

enum {
    GEODE_PIXELS = 46, // from the ship
    RIFT_PIXELS = 64,  // from the geode
    GEODE_ARRIVAL_TICKS = 20,
    FIRST_RIFT_TICKS = 80,
    RIFT_TICKS = SECONDS(3),
    SLIDE_SPEED = FIXED(2),
    AHEAD_PIXELS = 12, // the least that it keeps in front of the hound
    APPLAUSE_TICKS = 110,
    OPENING_TICKS_MAX = SECONDS(13),
};

void rocks_staged_lure_start(World *world)
{
    Vec at = vec_sub(ship_centre_spawn(world, 0), vec_pixels(GEODE_PIXELS, 0));
    actor_spawn(world, ROCKS_GEODE, at)->arriving = GEODE_ARRIVAL_TICKS;
    world_announce(world, "INCOMING", "Missiles follow heat. Watch this one", OPENING_TICKS_MAX);
}

static Actor *find(World *world, int kind)
{
    FOR_EACH_ACTOR (Actor, actor, world)
        if (actor->kind == kind)
            return actor;
    return NULL;
}

static void slide_into_the_way(const World *world, Actor *geode, const Actor *threat, Angle heading)
{
    Vec along = vec_polar(heading, FIXED_ONE);
    Vec offset = world_offset(world, threat->at, geode->at);
    Fixed ahead = int_max((Fixed)(vec_dot(offset, along) >> FIXED_SHIFT), FIXED(AHEAD_PIXELS));
    geode->velocity = vec_limit(vec_sub(vec_scale(along, ahead), offset), SLIDE_SPEED);
}

static void send_hound(World *world, const Actor *geode, const Actor *ship)
{
    Angle away = vec_angle(world_offset(world, ship->at, geode->at));
    Vec at = rocks_wrap(world, vec_add(geode->at, vec_polar(away, FIXED(RIFT_PIXELS))));
    actor_spawn(world, ROCKS_RIFT, at)->rocks.rift.seeker = ROCKS_HOUND;
}

bool rocks_staged_lure_step(World *world)
{
    int ticks = world->rocks.phase_ticks;
    RocksProgress *progress = &world->rocks.progress;
    Actor *geode = find(world, ROCKS_GEODE);
    if (!geode) {
        if (progress->ticks++ == 0)
            world_announce(world, "THAT IS A LURE", "Each one raises your multiplier",
                           APPLAUSE_TICKS);
        return progress->ticks >= APPLAUSE_TICKS;
    }
    const Actor *ship = ship_nearest(world, geode->at);
    const Actor *hound = find(world, ROCKS_HOUND);
    geode->velocity = (Vec){0};
    if (hound)
        slide_into_the_way(world, geode, hound, hound->course.heading);
    else if (ship && ticks % RIFT_TICKS == FIRST_RIFT_TICKS)
        send_hound(world, geode, ship);
    return ticks >= OPENING_TICKS_MAX;
}
