// What the machine sends back to its controls: start lamps, the coin counter and rumble.
#pragma once

#include "machine/machine.h"

// After the screen's step.
void feedback_step(Machine *machine);
Feedback feedback_now(const Machine *machine);
