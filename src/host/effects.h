// Carries out what the machine asks for (machine/requests.h), and hands it the results.
#pragma once

#include "host/host.h"

// After anything that may have changed the machine. It never blocks.
void effects_perform(Host *host);
// Gives the machine the text that the stage loader has read.
void effects_hand_over_stage(Host *host);
