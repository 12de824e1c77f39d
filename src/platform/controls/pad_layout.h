// A mapping laid over one device: where on the standard pad each of its controls is.
#pragma once

#include "platform/controls/pad_mapping.h"

// A zeroed PadLayout places nothing.
typedef struct {
    Control controls[PAD_POSITION_COUNT]; // the device's own, by `pad_positions`; 0 if it has none
    bool is_whole;                        // it has every control that the mapping names
} PadLayout;

PadLayout pad_layout_make(const PadMapping *mapping, const Traits *traits);

// Linux's code for the place that this control has, or 0.
Control pad_layout_position(const PadLayout *layout, Control control);
// The device's control in that place, or 0.
Control pad_layout_control(const PadLayout *layout, Control position);
