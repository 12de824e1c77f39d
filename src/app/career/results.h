// The results card: how the game that has just ended went, and what to try for next.
#pragma once

#include "app/app.h"

enum {
    RESULTS_HEIGHT = 122 // pixels
};

const char *results_title(const App *app);
// From the top of `box`.
void results_draw(const App *app, Rect box);
