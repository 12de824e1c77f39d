// A touchpad reports where fingers are. This makes a mouse of it: strokes move, and taps click.
#pragma once

#include "platform/controls/devices/capabilities.h"

// A zeroed Touchpad has no finger on it.
typedef struct {
    bool tracking[2]; // the finger has a known X, Y
    bool touching;
    int fingers, most_fingers; // beyond the first: now, and since it landed
    bool may_be_tap;
    int landed_tick, travel;
    Control clicking; // the button that the pad's own switch stands for, while it is down
} Touchpad;

// Takes a touch or finger-count key. Returns the mouse button that a tap has just meant, or 0.
Control touchpad_finger(Touchpad *pad, int code, bool down, int tick);
// The mouse button for the pad's own switch: with two fingers the right, with three the middle.
Control touchpad_click(Touchpad *pad, bool down);
// How far a mouse would have counted, as `axis` goes between these values.
int touchpad_move(Touchpad *pad, const Capabilities *caps, int axis, int32_t from, int32_t to);
