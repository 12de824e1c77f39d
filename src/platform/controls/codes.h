// The numbers that name keys, buttons and axes. They are Linux's, which never change, so evdev
// events need no translating and saved bindings stay good. The window translates SDL's.
#pragma once

#include "platform/bindings.h"

enum {
    CODE_ESCAPE = 1,
    CODE_1 = 2,
    CODE_2 = 3,
    CODE_3 = 4,
    CODE_4 = 5,
    CODE_5 = 6,
    CODE_6 = 7,
    CODE_7 = 8,
    CODE_8 = 9,
    CODE_9 = 10,
    CODE_TAB = 15,
    CODE_Q = 16,
    CODE_W = 17,
    CODE_R = 19,
    CODE_I = 23,
    CODE_O = 24,
    CODE_P = 25,
    CODE_ENTER = 28,
    CODE_LEFT_CTRL = 29,
    CODE_A = 30,
    CODE_S = 31,
    CODE_D = 32,
    CODE_F = 33,
    CODE_G = 34,
    CODE_H = 35,
    CODE_J = 36,
    CODE_K = 37,
    CODE_L = 38,
    CODE_LEFT_SHIFT = 42,
    CODE_Z = 44,
    CODE_X = 45,
    CODE_C = 46,
    CODE_V = 47,
    CODE_M = 50,
    CODE_COMMA = 51,
    CODE_DOT = 52,
    CODE_SLASH = 53,
    CODE_RIGHT_SHIFT = 54,
    CODE_LEFT_ALT = 56,
    CODE_SPACE = 57,
    CODE_F2 = 60,
    CODE_F3 = 61,
    CODE_F4 = 62,
    CODE_KEYPAD_8 = 72,
    CODE_KEYPAD_4 = 75,
    CODE_KEYPAD_6 = 77,
    CODE_KEYPAD_2 = 80,
    CODE_KEYPAD_ENTER = 96,
    CODE_RIGHT_CTRL = 97,
    CODE_RIGHT_ALT = 100,
    CODE_UP = 103,
    CODE_LEFT = 105,
    CODE_RIGHT = 106,
    CODE_DOWN = 108,
    CODE_DELETE = 111, // the last key of a plain keyboard
    CODE_VOLUME_DOWN = 114,
    CODE_VOLUME_UP = 115,
    CODE_POWER = 116,
    CODE_MENU = 139,
    CODE_BACK = 158,
    CODE_HOME_PAGE = 172,

    CODE_MISC_FIRST = 0x100,
    CODE_MISC_LAST = 0x10f,
    CODE_MOUSE_LEFT = 0x110,
    CODE_MOUSE_RIGHT,
    CODE_MOUSE_MIDDLE,
    CODE_JOYSTICK_FIRST = 0x120,
    CODE_JOYSTICK_LAST = 0x12f,
    CODE_PAD_SOUTH = 0x130,
    CODE_PAD_EAST,
    CODE_PAD_C,
    CODE_PAD_NORTH,
    CODE_PAD_WEST,
    CODE_PAD_Z,
    CODE_PAD_L1,
    CODE_PAD_R1,
    CODE_PAD_L2,
    CODE_PAD_R2,
    CODE_PAD_SELECT,
    CODE_PAD_START,
    CODE_PAD_GUIDE,
    CODE_PAD_L3,
    CODE_PAD_R3,
    CODE_TOOL_PEN = 0x140,
    CODE_TOOL_FINGER = 0x145,
    CODE_TOUCH = 0x14a,
    CODE_TOOL_TWO_FINGERS = 0x14d,
    CODE_TOOL_THREE_FINGERS = 0x14e,
    CODE_TOOL_LAST = 0x14f,
    CODE_NEXT = 0x197,     // a Wii controller's plus
    CODE_PREVIOUS = 0x19c, // and minus
    CODE_DPAD_UP = 0x220,
    CODE_DPAD_DOWN,
    CODE_DPAD_LEFT,
    CODE_DPAD_RIGHT,
    CODE_EXTRA_FIRST = 0x2c0, // where a joystick's buttons go on after the sixteenth
    CODE_EXTRA_LAST = 0x2e7,
    CODE_COUNT = 0x300,
};

enum {
    AXIS_X,
    AXIS_Y,
    AXIS_Z,
    AXIS_RX,
    AXIS_RY,
    AXIS_RZ,
    AXIS_GAS = 9,
    AXIS_HAT_X = 16,
    AXIS_HAT_Y,
    AXIS_COUNT = 24, // pressure, tilt and multitouch follow, and are of no use here
};

// A Control is a key's or button's code, or one of these.
enum {
    CONTROL_AXES = CODE_COUNT, // two an axis: towards its minimum, then its maximum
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
    return control >= CODE_MOUSE_LEFT && control <= CODE_MOUSE_MIDDLE;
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
