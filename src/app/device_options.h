// Turns the settings in force into what the drivers and the presenter want to be told.
#pragma once

#include "app/app.h"

DisplayOptions display_options_for(const App *app);
InputOptions input_options_for(const App *app);
// False if the screen is too small or too large.
bool layout_for(const App *app, VideoMode screen, int panel_rotation, Layout *layout);
