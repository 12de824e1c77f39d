// Flying the ship: turn, thrust, inertia and hyperspace.
#include "game/heat.h"
#include "game/rocks/internal.h"
#include "game/weapons.h"

enum {
    THRUST_HEAT_PER_TICK = 5,
    SPIN_ANGLE = ANGLE_TURN / 256, // for each unit of spinner travel
    // The ship turns to the pointer, and flies after it once it is this far off and ahead.
    POINTER_DEAD_PIXELS = 6,
    POINTER_THRUST_PIXELS = 80,
    POINTER_THRUST_ANGLE = DEGREES(30),
    POINTER_TURN = 2 * SHIP_TURN,
    // The first ticks of a turn are slow, so that a tap is a fine adjustment.
    FINE_TURN_TICKS = 3,

    HYPERSPACE_TICKS = 36,
    HYPERSPACE_HEAT = 600,
    HYPERSPACE_MARGIN_PIXELS = 24,
};

static bool steer_by_pointer(Actor *ship, const Command *command)
{
    Vec offset = vec_sub(vec_pixels(command->pointer_x, command->pointer_y), ship->at);
    if (vec_within(offset, FIXED(POINTER_DEAD_PIXELS)))
        return false;
    Angle bearing = vec_angle(offset);
    ship->course.heading = angle_approach(ship->course.heading, bearing, POINTER_TURN);
    return !vec_within(offset, FIXED(POINTER_THRUST_PIXELS)) &&
           int_abs(angle_between(ship->course.heading, bearing)) < POINTER_THRUST_ANGLE;
}

static bool steer_by_stick(Actor *ship, const Command *command)
{
    int way = command_holds(command, ACTION_RIGHT) - command_holds(command, ACTION_LEFT);
    ship->rocks.ship.turn_ticks =
        way != 0 ? int_min(ship->rocks.ship.turn_ticks + 1, FINE_TURN_TICKS + 1) : 0;
    int turn = way * (ship->rocks.ship.turn_ticks > FINE_TURN_TICKS ? SHIP_TURN : SHIP_TURN / 2);
    if (command->stick_x != 0)
        turn = SHIP_TURN * command->stick_x / STICK_FULL;
    ship->course.heading = angle_add(ship->course.heading, turn + command->spin * SPIN_ANGLE);
    return command_holds(command, ACTION_UP);
}

// Seekers lose it while it is away, but the ship comes back hot, and an overheated ship cannot
// jump.
static void jump(World *world, Player *player, Actor *ship)
{
    if (player->overheated) {
        world_emit(world, EVENT_EMPTY, ship, 0);
        return;
    }
    world_emit(world, EVENT_HYPERSPACE, ship, 0);
    FOR_EACH_ACTOR (Actor, seeker, world)
        if (ref_equal(seeker->target, player->ship))
            seeker->target = (Ref){0};
    ship->at = world_random_point(world, HYPERSPACE_MARGIN_PIXELS);
    ship->velocity = (Vec){0};
    ship->arriving = HYPERSPACE_TICKS;
    player->thrusting = false;
    player->shield_ticks = int_max(player->shield_ticks, HYPERSPACE_TICKS);
    heat_add(world, ship, HYPERSPACE_HEAT);
    world_emit(world, EVENT_HYPERSPACE, ship, 1);
}

void ship_fly(World *world, Actor *ship)
{
    Player *player = &world->players[ship->player];
    const Command *command = &player->command;
    // Only straight down: a stick rolled through a lower corner while turning is no jump.
    if (player_pressed(player, ACTION_DOWN) && !command_holds(command, ACTION_LEFT) &&
        !command_holds(command, ACTION_RIGHT)) {
        jump(world, player, ship);
        return;
    }
    player->thrusting =
        command->pointing ? steer_by_pointer(ship, command) : steer_by_stick(ship, command);
    if (player->thrusting) {
        ship->velocity = vec_add(ship->velocity, vec_polar(ship->course.heading, SHIP_THRUST));
        heat_add(world, ship, THRUST_HEAT_PER_TICK);
    }
    ship->velocity = vec_limit(vec_scale(ship->velocity, SHIP_DRAG), SHIP_TOP_SPEED);
    weapons_step(world, ship, ship->course.heading, SHOT_SPEED);
}
