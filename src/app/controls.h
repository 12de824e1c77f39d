// The players' commands as menus want them: presses, auto-repeat, held chords and the pointer.
#pragma once

#include "core/command.h"
#include "core/rect.h"

enum {
    ANY_PLAYER = PLAYER_COUNT
};

typedef struct {
    Command now;
    uint16_t pressed;  // went down this tick
    uint16_t repeated; // those, and directions repeating because they are held
    bool pointer_moved;
    int direction_ticks, spin_travel;
} PlayerControls;

typedef struct {
    // The last is both together, with the pointer that moved most recently.
    PlayerControls players[PLAYER_COUNT + 1];
    int idle_ticks;   // since anybody did anything
    int steady_ticks; // since the set of held buttons changed
} Controls;

void controls_step(Controls *controls, const Command commands[PLAYER_COUNT]);

// `player` may be ANY_PLAYER.
bool controls_pressed(const Controls *controls, int player, Action action);
// -1, 0 or 1, with repeat. A spinner steps sideways.
int controls_across(const Controls *controls, int player);
int controls_down(const Controls *controls, int player);
// Fire or start.
bool controls_confirm(const Controls *controls, int player);
// False unless the pointer is what that player is using.
bool controls_pointer(const Controls *controls, int player, Point *pointer);
// True on the one tick when exactly these buttons have been held for `ticks`.
bool controls_chord(const Controls *controls, uint16_t buttons, int ticks);
