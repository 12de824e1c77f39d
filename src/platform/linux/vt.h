// The virtual terminal under the game: keeping its text off the screen, and taking turns with the
// other terminals.
//
// The keyboard mode is left alone on purpose. K_OFF would outlive `kill -9` and leave a dead
// keyboard, whereas the input driver's grab ends with the process.
#pragma once

#include "platform/controls/actions/keymap.h"

#include <stdbool.h>

// Takes the terminal that the game was started on or, from ssh or a service, the one on show.
// If neither may be opened the game runs without, and the calls below do nothing.
void vt_take(void);
// Puts the text console back. Safe in a signal handler, and when nothing was taken.
void vt_give_back(void);

// The console's keyboard layout. It is empty if no terminal may be opened. It needs no `vt_take`.
Keymap vt_keymap(void);

// The kernel asks before it switches away, and waits for the answer. Call once a frame.
bool vt_switch_is_requested(void);
void vt_answer_switch(bool allow);

// False while another terminal is on show: the screen and the controls are then not ours.
bool vt_is_active(void);
// What Ctrl+Alt+Fn would do, if the keyboard were not grabbed.
void vt_switch_to(int number);
