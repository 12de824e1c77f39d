// Glows, flames, and the colours that players and heat are known by.
#pragma once

#include "gfx/sprite.h"

// `glow` is one of the SPRITE_GLOW_ sheets. It adds light, so it never hides anything.
void light_glow(Canvas *canvas, SpriteId glow, Point at, Colour colour, int opacity);
// An engine's flame, streaming back from `nozzle` on something that points along `heading`.
// `flame` is SPRITE_JET for a player's ship and SPRITE_FLAME for an enemy.
void light_flame(Canvas *canvas, SpriteId flame, Point nozzle, Angle heading, uint32_t tick);

// A player's colour; white for NOBODY.
Colour light_of_player(int player);
// A paler form of the player's colour, which shows over a sprite of any hue.
Colour light_pale_of_player(int player);
// From the player's own hue at 0 to white hot at HEAT_MAX.
Colour light_of_heat(int player, int heat);

// Swings smoothly from 0 to `peak` and back, once in `period` ticks.
int light_pulse(uint32_t tick, int period, int peak);

// From `distance` down to 0 as `left` runs out of `ticks`, slowing as it arrives.
static inline int light_ease(int distance, int left, int ticks)
{
    return distance * left * left / (ticks * ticks);
}

// On for the first half of each `period` ticks.
static inline bool light_blink(uint32_t tick, int period)
{
    return tick % (uint32_t)period < (uint32_t)period / 2;
}

// The point that many pixels from `from` along `heading`.
Point light_along(Point from, Angle heading, int pixels);
