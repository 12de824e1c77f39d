// What controls are called, and what keys type. Both follow the US layout, as the codes do.
#pragma once

#include "platform/controls/traits.h"

void names_control(const Traits *traits, Control control, char name[CONTROL_NAME_MAX]);
// A Keystroke's `key`, or 0 if the control types nothing.
uint8_t names_typed(Control control, bool shifted);
// The control of that name in any letter case, or 0. "button 3" gives CONTROL_BUTTON(3).
Control names_find(const char *text);
