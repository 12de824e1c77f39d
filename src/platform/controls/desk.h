// Builds the editor's view of the keyboards and mice, a tick at a time.
#pragma once

#include "platform/controls/codes.h"
#include "platform/input.h"

// `down` is what is held on all devices together.
void desk_hold(Desk *desk, const ControlSet *down);
// For a press or an auto-repeat.
void desk_press(Desk *desk, Control control);
// Returns this tick's, and starts the next.
Desk desk_take(Desk *desk);
