// A mapping counts buttons, axes and hats as SDL's Linux driver does, skipping those not declared.
#include "platform/controls/mappings/mappings.h"

// From the joystick's codes up, and then round from zero, so that keys come last.
static Control button_at(const Capabilities *caps, int index)
{
    for (int i = 0; i < KEY_CNT; i++) {
        int code = (BTN_JOYSTICK + i) % KEY_CNT;
        if (caps_has_key(caps, code) && index-- == 0)
            return (Control)code;
    }
    return 0;
}

static bool is_declared(const Capabilities *caps, int axis)
{
    return caps_has_axis(caps, axis) || caps->empty_axes >> axis & 1;
}

static bool is_three_way(const Capabilities *caps, int axis)
{
    return caps->axes[axis].minimum >= -1 && caps->axes[axis].maximum <= 1;
}

// Some drivers put analogue sticks on a hat's pair of codes.
static bool is_hat(const Capabilities *caps, int axis)
{
    int x = axis & ~1;
    if (axis < ABS_HAT0X || (!is_declared(caps, x) && !is_declared(caps, x + 1)))
        return false;
    return (is_three_way(caps, x) && is_three_way(caps, x + 1)) || !(caps->precise_axes >> x & 3);
}

// -1 for none. Where SDL would run out, this goes on to hats with a stick's range.
static int axis_at(const Capabilities *caps, int index)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (is_declared(caps, axis) && !is_hat(caps, axis) && index-- == 0)
            return axis;
    for (int axis = ABS_HAT0X; axis < AXIS_COUNT; axis++)
        if (is_hat(caps, axis) && !is_three_way(caps, axis) && index-- == 0)
            return axis;
    return -1;
}

static int hat_at(const Capabilities *caps, int index)
{
    for (int axis = ABS_HAT0X; axis < AXIS_COUNT; axis += 2)
        if (is_hat(caps, axis) && index-- == 0)
            return axis;
    return -1;
}

static Control control_of(const Capabilities *caps, PadSource source)
{
    SourceKind kind = source.kind;
    if (kind == SOURCE_NONE || kind == SOURCE_BUTTON)
        return kind == SOURCE_BUTTON ? button_at(caps, source.index) : 0;
    int axis = kind >= SOURCE_HAT_UP ? hat_at(caps, source.index) : axis_at(caps, source.index);
    if (axis < 0)
        return 0;
    axis += kind == SOURCE_HAT_UP || kind == SOURCE_HAT_DOWN;
    bool low = kind == SOURCE_AXIS_LOW || kind == SOURCE_HAT_UP || kind == SOURCE_HAT_LEFT;
    return low ? CONTROL_LOW(axis) : CONTROL_HIGH(axis);
}

static bool is_dpad(Control control)
{
    return control >= BTN_DPAD_UP && control <= BTN_DPAD_RIGHT;
}

// A missing button shows that the mapping was counted under another driver, and so does Start or
// Select on the d-pad. A clone may lack a guide button, a stick or a hat, but not every way to
// steer.
static bool fits(const PadLayout *layout, const PadMapping *mapping)
{
    bool names_directions = false, has_directions = false;
    for (int i = 0; i < PAD_POSITION_COUNT; i++) {
        Control position = pad_positions[i].control, control = layout->controls[i];
        SourceKind kind = mapping->sources[i].kind;
        bool steers =
            is_dpad(position) || (position >= CONTROL_AXES && position < CONTROL_LOW(ABS_Z));
        bool starts = position == BTN_START || position == BTN_SELECT;
        bool is_used = steers || starts || (position >= BTN_SOUTH && position <= BTN_WEST);
        if ((is_used && kind == SOURCE_BUTTON && !control) || (starts && is_dpad(control)))
            return false;
        names_directions |= steers && kind != SOURCE_NONE;
        has_directions |= steers && control;
    }
    return has_directions || !names_directions;
}

PadLayout pad_layout_make(const PadMapping *mapping, const Capabilities *caps)
{
    PadLayout layout = {.is_whole = true};
    for (int i = 0; i < PAD_POSITION_COUNT; i++) {
        layout.controls[i] = control_of(caps, mapping->sources[i]);
        layout.is_whole &= layout.controls[i] || mapping->sources[i].kind == SOURCE_NONE;
    }
    layout.fits = fits(&layout, mapping);
    return layout;
}

Control pad_layout_position(const PadLayout *layout, Control control)
{
    for (int i = 0; control && i < PAD_POSITION_COUNT; i++)
        if (layout->controls[i] == control)
            return pad_positions[i].control;
    return 0;
}

Control pad_layout_control(const PadLayout *layout, Control position)
{
    for (int i = 0; i < PAD_POSITION_COUNT; i++)
        if (pad_positions[i].control == position)
            return layout->controls[i];
    return 0;
}
