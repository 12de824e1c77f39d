#include "platform/controls/devices/touchpad.h"

enum {
    WIDTH_COUNTS = 1000, // as a mouse would count them
    TAP_TRAVEL_COUNTS = 15,
    TAP_TICKS = SECONDS(1) / 4,
};

Control touchpad_finger(Touchpad *pad, int code, bool down, int tick)
{
    pad->tracking[ABS_X] = pad->tracking[ABS_Y] = false; // another finger may be reported now
    if (code == BTN_TOOL_DOUBLETAP || code == BTN_TOOL_TRIPLETAP) {
        int fingers = 1 + code - BTN_TOOL_DOUBLETAP;
        pad->fingers = down ? fingers : pad->fingers == fingers ? 0 : pad->fingers;
    }
    pad->most_fingers = int_max(pad->most_fingers, pad->fingers);
    if (code != BTN_TOUCH || down == pad->touching)
        return 0;
    pad->touching = down;
    if (down) {
        pad->may_be_tap = true;
        pad->landed_tick = tick;
        pad->travel = 0;
        pad->most_fingers = pad->fingers;
        return 0;
    }
    bool tapped = pad->may_be_tap && (unsigned)tick - (unsigned)pad->landed_tick <= TAP_TICKS;
    return tapped ? (Control)(BTN_LEFT + pad->most_fingers) : 0;
}

Control touchpad_click(Touchpad *pad, bool down)
{
    pad->may_be_tap = false;
    if (down || !pad->clicking)
        pad->clicking = (Control)(BTN_LEFT + pad->fingers);
    return pad->clicking;
}

// Both axes are scaled by the width, as a touchpad's units are square.
static int64_t counts_at(const Capabilities *caps, int32_t value)
{
    const AxisRange *across = &caps->axes[ABS_X];
    return (int64_t)value * WIDTH_COUNTS / ((int64_t)across->maximum - across->minimum);
}

int touchpad_move(Touchpad *pad, const Capabilities *caps, int axis, int32_t from, int32_t to)
{
    int counts = pad->tracking[axis] ? (int16_t)(counts_at(caps, to) - counts_at(caps, from)) : 0;
    pad->tracking[axis] = true;
    pad->travel = int_min(pad->travel + int_abs(counts), TAP_TRAVEL_COUNTS);
    pad->may_be_tap &= pad->travel < TAP_TRAVEL_COUNTS;
    return counts;
}
