// The control panel's dealings with the program, as opposed to a game or a menu.
#pragma once

#include "machine/machine.h"

// Acts on the presses for quit, power, volume, and binding an unknown pad. It comes before the
// screen's own step, which is skipped if this goes elsewhere.
Route hotkeys_step(Machine *machine);
void hotkeys_draw(const Machine *machine, Canvas *canvas);

// Works the start lamps, the coin counter and rumble. It comes after the screen's step.
void feedback_step(Machine *machine);
Feedback feedback_now(const Machine *machine);
