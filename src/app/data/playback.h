// Fetches and checks one replay at a time, on the worker.
#pragma once

#include "game/replay.h"

typedef struct {
    const char *problem; // NULL if it can be played
    Replay replay;
    Setup setup;
} Playback;

// The last one fetched must no longer be in use.
void playback_fetch(const char *path);
// Ask once a tick. NULL until the worker has done.
Playback *playback_fetched(void);
