// Playing with a mouse: its sight and, where the ship steers, a wheel that thrusts and jumps.
#pragma once

#include "core/command.h"
#include "core/vec.h"
#include "gfx/canvas.h"

typedef struct Machine Machine;

typedef struct {
    bool aiming[PLAYER_COUNT];
    int thrust_ticks; // left of the wheel's bursts
    int calm_ticks;   // until the wheel may jump
    bool jumping;
    // From each pointer to its sight, and where the pointer was. See mouse_play_enter.
    Vec offsets[PLAYER_COUNT];
    Point pointers[PLAYER_COUNT];
} MouseState;

// On the way into a game, or back to it. A click on a menu leaves the pointer far from a ship that
// follows it, and not every pointer can be moved. So the sight starts on the ship, and closes on
// the pointer as that moves, so that the two reach any edge together.
void mouse_play_enter(Machine *machine);
// The player's command, pointing at the sight.
Command mouse_play_command(const Machine *machine, int player);
// Once a tick of play.
void mouse_play_step(Machine *machine);
// Adds the wheel to the players' commands.
void mouse_play_apply(const Machine *machine, Command commands[PLAYER_COUNT]);
void mouse_play_draw(const Machine *machine, Canvas *canvas);
