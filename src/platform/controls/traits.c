#include "platform/controls/traits.h"

enum {
    TWIN_BUTTONS_MIN = 20
};

static bool has_all(const Traits *traits, int first, int last)
{
    return control_set_count(&traits->keys, first, last) == last - first + 1;
}

bool traits_buttons_run_on(const Traits *traits)
{
    return traits_has_key(traits, CODE_PAD_SOUTH) &&
           (has_all(traits, CODE_JOYSTICK_FIRST, CODE_PAD_C) ||
            has_all(traits, CODE_PAD_SOUTH, CODE_TOOL_PEN));
}

int traits_button_number(const Traits *traits, Control control)
{
    if (control < CODE_MISC_FIRST || control > CODE_EXTRA_LAST)
        return 0;
    const struct {
        int first, last;
    } numbered[] = {
        {CODE_MISC_FIRST, CODE_MISC_LAST},
        {CODE_JOYSTICK_FIRST, traits_buttons_run_on(traits) ? CODE_TOOL_LAST : CODE_JOYSTICK_LAST},
        {CODE_EXTRA_FIRST, CODE_EXTRA_LAST},
    };
    int before = 0;
    for (int i = 0; i < COUNT_OF(numbered); i++) {
        if (control >= numbered[i].first && control <= numbered[i].last)
            return before + control_set_count(&traits->keys, numbered[i].first, control);
        before += control_set_count(&traits->keys, numbered[i].first, numbered[i].last);
    }
    return 0;
}

int traits_button_count(const Traits *traits)
{
    return traits_button_number(traits, CODE_EXTRA_LAST);
}

static bool has_plane(const Traits *traits)
{
    return traits_has_axis(traits, AXIS_X) && traits_has_axis(traits, AXIS_Y);
}

static bool has_pad_buttons(const Traits *traits)
{
    return control_set_count(&traits->keys, CODE_PAD_SOUTH, CODE_PAD_R3) ||
           control_set_count(&traits->keys, CODE_DPAD_UP, CODE_DPAD_RIGHT);
}

// Motion of the kinds that are reported on axes X and Y.
static Motion absolute_motion(const Traits *traits)
{
    if (!has_plane(traits))
        return MOTION_NONE;
    if (traits->is_direct)
        return MOTION_TOUCH_SCREEN;
    if (traits_has_key(traits, CODE_TOOL_PEN))
        return MOTION_ABSOLUTE;
    if (traits_has_key(traits, CODE_TOOL_FINGER))
        return MOTION_TOUCHPAD;
    if (has_pad_buttons(traits) || traits_has_key(traits, CODE_JOYSTICK_FIRST))
        return MOTION_NONE;
    if (traits_has_key(traits, CODE_MOUSE_LEFT))
        return MOTION_ABSOLUTE;
    // Older resistive panels do not claim to be direct.
    return traits_has_key(traits, CODE_TOUCH) ? MOTION_TOUCH_SCREEN : MOTION_NONE;
}

static Motion relative_motion(const Traits *traits)
{
    if (traits->moves_x && traits->moves_y)
        return MOTION_MOUSE;
    return traits->moves_x || traits->moves_y || traits->has_dial ? MOTION_SPINNER : MOTION_NONE;
}

// When a device reports two sticks as X and Y, the kernel gives the second the next free axes,
// Z and RX, and numbers its buttons on from the first's. Single encoders with those four axes have
// a hat as well, and fewer buttons.
bool traits_are_twin(const Traits *traits)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (traits_has_axis(traits, axis) != (axis <= AXIS_RX))
            return false;
    return traits_button_count(traits) >= TWIN_BUTTONS_MIN;
}

static Stick stick_of(const Traits *traits)
{
    if (has_pad_buttons(traits))
        return STICK_PAD;
    if (traits_are_twin(traits))
        return STICK_TWIN;
    // Keyboards declare stray numbered buttons, and accelerometers a plane with a third axis.
    bool buttons = traits_button_count(traits) > 0;
    bool plane = has_plane(traits) && (buttons || !traits_has_axis(traits, AXIS_Z));
    bool encoder =
        plane || traits_has_axis(traits, AXIS_HAT_X) || traits_has_key(traits, CODE_JOYSTICK_FIRST);
    return encoder ? STICK_ENCODER : STICK_NONE;
}

DeviceRole traits_role(const Traits *traits)
{
    if (traits->is_sensor)
        return (DeviceRole){.refusal = "a motion sensor"};
    if (traits->is_tv_remote)
        return (DeviceRole){.refusal = "a TV remote (HDMI-CEC)"};

    DeviceRole role = {
        .keyboard = control_set_count(&traits->keys, CODE_ESCAPE, CODE_DELETE) > 0,
        .motion = absolute_motion(traits),
    };
    if (role.motion == MOTION_NONE) {
        role.motion = relative_motion(traits);
        role.stick = stick_of(traits);
    }
    if (!role.keyboard && role.motion == MOTION_NONE && role.stick == STICK_NONE)
        role.refusal = "nothing to play with";
    return role;
}
