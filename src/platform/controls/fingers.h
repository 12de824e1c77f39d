// The fingers on a touch screen, between two ticks.
#pragma once

#include "core/vec.h"
#include "platform/input.h"

typedef struct {
    bool down, landed;
    Vec place; // 0 to FIXED_ONE across and down the glass
} Finger;

// A zeroed Fingers has none down.
typedef struct {
    Finger slots[TOUCHES_MAX];
} Fingers;

void fingers_set_down(Fingers *fingers, int slot, bool down);
void fingers_lift_all(Fingers *fingers);
// Once a tick.
void fingers_take(Fingers *fingers, const InputOptions *options, Touch touches[TOUCHES_MAX]);
