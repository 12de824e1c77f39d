// Flying the ship: turn, thrust, inertia and hyperspace.
#include "game/modes/rocks/internal.h"
#include "game/rules/heat.h"
#include "game/rules/weapons.h"

enum {
    THRUST_HEAT_PER_TICK = 5,
    SPIN_ANGLE = ANGLE_TURN / 256, // for each unit of spinner travel
    POINTER_DEAD_PIXELS = 6,
    POINTER_TURN = 2 * SHIP_TURN,
    // The first ticks of a turn are slow, so that a tap is a fine adjustment.
    FINE_TURN_TICKS = 3,

    HYPERSPACE_TICKS = 36,
    HYPERSPACE_HEAT = 600,
    HYPERSPACE_MARGIN_PIXELS = 24,
    MORTAR_DUE_TICKS = SECONDS(60), // longer than any mortar takes to reload
};

static void turn_to_pointer(Actor *ship)
{
    Vec offset = vec_sub(ship->rocks.ship.pointer, ship->at);
    if (!vec_within(offset, FIXED(POINTER_DEAD_PIXELS)))
        ship->course.heading =
            angle_approach(ship->course.heading, vec_angle(offset), POINTER_TURN);
}

static int stick_turn(Actor *ship, const Command *command)
{
    int way = command_holds(command, ACTION_RIGHT) - command_holds(command, ACTION_LEFT);
    ship->rocks.ship.turn_ticks =
        way != 0 ? int_min(ship->rocks.ship.turn_ticks + 1, FINE_TURN_TICKS + 1) : 0;
    int turn = way * (ship->rocks.ship.turn_ticks > FINE_TURN_TICKS ? SHIP_TURN : SHIP_TURN / 2);
    if (command->stick_x != 0)
        turn = SHIP_TURN * command->stick_x / STICK_FULL;
    return turn + command->spin * SPIN_ANGLE;
}

// Pressing any direction ends a command's `pointing`, but up is how a pointer's user thrusts: so
// the ship keeps to the pointer until it is turned some other way.
static void steer(Actor *ship, const Command *command)
{
    int turn = stick_turn(ship, command);
    if (command->pointing)
        ship->rocks.ship.pointer = vec_pixels(command->pointer_x, command->pointer_y);
    ship->rocks.ship.pointing = command->pointing || (ship->rocks.ship.pointing && turn == 0);
    if (ship->rocks.ship.pointing)
        turn_to_pointer(ship);
    else
        ship->course.heading = angle_add(ship->course.heading, turn);
}

static void use_weapons(World *world, Player *player, Actor *ship)
{
    const RocksPilot *pilot = &world->rocks.pilots[ship->player];
    player->gun_level = int_max(player->gun_level, pilot->barrels);
    int reload_before = player->reload_ticks;
    weapons_step(world, ship, ship->course.heading, SHOT_SPEED);
    bool fired = player->reload_ticks > 0 && player->reload_ticks >= reload_before;
    if (world_has(world, UPGRADE_DRAFT))
        rocks_upgrades_step(world, ship, fired);
    else
        rocks_rules_2_upgrades_step(world, ship, fired);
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
    // A mortar marks where it comes out, or jumping would be a way to stand still in safety.
    if (world_has(world, MORTARS))
        world->rocks.pilots[ship->player].mortar_ticks = MORTAR_DUE_TICKS;
    // Heat that could be vented would let one jump follow another for ever.
    if (world_has(world, VENTING))
        heat_overheat(world, ship);
    else
        heat_add(world, ship, HYPERSPACE_HEAT);
    world_emit(world, EVENT_HYPERSPACE, ship, 1);
}

void rocks_ship_fly(World *world, Actor *ship)
{
    Player *player = &world->players[ship->player];
    const Command *command = &player->command;
    if (world->rocks.phase == ROCKS_CHOOSING || world->rocks.phase == ROCKS_ENDING) {
        rocks_hold_ship(world, ship);
        return;
    }
    // Only straight down: a stick rolled through a lower corner while turning is no jump.
    if (player_pressed(player, ACTION_DOWN) && !command_holds(command, ACTION_LEFT) &&
        !command_holds(command, ACTION_RIGHT)) {
        jump(world, player, ship);
        return;
    }
    Angle heading = ship->course.heading;
    steer(ship, command);
    player->thrusting = command_holds(command, ACTION_UP);
    if (player->thrusting) {
        ship->velocity = vec_add(ship->velocity, vec_polar(ship->course.heading, SHIP_THRUST));
        heat_add(world, ship, THRUST_HEAT_PER_TICK);
    }
    bool coasts = !player->thrusting && world_has(world, COASTING_SLOWS);
    ship->velocity = vec_limit(vec_scale(ship->velocity, coasts ? SHIP_COASTING_DRAG : SHIP_DRAG),
                               SHIP_TOP_SPEED);
    use_weapons(world, player, ship);
    // The red's rewards go with its risk, or throwing ship after ship at a wave would pay.
    ship->rocks.ship.exposed |= player->shield_ticks == 0;
    if (!ship->rocks.ship.exposed && world_has(world, NEW_SHIPS_STAY_COLD))
        ship->heat = 0;
    if (world_has(world, MORTARS))
        rocks_mortar_watch(world, ship, angle_between(heading, ship->course.heading));
}
