// The attached devices. Each keeps its own state, which is what lets two keys share an action and
// lets an unplugged pad take its held buttons with it.
#pragma once

#include "platform/controls/devices/axis.h"
#include "platform/controls/devices/touchpad.h"
#include "platform/controls/mappings/mappings.h"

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

// Quirks: the makes that cannot be told by what they report. Pads go in assets/controllers.txt.

// Arcade encoders share ids with pads, whose mappings would shuffle a panel's buttons.
bool quirk_is_encoder(const Capabilities *caps);
// Sticks and buttons that pose as a whole keyboard.
bool quirk_is_keyboard_encoder(const Capabilities *caps);
bool quirk_is_x_arcade(const Capabilities *caps);
Knob quirk_knob(const Capabilities *caps);
// What is printed on a pad's face buttons.
PadLetters quirk_letters(const Capabilities *caps);

// All that is worked out about a device when it arrives, from its mapping and its make.
typedef struct {
    MappingOrigin origin; // of its layout
    PadLayout layout;
    PadLetters letters;
    Knob knob;
    bool is_keyboard_encoder; // its keys are an arcade panel's
    bool is_x_arcade;
    bool is_arcade_board;  // known to be one, so its buttons are numbered as they are wired
    bool has_misfit;       // the user has a mapping for it that does not fit
    Control fallback_fire; // on a pad that would otherwise have no fire button; or 0
} DeviceProfile;

// Fills in `profile`, and returns the device's role.
DeviceRole profile_make(DeviceProfile *profile, const Capabilities *caps);

enum {
    NO_SEAT = -1,
    SEAT_IDLE_TICKS = SECONDS(15), // after which a pad is taken to have been put down
    // For a USB device's first report, or X's first repeat of a key that was already down.
    CATCH_UP_TICKS = SECONDS(1) / 10,
};

typedef struct Device {
    bool attached;
    Capabilities caps;
    DeviceRole role;
    DeviceProfile profile;
    DeviceId id;
    uint32_t arrival; // counts up with each device attached

    // The node whose seat it shares, as another part of one controller; otherwise NULL.
    struct Device *parent;
    int seat;       // the player whose pad or spinner it is, or NO_SEAT
    bool settled;   // keeps that seat whatever else is plugged in
    int side;       // the seat that is its own, as one of a cabinet's two sticks; or NO_SEAT
    bool played;    // in its present seat
    int idle_ticks; // since then, up to SEAT_IDLE_TICKS
    bool used_by[PLAYER_COUNT];

    // While this is above 0, a press may only be news of a switch that was closed all along, and is
    // no coin. It falls by one a tick.
    int catch_up_ticks;
    ControlSet down;
    ControlSet unmoved; // those that were down when it was found, and still are
    Axis axes[AXIS_COUNT];
    Touchpad touchpad;
    int knob_travel;   // counts since the spinner last made a RawPress
    bool was_typed_on; // a key was pressed that no arcade panel is wired to
    bool on_wasd;      // player 1 last moved with W A S D rather than the arrows
} Device;

// The node that stands for the whole controller.
static inline Device *device_root(Device *device)
{
    return device->parent ? device->parent : device;
}

// Nothing says where its buttons are, so their order is a guess.
static inline bool device_is_guessed(const Device *device)
{
    Stick stick = device->role.stick;
    return !device->profile.origin &&
           (stick == STICK_ENCODER || (stick == STICK_PAD && caps_are_sequential(&device->caps)));
}

static inline int device_seat(const Device *device)
{
    return device->parent ? device->parent->seat : device->seat;
}

// The player who has the device's pointer, knob and mouse buttons, unless they are bound.
static inline int device_player(const Device *device)
{
    return device_seat(device) == NO_SEAT ? 0 : device_seat(device);
}

// Whether the device reports a place on the screen, rather than how far it has moved.
static inline bool device_is_absolute(const Device *device)
{
    return device->role.motion == MOTION_TOUCH_SCREEN || device->role.motion == MOTION_ABSOLUTE;
}

typedef enum {
    ROW_PADS,
    ROW_SPINNERS,
    ROW_COUNT,
} SeatRow;

// A zeroed DeviceList is empty.
typedef struct {
    Device devices[INPUT_DEVICES_MAX];
    uint32_t arrivals;
    DeviceId left_by[ROW_COUNT][PLAYER_COUNT]; // so that a pad plugged back in finds its seat
} DeviceList;

#define FOR_EACH_DEVICE(device, list)                                                              \
    for (Device * (device) = (list)->devices; (device) < (list)->devices + INPUT_DEVICES_MAX;      \
         (device)++)                                                                               \
        if ((device)->attached)

// NULL when full. The device has no seat yet.
Device *device_list_add(DeviceList *list, const Capabilities *caps);
void device_list_remove(DeviceList *list, Device *device);
// Why the device is left alone, or NULL.
const char *device_refusal(const DeviceList *list, const Device *device);

// Seats say which pad is whose. Spinners have seats of their own, given out in the same way.

// Call once the device is attached.
void seats_attach(DeviceList *list, Device *device, bool kiosk);
// Call once it no longer is.
void seats_detach(DeviceList *list, const Device *device);
// Somebody has pressed something on the device, whose bindings may be for one player or NO_SEAT.
// Returns whether any seat has changed hands.
bool seats_claim(DeviceList *list, Device *device, int bound_player, bool two_players);
