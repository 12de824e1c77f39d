// Flying the ship: it goes where it is pushed, and banks as it does.
#include "game/engine/ship.h"
#include "game/modes/raid/internal.h"
#include "game/rules/heat.h"
#include "game/rules/weapons.h"

enum {
    EDGE_PIXELS = 10,
    CLIMB_HEAT_PER_TICK = 3,
    // The flame swings first and the hull follows.
    FLAME_SWING = FIXED_RATIO(1, 2), // frames a tick
    BANK_SWING = FIXED_RATIO(1, 4),
};

int raid_flame_lean(const Actor *ship)
{
    return fixed_round(ship->raid.ship.flame_lean);
}

void raid_ship_fly(World *world, Actor *ship)
{
    Player *player = &world->players[ship->player];
    ship->velocity = ship_direct_velocity(world, ship, SHIP_SPEED, EDGE_PIXELS);
    player->thrusting = ship->velocity.y < -SHIP_SPEED / 2;
    if (player->thrusting)
        heat_add(world, ship, CLIMB_HEAT_PER_TICK);

    Fixed lean = fixed_div(ship->velocity.x, SHIP_SPEED) * RAID_LEAN_MAX;
    ship->raid.ship.bank = int_approach(ship->raid.ship.bank, lean, BANK_SWING);
    ship->raid.ship.flame_lean = int_approach(ship->raid.ship.flame_lean, -lean, FLAME_SWING);
    ship->frame = RAID_LEAN_MAX + fixed_round(ship->raid.ship.bank);
    if (world->raid.phase == RAID_FLYING)
        weapons_step(world, ship, ANGLE_UP, SHOT_SPEED);
}

// A lost ship's gun level drifts down as a pickup, so that one loss need not lead to more.
void raid_ship_ended(World *world, Actor *ship, int player)
{
    (void)player;
    const Player *pilot = &world->players[ship->player];
    if (pilot->gun_level > 0)
        formation_spawn_one(world, pilot->gun == GUN_SPREAD ? KIND_PICKUP_SPREAD : KIND_PICKUP_TWIN,
                            vec_pixels(STAGE_WIDTH / 2, world->playfield.height / 3));
}
