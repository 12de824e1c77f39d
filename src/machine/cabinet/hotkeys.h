// Acts on the presses that are for the program: quit, power, volume, and binding an unknown pad.
#pragma once

#include "machine/machine.h"

// Before the screen's own step, which is skipped if this goes elsewhere.
Route hotkeys_step(Machine *machine);
void hotkeys_draw(const Machine *machine, Canvas *canvas);
