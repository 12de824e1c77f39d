// Colours as people with each kind of colour blindness see them.
#pragma once

#include "gfx/paint.h"

typedef enum {
    VISION_FULL,
    VISION_PROTANOPIA,
    VISION_DEUTERANOPIA,
    VISION_TRITANOPIA,
    VISION_COUNT,
} Vision;

extern const char *const vision_names[VISION_COUNT];

Colour vision_see(Vision vision, Colour colour);
// CIE 1976: 2 can just be noticed, and black is 100 from white.
double vision_difference(Colour a, Colour b);
