#include "game/rules/volley.h"

#include "game/engine/ship.h"
#include "game/rules/heat.h"
#include "game/rules/ruleset.h"
#include "game/rules/weapons.h"

enum {
    SPIRAL_TURN = DEGREES(7) / 10, // each tick
    RED_PERIOD_PERCENT = 75,
    RED_SPACING_DEGREES = 40, // for a lone seeker that gains a twin
};

static Angle aim(const World *world, const Actor *from, Aim how)
{
    switch (how) {
    case AIM_SHIP:
        return ship_bearing(world, from);
    case AIM_AHEAD:
        return from->course.heading;
    case AIM_SPIRAL:
        return (Angle)((unsigned)from->age * SPIRAL_TURN);
    default:
        return ANGLE_DOWN;
    }
}

static bool is_provoked(const World *world, const Volley *volley)
{
    return world_kind(world, volley->kind)->role == ROLE_SEEKER && heat_any_red(world);
}

void volley_fire(World *world, const Actor *from, const Volley *volley)
{
    int count = volley->count;
    int spacing = DEGREES(volley->count > 1 ? volley->spacing_degrees : RED_SPACING_DEGREES);
    if (is_provoked(world, volley)) {
        // In the red, a volley has half as many seekers again, in a fan of about the same width.
        count += (count + 1) / 2;
        spacing = volley->count > 1 ? spacing * volley->count / count : spacing;
    }
    Angle middle = aim(world, from, volley->aim);
    for (int i = 0; i < count; i++)
        weapons_fire_hostile(world, volley->kind, from,
                             angle_add(middle, spacing * (2 * i - (count - 1)) / 2),
                             FIXED(volley->speed_tenths) / 10);
}

bool volley_step(World *world, Actor *from, const Volley *volley)
{
    if (volley->period_ticks == 0)
        return false;
    // An enemy's first volley comes early, and staggered, so that a formation does not fire in
    // unison.
    if (from->shown_ticks == 1 && from->reload_ticks == 0)
        from->reload_ticks =
            WARNING_TICKS + 1 + random_between(&world->random, 0, volley->period_ticks / 3);
    int percent = is_provoked(world, volley) ? RED_PERIOD_PERCENT : 100;
    if (!weapons_ready(world, from, int_percent(volley->period_ticks, percent)))
        return false;
    volley_fire(world, from, volley);
    return true;
}
