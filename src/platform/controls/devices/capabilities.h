// What a device says that it can do, and the role that this suits it for. No list of makes and
// models is involved here: device.h adds what is known of particular ones.
//
// Keys, buttons and axes have Linux's numbers, which never change, so evdev events need no
// translating and stored bindings stay good. The other drivers translate their own.
#pragma once

#include "platform/input.h"

#include <linux/input-event-codes.h>

enum {
    KEYBOARD_LAST = KEY_DELETE, // of a plain keyboard's keys
    AXIS_COUNT = ABS_PRESSURE,  // pressure, tilt and multitouch follow, and are of no use here
};

_Static_assert(KEY_CNT == 0x300, "stored bindings number their axes from here");

// A Control is a key's or button's code, or one of these.
enum {
    CONTROL_AXES = KEY_CNT, // two an axis: towards its minimum, then its maximum
    CONTROL_KNOB = CONTROL_AXES + 2 * AXIS_COUNT,
    CONTROL_COUNT,
    // Only the settings file names these.
    CONTROL_MOUSE_X = CONTROL_COUNT,
    CONTROL_MOUSE_Y,
    CONTROL_WHEEL,
    BUTTON_NUMBER_MAX = 99,
};

#define CONTROL_BUTTON(number) ((Control)(CONTROL_WHEEL + (number)))
#define CONTROL_LOW(axis) ((Control)(CONTROL_AXES + 2 * (axis)))
#define CONTROL_HIGH(axis) ((Control)(CONTROL_LOW(axis) + 1))

static inline bool control_is_click(int control)
{
    return control >= BTN_LEFT && control <= BTN_MIDDLE;
}

typedef struct {
    uint32_t words[(CONTROL_COUNT + 31) / 32];
} ControlSet;

static inline bool control_set_has(const ControlSet *set, int control)
{
    return set->words[control / 32] >> (control % 32) & 1;
}

static inline void control_set_put(ControlSet *set, int control, bool present)
{
    uint32_t bit = UINT32_C(1) << (control % 32);
    set->words[control / 32] = (set->words[control / 32] & ~bit) | (present ? bit : 0);
}

// How many of `first` to `last`, both included, are in the set.
static inline int control_set_count(const ControlSet *set, int first, int last)
{
    int count = 0;
    for (int control = first; control <= last; control++)
        count += control_set_has(set, control);
    return count;
}

// An axis that the device lacks is all zero.
typedef struct {
    int32_t minimum, maximum, value;
} AxisRange;

enum {
    GUID_BYTES = 16
};

typedef struct {
    char name[INPUT_NAME_MAX];
    char location[INPUT_NAME_MAX]; // its socket, or over Bluetooth its address
    uint32_t model;                // vendor << 16 | product
    uint8_t guid[GUID_BYTES];      // SDL's, by which mappings know it
    ControlSet keys, held;         // keys and buttons that it has, and those down when it was found
    AxisRange axes[AXIS_COUNT];
    uint32_t empty_axes;   // bits of those declared with no range, which SDL still numbers
    uint32_t precise_axes; // and of those with a fuzz, flat or resolution
    bool moves_x, moves_y, has_dial; // relative motion
    bool is_direct;                  // lies over the screen
    bool is_sensor, is_tv_remote;
    bool is_built_in, is_wireless;
    bool has_fixed_port; // a front end has chosen its player, and `location` sorts by that
    bool is_calibrated;  // a desktop has already put its pointer in the right place
    bool is_multitouch;  // the driver calls `panel_touch`
    bool is_premapped;   // the driver has already put its buttons by position
} Capabilities;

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

// Saved bindings know a device by this, among other things, so refinements belong in profile.c.
DeviceRole caps_role(const Capabilities *caps);

// Counts from 1 through the buttons that have no name; 0 for any other control.
int caps_button_number(const Capabilities *caps, Control control);
int caps_button_count(const Capabilities *caps);
// The kernel gives a HID device's buttons consecutive codes. In older kernels they overflow the
// joystick's or the pad's range into codes that mean something else.
bool caps_buttons_overflow(const Capabilities *caps);
// An encoder that calls itself a gamepad gets the pad's codes in order, whatever its buttons are.
bool caps_are_sequential(const Capabilities *caps);
bool caps_have_buttons(const Capabilities *caps);
// Whether it has a key for every letter, as no pad or small panel does.
bool caps_have_letters(const Capabilities *caps);
// Whether one node carries both players' sticks and buttons.
bool caps_are_twin(const Capabilities *caps);

static inline bool caps_has_key(const Capabilities *caps, int code)
{
    return control_set_has(&caps->keys, code);
}

static inline bool caps_has_axis(const Capabilities *caps, int axis)
{
    return caps->axes[axis].maximum > caps->axes[axis].minimum;
}
