// What to call a control in a hint: its name on the device that the player has in their hands.
#pragma once

#include "platform/input.h"
#include "view/view.h"

typedef struct Machine Machine;

typedef struct {
    bool typed_on;                          // a keyboard has given a letter, or Enter
    char keys[PLAYER_COUNT][5];             // the four that move, such as "WASD"
    char invitation[CONTROL_NAME_MAX + 16]; // for whoever could join the game
} ControlNames;

// Once a tick.
void control_names_step(Machine *machine);

// In a kiosk, a keyboard that nobody has typed on is taken for a panel wired to one.
DeviceKind control_device(const Machine *machine, int player);
// For a menu. In capitals, and never empty.
const char *control_name(const Machine *machine, int player, Action action);
// The same for the game that is running, where fingers and the wheel have uses of their own.
const char *control_name_in_game(const Machine *machine, int player, Action action);
// What leaves a menu; empty for a pointer, which has a row to click.
const char *control_back_name(const Machine *machine);
// For all four directions, such as "ARROWS". NULL for a panel's stick.
const char *control_stick_name(const Machine *machine, int player);
// Fills in the hints' names, and what an invitation would say.
void control_names_for_view(const Machine *machine, ViewOptions *options);
