// The players' commands as menus want them: presses, auto-repeat, held chords and the pointer.
// Either player works any menu.
#pragma once

#include "platform/input.h"

typedef struct {
    Command commands[PLAYER_COUNT];
    uint16_t pressed_by[PLAYER_COUNT]; // ACTION_BITs that went down this tick
    uint16_t held, pressed;            // by anybody
    int presser;                       // who pressed something last

    // Each -1, 0 or 1. A held direction repeats.
    int across, down, spun;
    int scrolled; // by a mouse's wheel, in rows down

    Point pointer; // whichever moved last
    bool pointer_moved;
    bool clicked;      // this tick's fire means whatever is under the pointer
    int pointer_ticks; // until a pointer at rest is put away; 0 when it is not in use

    bool parked; // see controls_park_pointer
    Point parked_at;

    // See controls_carry_over.
    bool tapping[PLAYER_COUNT]; // press after press; while carried, as it was when play stopped
    bool carried[PLAYER_COUNT];
    int rest_ticks[PLAYER_COUNT]; // since the player last used fire, missile or flare

    int idle_ticks;   // since anybody did anything
    int steady_ticks; // since the set of held buttons changed
    int direction_ticks, spin_travel;
} Controls;

void controls_step(Controls *controls, const Input *input);

typedef enum {
    STOP_ASKED,  // a pause: buttons that were already at rest count at once
    STOP_SUDDEN, // the game's doing: the next press may be on its way already
} PlayStop;

// Play has stopped for this player, who may not have noticed. Their fire, missile and flare press
// nothing, on any screen, until all three have been left alone for a moment. Start always counts.
void controls_carry_over(Controls *controls, int player, PlayStop stop);
// For a screen that reads keys as letters, and so sees presses that are in no command.
void controls_keep_carrying(Controls *controls);
// The next press counts, whatever came before it.
void controls_stop_carrying(Controls *controls);
// A mouse that play has left somewhere points at nothing until it is moved, and a click is fire.
void controls_park_pointer(Controls *controls, bool parked);

static inline bool controls_are_carried(const Controls *controls)
{
    return controls->carried[0] || controls->carried[1];
}

static inline bool controls_pressed(const Controls *controls, Action action)
{
    return controls->pressed & ACTION_BIT(action);
}

static inline bool controls_confirm(const Controls *controls)
{
    return controls_pressed(controls, ACTION_FIRE) || controls_pressed(controls, ACTION_START);
}

static inline bool controls_back(const Controls *controls)
{
    return controls_pressed(controls, ACTION_MISSILE) || controls_pressed(controls, ACTION_PAUSE);
}

// True on the one tick when exactly these buttons have been held for `ticks`.
static inline bool controls_chord(const Controls *controls, uint16_t buttons, int ticks)
{
    return controls->held == buttons && controls->steady_ticks == ticks;
}
