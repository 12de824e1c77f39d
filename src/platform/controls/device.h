// One attached device and its own state. Keeping state a device, rather than an action, is what
// lets two keys share an action and lets an unplugged pad take its held buttons with it.
#pragma once

#include "platform/controls/axis.h"

enum {
    NO_SEAT = -1
};

typedef struct {
    bool attached;
    Traits traits;
    Role role;
    DeviceId id;
    uint32_t arrival; // counts up with each device attached

    int seat;     // the player whose pad or spinner it is, or NO_SEAT
    bool settled; // keeps that seat whatever else is plugged in
    bool used_by[PLAYER_COUNT];

    ControlSet down;
    Axis axes[AXIS_COUNT];
    bool tracking[2]; // a touchpad's finger has a known X, Y
    int knob_travel;  // counts since the spinner last made a RawPress
} Device;

// Its pointer, knob and mouse buttons are this player's unless they are bound.
static inline int device_player(const Device *device)
{
    return device->seat == NO_SEAT ? 0 : device->seat;
}
