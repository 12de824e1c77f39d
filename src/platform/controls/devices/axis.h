// One axis of a stick, hat, trigger or pedal. Drivers say little that can be trusted about these,
// so the dead zone is our own, and where an axis rests and how far it reaches are learnt from use.
#pragma once

#include "core/vec.h"
#include "platform/controls/devices/capabilities.h"

// What an axis may be, going by its code and range.
typedef enum {
    AXIS_STICK,
    AXIS_TRIGGER, // if it is found at one end, its travel counts from there
    AXIS_PEDAL,   // it is in a stick's place, but is not the twin of that stick's other axis
} AxisKind;

// Positions are from -STICK_FULL to STICK_FULL about `centre`.
typedef struct {
    AxisKind kind;
    int32_t centre;
    bool reported;   // since the device was found
    int8_t position; // now
    int8_t rest;     // between here and the centre it says nothing
    int8_t reach[2]; // the furthest that it has gone, down and up
    int8_t still_at;
    int still_ticks;

    int8_t side; // -1, 0 or 1: the direction that it presses, as a button would
    int8_t lean; // to +-STICK_FULL past the dead zone; always 0 for a hat or a switch
} Axis;

// It starts at rest, whatever its value.
Axis axis_start(const AxisRange *range, AxisKind kind);
// Call before `range->value` is changed to `value`.
void axis_move(Axis *axis, const AxisRange *range, int32_t value, int dead_zone_percent);
// Once a tick. It may end a lean, or the press of a worn stick that has not sprung all the way
// back.
void axis_learn_rest(Axis *axis);
// The middle of the step that it is on, from 0 to FIXED_ONE.
Fixed axis_place(const AxisRange *range);

static inline bool axis_is_analogue(const AxisRange *range)
{
    return (int64_t)range->maximum - range->minimum > 2;
}
