// Colours, and the one rule by which anything is laid over the canvas:
//
//     result = paint + under * (1 - paint's alpha), stopping at white
//
// A paint's colour is already multiplied by its opacity ("premultiplied"). So alpha 255 covers
// what is under it, less lets some through, and a colour with alpha 0 only adds light.
#pragma once

#include <stdint.h>

typedef uint32_t Colour; // 0xRRGGBB

typedef struct {
    uint32_t argb;
} Paint;

enum {
    COLOUR_BLACK = 0x000000,
    COLOUR_WHITE = 0xffffff,
    OPAQUE = 255, // opacities run from 0 to this; others are clamped
};

#define ALPHA_BITS 0xff000000U

static inline Paint paint_solid(Colour colour)
{
    return (Paint){colour | ALPHA_BITS};
}

Paint paint_alpha(Colour colour, int opacity);
Paint paint_additive(Colour colour, int opacity);

// `amount` runs from 0, all `from`, to 255, all `to`.
Colour colour_mix(Colour from, Colour to, int amount);
