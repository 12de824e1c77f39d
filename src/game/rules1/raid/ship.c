// Flying the ship: it goes where it is pushed, and banks as it does.
#include "game/engine/ship.h"
#include "game/rules1/raid/internal.h"
#include "game/rules1/rules1.h"

enum {
    EDGE_PIXELS = 10,
    CLIMB_HEAT_PER_TICK = 3,
    // The flame swings first and the hull follows.
    FLAME_SWING = FIXED_RATIO(1, 2), // frames a tick
    BANK_SWING = FIXED_RATIO(1, 4),
};

int v1_raid_flame_lean(const Actor *ship)
{
    return fixed_round(ship->rules1.raid.ship.flame_lean);
}

// A stream of shots makes explosions that draw seekers into the enemy by luck. Without this,
// holding the button down would score as well as leading them.
static void pay_for_overheating(Player *player, Actor *ship)
{
    if (player->overheated && !ship->rules1.raid.ship.was_overheated)
        player->multiplier = (player->multiplier + 1) / 2;
    ship->rules1.raid.ship.was_overheated = player->overheated;
}

void v1_raid_ship_fly(World *world, Actor *ship)
{
    Player *player = &world->players[ship->player];
    ship->velocity = ship_direct_velocity(world, ship, V1_SHIP_SPEED, EDGE_PIXELS);
    player->thrusting = ship->velocity.y < -V1_SHIP_SPEED / 2;
    if (player->thrusting)
        v1_heat_add(world, ship, CLIMB_HEAT_PER_TICK);

    Fixed lean = fixed_div(ship->velocity.x, V1_SHIP_SPEED) * V1_RAID_LEAN_MAX;
    ship->rules1.raid.ship.bank = int_approach(ship->rules1.raid.ship.bank, lean, BANK_SWING);
    ship->rules1.raid.ship.flame_lean =
        int_approach(ship->rules1.raid.ship.flame_lean, -lean, FLAME_SWING);
    ship->frame = V1_RAID_LEAN_MAX + fixed_round(ship->rules1.raid.ship.bank);
    v1_weapons_step(world, ship, ANGLE_UP, V1_SHOT_SPEED);
    pay_for_overheating(player, ship);
}
