// One axis of a stick, hat or trigger, scaled by its own range and given our own dead zone:
// drivers' "flat" values are often zero.
#pragma once

#include "core/vec.h"
#include "platform/controls/devices/capabilities.h"

typedef struct {
    int32_t rest;
    bool reported; // since the device was found
    int8_t side;   // -1, 0 or 1: the direction that it presses, as a button would
    int8_t lean;   // to +-STICK_FULL past the dead zone; always 0 for a hat or a switch
} Axis;

// It starts at rest whatever its value: until a device's first report, that is a meaningless zero.
// If it `may_be_trigger` and that value is at one end, it rests there.
Axis axis_start(const AxisRange *range, bool may_be_trigger);
void axis_move(Axis *axis, const AxisRange *range, int32_t value, int dead_zone_percent);
// The middle of the step that it is on, from 0 to FIXED_ONE.
Fixed axis_place(const AxisRange *range);
