// All that is worked out about a device when it arrives: its traits, then its mapping and make.
#pragma once

#include "platform/controls/known_devices.h"
#include "platform/controls/pad_layout.h"
#include "platform/controls/pad_mappings.h"

typedef struct {
    MappingOrigin origin; // of its layout
    PadLayout layout;
    PadLetters letters;
    Knob knob;
    bool is_keyboard_encoder; // its keys are an arcade panel's
    bool is_x_arcade;
} Profile;

// Returns the part that it plays. `profile` may be thrown away, to learn only that.
DeviceRole profile_make(Profile *profile, const Traits *traits);
