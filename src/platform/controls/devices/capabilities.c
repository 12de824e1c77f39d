// What a device is taken for, by what it reports. One node can be several of these.
//
//   the accelerometer property, or the HDMI-CEC bus        not used
//   any key of a plain keyboard                            a keyboard
//   the same, without all 26 letters                       a keyboard encoder
//   relative X and Y                                       a mouse or trackball
//   one relative axis, or a dial                           a spinner
//   absolute X and Y, and is direct or senses only touch   a touch screen, turned with the picture
//   absolute X and Y, and a pen or mouse buttons           an absolute pointer, turned likewise
//   absolute X and Y, and finger tracking                  a touchpad, unless it is part of a pad
//   pad buttons                                            a pad
//   joystick buttons, a stick or a hat                     an encoder
//   just X, Y, Z and RX, and 20 or more numbered buttons   an encoder for two
//
// On the last, Z, RX and the later half of the buttons are player 2's. That is inferred from how
// the kernel numbers repeated axes.
#include "platform/controls/devices/capabilities.h"

enum {
    TWIN_BUTTONS_MIN = 20
};

static bool has_all(const Capabilities *caps, int first, int last)
{
    return control_set_count(&caps->keys, first, last) == last - first + 1;
}

bool caps_buttons_overflow(const Capabilities *caps)
{
    return caps_has_key(caps, BTN_SOUTH) &&
           (has_all(caps, BTN_JOYSTICK, BTN_C) || has_all(caps, BTN_SOUTH, BTN_TOOL_PEN));
}

// Real pads lack a C. Android's layout has one, but also a gas pedal.
bool caps_are_sequential(const Capabilities *caps)
{
    return caps_has_key(caps, BTN_C) && !caps_has_axis(caps, ABS_GAS);
}

bool caps_have_buttons(const Capabilities *caps)
{
    return control_set_count(&caps->keys, BTN_MISC, KEY_MAX) > 0;
}

bool caps_have_letters(const Capabilities *caps)
{
    return has_all(caps, KEY_Q, KEY_P) && has_all(caps, KEY_A, KEY_L) &&
           has_all(caps, KEY_Z, KEY_M);
}

int caps_button_number(const Capabilities *caps, Control control)
{
    if (control < BTN_MISC || control > BTN_TRIGGER_HAPPY40)
        return 0;
    const struct {
        int first, last;
    } numbered[] = {
        {BTN_MISC, BTN_MOUSE - 1},
        {BTN_JOYSTICK, caps_buttons_overflow(caps) ? BTN_TOOL_QUADTAP : BTN_DEAD},
        {BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY40},
    };
    int before = 0;
    for (int i = 0; i < COUNT_OF(numbered); i++) {
        if (control >= numbered[i].first && control <= numbered[i].last)
            return before + control_set_count(&caps->keys, numbered[i].first, control);
        before += control_set_count(&caps->keys, numbered[i].first, numbered[i].last);
    }
    return 0;
}

int caps_button_count(const Capabilities *caps)
{
    return caps_button_number(caps, BTN_TRIGGER_HAPPY40);
}

static bool has_plane(const Capabilities *caps)
{
    return caps_has_axis(caps, ABS_X) && caps_has_axis(caps, ABS_Y);
}

static bool has_pad_buttons(const Capabilities *caps)
{
    return control_set_count(&caps->keys, BTN_SOUTH, BTN_THUMBR) ||
           control_set_count(&caps->keys, BTN_DPAD_UP, BTN_DPAD_RIGHT);
}

// Motion of the kinds that are reported on axes X and Y.
static Motion absolute_motion(const Capabilities *caps)
{
    if (!has_plane(caps))
        return MOTION_NONE;
    if (caps->is_direct)
        return MOTION_TOUCH_SCREEN;
    if (caps_has_key(caps, BTN_TOOL_PEN))
        return MOTION_ABSOLUTE;
    if (caps_has_key(caps, BTN_TOOL_FINGER))
        return MOTION_TOUCHPAD;
    if (has_pad_buttons(caps) || caps_has_key(caps, BTN_JOYSTICK))
        return MOTION_NONE;
    if (caps_has_key(caps, BTN_LEFT))
        return MOTION_ABSOLUTE;
    // Older resistive panels do not claim to be direct.
    return caps_has_key(caps, BTN_TOUCH) ? MOTION_TOUCH_SCREEN : MOTION_NONE;
}

static Motion relative_motion(const Capabilities *caps)
{
    if (caps->moves_x && caps->moves_y)
        return MOTION_MOUSE;
    return caps->moves_x || caps->moves_y || caps->has_dial ? MOTION_SPINNER : MOTION_NONE;
}

// When a device reports two sticks as X and Y, the kernel gives the second the next free axes,
// Z and RX, and numbers its buttons on from the first's. Single encoders with those four axes have
// a hat as well, and fewer buttons.
bool caps_are_twin(const Capabilities *caps)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (caps_has_axis(caps, axis) != (axis <= ABS_RX))
            return false;
    return caps_button_count(caps) >= TWIN_BUTTONS_MIN;
}

static Stick stick_of(const Capabilities *caps)
{
    if (has_pad_buttons(caps))
        return STICK_PAD;
    if (caps_are_twin(caps))
        return STICK_TWIN;
    // Keyboards declare stray numbered buttons, and accelerometers a plane with a third axis.
    bool buttons = caps_button_count(caps) > 0;
    bool plane = has_plane(caps) && (buttons || !caps_has_axis(caps, ABS_Z));
    bool encoder = plane || caps_has_axis(caps, ABS_HAT0X) || caps_has_key(caps, BTN_JOYSTICK);
    return encoder ? STICK_ENCODER : STICK_NONE;
}

DeviceRole caps_role(const Capabilities *caps)
{
    if (caps->is_sensor)
        return (DeviceRole){.refusal = "a motion sensor"};
    if (caps->is_tv_remote)
        return (DeviceRole){.refusal = "a TV remote (HDMI-CEC)"};

    DeviceRole role = {
        .keyboard = control_set_count(&caps->keys, KEY_ESC, KEYBOARD_LAST) > 0,
        .motion = absolute_motion(caps),
    };
    if (role.motion == MOTION_NONE) {
        role.motion = relative_motion(caps);
        role.stick = stick_of(caps);
    }
    if (!role.keyboard && role.motion == MOTION_NONE && role.stick == STICK_NONE)
        role.refusal = "nothing to play with";
    return role;
}
