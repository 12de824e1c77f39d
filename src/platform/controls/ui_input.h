// Builds the UiInput, a tick at a time.
#pragma once

#include "platform/controls/codes.h"
#include "platform/input.h"

// `down` is what is held on all devices together.
void ui_input_hold(UiInput *ui, const ControlSet *down);
// For a press or an auto-repeat.
void ui_input_press(UiInput *ui, Control control, bool is_text);
// Returns this tick's, and starts the next.
UiInput ui_input_take(UiInput *ui);
