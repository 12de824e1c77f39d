// The results card: how the game that has just ended went, and what to try for next.
#pragma once

#include "app/app.h"

enum {
    RESULTS_HEIGHT = 122 // pixels; in less, the card has one goal and not two
};

const char *results_title(const App *app);
// A box too short for both gives medals just won, and then the next goal.
void results_draw(const App *app, Rect box);
