// The opening: an empty field with a gem to fly to, where nothing hurts. The first wave comes once
// a ship has turned and thrust, so it costs one who knows how a second or two.
#include "game/engine/ship.h"
#include "game/modes/rocks/internal.h"

enum {
    GEM_ASIDE_PIXELS = 76, // from the ship, which faces up
    GEM_RISE_PIXELS = 12,
};

void rocks_flight_check_start(World *world)
{
    Vec at = vec_sub(ship_centre_spawn(world, 0), vec_pixels(GEM_ASIDE_PIXELS, GEM_RISE_PIXELS));
    actor_spawn(world, KIND_PICKUP_GEM, at);
}

// The gem's own life is the limit, for one who touches nothing.
bool rocks_flight_check_step(World *world)
{
    FlightCheck *check = &world->rocks.flight_check;
    FOR_EACH_ACTOR (const Actor, ship, world) {
        if (ship->role != ROLE_SHIP)
            continue;
        check->turned |= int_abs(angle_between(ship->course.heading, ANGLE_UP)) >= CHECK_TURN;
        check->thrust_ticks += world->players[ship->player].thrusting;
    }
    return (check->turned && check->thrust_ticks >= CHECK_THRUST_TICKS) ||
           actor_count(world, ROLE_BIT(ROLE_PICKUP)) == 0;
}
