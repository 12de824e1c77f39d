// Acts on the presses that are for the program: quit, power, volume, and binding an unknown pad.
#pragma once

#include "app/app.h"

// Before the screen's own step, which is skipped if this goes elsewhere.
Route hotkeys_step(App *app);
void hotkeys_draw(const App *app);
