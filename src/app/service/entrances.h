// The ways into the service menu, and the way back from settings that lock one out.
#pragma once

#include "app/app.h"

// The service button and the two chords. True if the service menu is asked for.
bool service_step_entrances(App *app, bool in_game);
// True on the tick when the service chord has been held long enough. In a game it only pauses.
bool service_chord_held(const App *app);
