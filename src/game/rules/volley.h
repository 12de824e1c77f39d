// An enemy's attack: a fan of shots or seekers, fired over and over.
//
// The warning belongs to whoever fires. An enemy glows for WARNING_TICKS first, and what it then
// fires hurts from its first pixel.
#pragma once

#include "core/fixed.h"

#include <stdbool.h>

typedef struct World World;
typedef struct Actor Actor;

typedef enum {
    AIM_SHIP,
    AIM_AHEAD,
    AIM_DOWN,
    AIM_SPIRAL, // a little further round each time
} Aim;

typedef struct {
    int period_ticks; // 0 holds fire
    int kind;
    int count;
    int spacing_degrees;
    Aim aim;
    int speed_tenths; // of a pixel a tick
} Volley;

// Once a tick: warns, then fires when it is due, and is true on that tick. While a ship is in the
// red, volleys of seekers come sooner and larger.
bool volley_step(World *world, Actor *from, const Volley *volley);
// Fires at once. Unless `from` has just glowed, the projectiles do their own warning: they are
// harmless for their first WARNING_TICKS.
void volley_fire(World *world, const Actor *from, const Volley *volley);
