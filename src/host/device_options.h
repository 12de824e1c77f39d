// Turns the settings in force into what the drivers and the presenter want to be told.
#pragma once

#include "host/host.h"

DisplayOptions display_options_for(const Host *host);
InputOptions input_options_for(const Host *host);
// False if the screen is too small or too large.
bool layout_for(const Host *host, VideoMode screen, int panel_rotation, Layout *layout);
