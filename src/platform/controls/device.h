// One attached device and its own state. Keeping state a device, rather than an action, is what
// lets two keys share an action and lets an unplugged pad take its held buttons with it.
#pragma once

#include "platform/controls/axis.h"
#include "platform/controls/profile.h"
#include "platform/controls/touchpad.h"

enum {
    NO_SEAT = -1,
    // For a USB device's first report, or X's first repeat of a key that was already down.
    CATCH_UP_TICKS = SECONDS(1) / 10,
};

typedef struct Device {
    bool attached;
    Traits traits;
    DeviceRole role;
    Profile profile;
    DeviceId id;
    uint32_t arrival; // counts up with each device attached

    // The node whose seat it shares, as another part of one controller; otherwise NULL.
    struct Device *leader;
    int seat;     // the player whose pad or spinner it is, or NO_SEAT
    bool settled; // keeps that seat whatever else is plugged in
    bool used_by[PLAYER_COUNT];

    // While this is above 0, a press may only be news of a switch that was closed all along, and is
    // no coin. It falls by one a tick.
    int catch_up_ticks;
    ControlSet down;
    Axis axes[AXIS_COUNT];
    Touchpad touchpad;
    int knob_travel;   // counts since the spinner last made a RawPress
    bool was_typed_on; // a key was pressed that no arcade panel is wired to
    bool on_wasd;      // player 1 last moved with W A S D rather than the arrows
} Device;

static inline int device_seat(const Device *device)
{
    return device->leader ? device->leader->seat : device->seat;
}

// Its pointer, knob and mouse buttons are this player's unless they are bound.
static inline int device_player(const Device *device)
{
    return device_seat(device) == NO_SEAT ? 0 : device_seat(device);
}

// It says where it is on the screen, rather than how far it has moved.
static inline bool device_is_absolute(const Device *device)
{
    return device->role.motion == MOTION_TOUCH_SCREEN || device->role.motion == MOTION_ABSOLUTE;
}
