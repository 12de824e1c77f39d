// What the machine sends back to its controls: start lamps, the coin counter and rumble.
#pragma once

#include "app/app.h"

// After the screen's step.
void feedback_step(App *app);
Feedback feedback_now(const App *app);
