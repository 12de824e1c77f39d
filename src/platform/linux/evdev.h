// Controls on the console: every node in /dev/input, read through libevdev as it comes and goes.
#pragma once

#include "platform/input.h"

extern const InputDriver evdev_input;

// Whether the next poll would find something. It takes nothing.
bool evdev_has_events(void);
