// Touch calibration: where on the glass a finger is, given what the device reports. It is
// libinput's matrix of six numbers, so it covers swapped and mirrored axes too:
//
//     x = a * raw x + b * raw y + c        y = d * raw x + e * raw y + f
//
// Places run from 0 to FIXED_ONE across and down the video mode, whichever way the picture is
// turned.
#pragma once

#include "core/vec.h"

#include <stdbool.h>

enum {
    CALIBRATION_POINTS = 3,
    CALIBRATION_TEXT_MAX = 64,
};

// A zeroed Calibration changes nothing.
typedef struct {
    Fixed rows[2][3];
} Calibration;

Vec calibration_apply(const Calibration *calibration, Vec raw);
// Finds the one that takes each raw place to its true one. False if they are too nearly in line.
bool calibration_solve(Calibration *calibration, const Vec raw[CALIBRATION_POINTS],
                       const Vec wanted[CALIBRATION_POINTS]);

// Six decimals from -8 to 8, such as "0 1 0 -1 0 1". False too if touch would be of no use with
// them.
bool calibration_parse(const char *text, Calibration *calibration);
void calibration_format(const Calibration *calibration, char text[CALIBRATION_TEXT_MAX]);
