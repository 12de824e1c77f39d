// Playing by touch, as player 1. A finger on a button works it, and any other finger flies the
// ship.
//
// Where the ship goes where it is told, the finger drags it from wherever it landed, so it need
// never be over the ship. Where the ship steers, it turns to the finger. The Range's dot goes
// under it.
#pragma once

#include "game/engine/world.h"
#include "gfx/canvas.h"
#include "platform/input.h"

typedef struct Machine Machine;

typedef struct {
    bool live;     // it landed during play
    Action button; // that it landed on, or ACTION_COUNT
    int ticks;
    Point at;
} PlayingFinger;

typedef struct {
    bool in_use; // so the buttons are on show
    PlayingFinger fingers[TOUCHES_MAX];
    int pilot;  // the finger that flies, from 1; or 0
    Point goal; // on the field
    // A tap on FIRE leaves the gun on until the next, which frees the finger for something else.
    bool gun_latched, gun_was_latched;
    bool venting; // a finger on FIRE is only interrupting a gun that stays on
    Command command;
} TouchState;

// Whether fingers are to be read here, rather than act as a mouse.
bool touch_play_takes_fingers(const Machine *machine);
// On the way into a game, or back to it.
void touch_play_enter(Machine *machine);
// Once a tick of play. True if the pause button was touched or clicked.
bool touch_play_step(Machine *machine);
// Adds the fingers to player 1's command, whose pointer is on the field.
void touch_play_apply(const Machine *machine, Command *command);
void touch_play_draw(const Machine *machine, Canvas *canvas);

// Whether player 1's gun fires with nothing held: by auto-fire, or after a tap on FIRE.
bool touch_play_gun_stays_on(const Machine *machine);

// On the canvas; empty if this game has no such button.
Rect touch_play_button(const Machine *machine, Action action);
// What the buttons under the thumb take up; empty while they are not on show.
Rect touch_play_cover(const Machine *machine);
// What is written on it.
const char *touch_play_label(Action action);
