// What each control does until the owner binds it. Keys follow MAME, and so I-PAC wiring.
#pragma once

#include "platform/controls/device.h"

// An `action` of ACTION_COUNT is nothing. A `player` of NO_SEAT is a pad that is still waiting.
typedef struct {
    int player;
    Action action;
} Meaning;

Meaning standard_meaning(const Device *device, Control control);
