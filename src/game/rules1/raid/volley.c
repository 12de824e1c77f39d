// Every attack in Raid is a Volley.
#include "game/engine/ship.h"
#include "game/rules1/raid/internal.h"
#include "game/rules1/rules1.h"

enum {
    SPIRAL_TURN = DEGREES(7) / 10, // each tick
    // A shot cannot hurt in its first half second, so one fired from closer would only confuse.
    POINT_BLANK_PIXELS = 44,
};

static Angle aim(const World *world, const Actor *from, V1Aim how)
{
    switch (how) {
    case V1_AIM_SHIP:
        return ship_bearing(world, from);
    case V1_AIM_AHEAD:
        return from->course.heading;
    case V1_AIM_SPIRAL:
        return (Angle)((unsigned)from->age * SPIRAL_TURN);
    default:
        return ANGLE_DOWN;
    }
}

void v1_volley_fire(World *world, const Actor *from, const V1Volley *volley)
{
    Angle middle = aim(world, from, volley->aim);
    for (int i = 0; i < volley->count; i++) {
        int turn = DEGREES(volley->spacing_degrees) * (2 * i - (volley->count - 1)) / 2;
        v1_weapons_fire_hostile(world, volley->kind, from, angle_add(middle, turn),
                                FIXED(volley->speed_tenths) / 10);
    }
}

void v1_volley_step(World *world, Actor *from, const V1Volley *volley)
{
    // The first comes early, and not from a whole formation in unison.
    if (from->shown_ticks == 1 && from->reload_ticks == 0 && volley->period_ticks > 0)
        from->reload_ticks =
            WARNING_TICKS + random_between(&world->random, 0, volley->period_ticks / 3);
    if (volley->period_ticks == 0 || !v1_weapons_ready(world, from, volley->period_ticks))
        return;
    const Actor *ship = ship_nearest(world, from->at);
    if (actor_kind(world, from)->boss ||
        !vec_within(vec_sub(ship->at, from->at), FIXED(POINT_BLANK_PIXELS)))
        v1_volley_fire(world, from, volley);
}
