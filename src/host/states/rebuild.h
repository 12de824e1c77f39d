// Loads a save state that another release made, by playing its game again from the start.
#pragma once

#include "host/host.h"
#include "host/states/save_state.h"

// The game is found paused. Returns what is wrong with the state, having changed nothing, or NULL.
const char *rebuild_game(Host *host, const SaveState *state);
