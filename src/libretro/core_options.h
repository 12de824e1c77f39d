// The front end's menu of core options: the shape of the screen, and some of our settings.
#pragma once

#include "machine/data/settings.h"

void core_options_declare(void);
// An option that is not at its default counts as a flag on the command line would.
void core_options_apply(Settings *settings);
VideoMode core_options_screen(void);
