// Playing with a mouse: its sight and, where the ship steers, a wheel that thrusts and jumps.
#pragma once

#include "core/command.h"
#include "gfx/canvas.h"

typedef struct Machine Machine;

typedef struct {
    bool aiming[PLAYER_COUNT];
    int thrust_ticks; // left of the wheel's bursts
    int calm_ticks;   // until the wheel may jump
    bool jumping;
} MouseState;

// Once a tick of play.
void mouse_play_step(Machine *machine);
// Adds the wheel to the players' commands.
void mouse_play_apply(const Machine *machine, Command commands[PLAYER_COUNT]);
void mouse_play_draw(const Machine *machine, Canvas *canvas);
