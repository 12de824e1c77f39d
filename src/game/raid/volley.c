// Every attack in Raid is a Volley.
#include "game/raid/internal.h"
#include "game/weapons.h"

enum {
    SPIRAL_TURN = DEGREES(7) / 10, // each tick
    // A shot cannot hurt in its first half second, so one fired from closer would only confuse.
    POINT_BLANK_PIXELS = 44,
};

static Angle aim(const World *world, const Actor *from, Aim how)
{
    switch (how) {
    case AIM_SHIP:
        return weapons_aim(world, from);
    case AIM_AHEAD:
        return from->course.heading;
    case AIM_SPIRAL:
        return (Angle)((unsigned)from->age * SPIRAL_TURN);
    default:
        return ANGLE_DOWN;
    }
}

void volley_fire(World *world, const Actor *from, const Volley *volley)
{
    Angle middle = aim(world, from, volley->aim);
    for (int i = 0; i < volley->count; i++) {
        int turn = DEGREES(volley->spacing_degrees) * (2 * i - (volley->count - 1)) / 2;
        weapons_fire_hostile(world, volley->kind, from, angle_add(middle, turn),
                             FIXED(volley->speed_tenths) / 10);
    }
}

void volley_step(World *world, Actor *from, const Volley *volley)
{
    // The first comes early, and not from a whole formation in unison.
    if (from->shown_ticks == 1 && from->reload_ticks == 0 && volley->period_ticks > 0)
        from->reload_ticks =
            WARNING_TICKS + random_between(&world->random, 0, volley->period_ticks / 3);
    if (volley->period_ticks == 0 || !weapons_ready(world, from, volley->period_ticks))
        return;
    const Actor *ship = player_nearest_ship(world, from->at);
    if (actor_kind(world, from)->boss ||
        !vec_within(vec_sub(ship->at, from->at), FIXED(POINT_BLANK_PIXELS)))
        volley_fire(world, from, volley);
}
