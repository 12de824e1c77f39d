// The results card: how the game that has just ended went, and what to try for next.
#pragma once

#include "machine/machine.h"

enum {
    RESULTS_HEIGHT = 122 // pixels; in less, the card has one goal and not two
};

const char *results_title(const Machine *machine);
// A box too short for both gives medals just won, and then the next goal.
void results_draw(const Machine *machine, Canvas *canvas, Rect box);
