// People, of a kind, at the rig's machine: bots, button-mashers, the owner, a stage author and
// nobody. Between them they reach every screen. A new screen that they do not find needs a door in
// visitors.c.
#pragma once

#include "unit/machine/rig.h"

enum {
    MINUTE = SECONDS(60)
};

// Switches on a kiosk. `after_tick` is called after every tick.
void visitors_start(uint32_t seed, int game_ticks_max, void (*after_tick)(void));
// One visit, by whoever is next.
void visitors_next(void);

// Says where the machine is and what is wrong, and exits.
void visitors_require(bool holds, const char *what);
