// What each control does until the owner binds it. Keys follow MAME, and so I-PAC wiring.
#pragma once

#include "platform/controls/device.h"

// An `action` of ACTION_COUNT is nothing. A `player` of NO_SEAT is a pad that is still waiting.
typedef struct {
    int player;
    Action action;
} Meaning;

Meaning default_meaning(const InputOptions *options, const Device *device, Control control);

// Linux's code for where the control is on a pad: by its mapping if it has one. 0 if nowhere.
Control default_position(const Device *device, Control control);
// Nothing says where its buttons are, so their order is a guess.
bool default_is_guessed(const Device *device);
// Whether a keyboard encoder for two players may have a button wired to this key.
bool default_is_wired(Control key);
