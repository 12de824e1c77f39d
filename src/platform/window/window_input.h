// Controls on a desktop: SDL's keys, mouse and pads. It takes only their events from SDL's queue.
#pragma once

#include "platform/input.h"

extern const InputDriver window_input;
