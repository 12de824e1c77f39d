// What the computer says about itself.
#pragma once

#include <stdbool.h>

enum {
    BOARD_MODEL_MAX = 64
};

typedef struct {
    char model[BOARD_MODEL_MAX]; // empty if unknown
    bool has_thermometer;
    int degrees_celsius;
    bool watches_voltage; // only a Pi does
    bool under_voltage;   // in the last two seconds or so
    int megahertz;        // the processor's clock now; 0 if unknown
} Board;

// A sensor may be slow to answer, so this is for the worker.
void board_read(Board *board);
