// The makes and models that cannot be told by what they report. Pads go in assets/controllers.txt.
#pragma once

#include "platform/controls/traits.h"

typedef enum {
    KNOB_NONE,
    KNOB_ANY_AXIS, // it only looks like a mouse
    KNOB_WHEEL,    // beside a trackball
} Knob;

typedef enum {
    LETTERS_XBOX,
    LETTERS_NINTENDO,
    LETTERS_SONY,
} PadLetters;

// Arcade encoders share ids with pads, whose mappings would shuffle a panel's buttons.
bool known_encoder(const Traits *traits);
// Sticks and buttons that pose as a whole keyboard.
bool known_keyboard_encoder(const Traits *traits);
bool known_x_arcade(const Traits *traits);
Knob known_knob(const Traits *traits);
// What is printed on its face buttons.
PadLetters known_letters(const Traits *traits);
