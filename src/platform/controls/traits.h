// What a device says it can do, and the part that this suits it for. No list of makes and models
// is involved here: profile.h adds what is known of particular ones.
#pragma once

#include "platform/controls/codes.h"
#include "platform/input.h"

// An axis that the device lacks is all zero.
typedef struct {
    int32_t minimum, maximum, value;
} AxisRange;

enum {
    GUID_BYTES = 16
};

typedef struct {
    char name[INPUT_NAME_MAX];
    char place[INPUT_NAME_MAX]; // its socket, or over Bluetooth its address
    uint32_t model;             // vendor << 16 | product
    uint8_t guid[GUID_BYTES];   // SDL's, by which mappings know it
    ControlSet keys, held;      // keys and buttons that it has, and those down when it was found
    AxisRange axes[AXIS_COUNT];
    uint32_t empty_axes;   // bits of those declared with no range, which SDL still numbers
    uint32_t precise_axes; // and of those with a fuzz, flat or resolution
    bool moves_x, moves_y, has_dial; // relative motion
    bool is_direct;                  // lies over the screen
    bool is_sensor, is_tv_remote;
    bool is_built_in, is_wireless;
    bool is_multitouch; // the driver calls `panel_touch`
    bool is_positioned; // the driver has already put its buttons by position
} Traits;

typedef enum {
    MOTION_NONE,
    MOTION_MOUSE, // or trackball
    MOTION_SPINNER,
    MOTION_TOUCHPAD,
    MOTION_TOUCH_SCREEN,
    MOTION_ABSOLUTE, // a tablet, a light gun, a virtual machine's or a window's pointer
} Motion;

typedef enum {
    STICK_NONE,
    STICK_PAD,     // buttons named by position
    STICK_ENCODER, // buttons known only by number
    STICK_TWIN,    // an encoder with both players on one node
} Stick;

// One node can be all three, such as a keyboard with a touchpad and a thumb stick.
typedef struct {
    bool keyboard;
    Motion motion;
    Stick stick;
    const char *refusal; // why it is none of them, or NULL
} DeviceRole;

// Saved bindings know a device by this, among other things, so refinements go in profile.c.
DeviceRole traits_role(const Traits *traits);

// Counts from 1 through the buttons that have no name; 0 for any other control.
int traits_button_number(const Traits *traits, Control control);
int traits_button_count(const Traits *traits);
// The kernel deals a HID device's buttons codes in order. In older kernels
// they run on past the joystick's or the pad's into codes that mean something else.
bool traits_buttons_run_on(const Traits *traits);
// Both players' sticks and buttons on one node.
bool traits_are_twin(const Traits *traits);

static inline bool traits_has_key(const Traits *traits, int code)
{
    return control_set_has(&traits->keys, code);
}

static inline bool traits_has_axis(const Traits *traits, int axis)
{
    return traits->axes[axis].maximum > traits->axes[axis].minimum;
}
