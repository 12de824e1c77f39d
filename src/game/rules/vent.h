// Venting: letting go of fire near the top of the gauge dumps the ship's heat as a ring, which sets
// off the seekers that it reaches. The hotter the ship, the wider the ring.
//
// At the very top the ship is critical for a moment before it overheats. That moment is as long
// for every hull however fast the heat came, and gives the widest ring.
#pragma once

#include "game/engine/world.h"

enum {
    VENT_LEAST_PIXELS = 26, // the ring's radius, before hull and perks
    VENT_MOST_PIXELS = 84,
    VENT_TICKS = 12, // that it takes to spread
    VENT_CRITICAL_TICKS = 24,
};

// Whether ships vent in this game: they need a gun to let go of.
bool vent_is_in_rules(const World *world);

// The heat from which a hull can vent, which is half way up its red band.
static inline int vent_least_heat(const Player *player)
{
    return (hulls[player->hull].red_heat + HEAT_MAX) / 2;
}

// The heat that a vent leaves, which is half way to the hull's red band.
static inline int vent_left_heat(const Player *player)
{
    return hulls[player->hull].red_heat / 2;
}

// The radius of the ring that letting go now would vent; 0 if there would be none.
int vent_ready_pixels(const World *world, const Player *player);

// How far the ring has spread from the ship; 0 while there is none.
static inline int vent_spread_pixels(const Vent *vent)
{
    return vent->pixels * vent->ticks / VENT_TICKS;
}

// Once a tick for each ship, before heat_step: watches the trigger, and spreads the ring.
void vent_step(World *world, Player *player, Actor *ship);
