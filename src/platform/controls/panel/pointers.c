// The panel's pointers, fingers and knobs.
#include "platform/controls/panel/state.h"

#include "platform/controls/actions/actions.h"

enum {
    KNOB_PRESS_COUNTS = 64,             // a deliberate turn rather than a knock
    WHEEL_NOTCH_COUNTS = 32,            // when a mouse's wheel is a spinner
    MOUSE_AFTER_KEY_TICKS = SECONDS(1), // or hints would flicker for somebody who uses both
};

void fingers_set_down(Fingers *fingers, int slot, bool down)
{
    Finger *finger = &fingers->slots[slot];
    finger->landed |= down && !finger->down;
    finger->down = down;
}

void fingers_lift_all(Fingers *fingers)
{
    for (int slot = 0; slot < TOUCHES_MAX; slot++)
        fingers_set_down(fingers, slot, false);
}

void fingers_take(Fingers *fingers, const InputOptions *options, Touch touches[TOUCHES_MAX])
{
    for (int slot = 0; slot < TOUCHES_MAX; slot++) {
        Finger *finger = &fingers->slots[slot];
        touches[slot] = (Touch){.down = finger->down || finger->landed, .began = finger->landed};
        if (finger->place.x || finger->place.y || touches[slot].down)
            touches[slot].at = player_canvas_point(options, finger->place);
        finger->landed = false;
    }
}

static PlayerControls *take_pointer(Device *device)
{
    panel.last_to_point = action_pointer_player(&panel.options, device);
    device->used_by[panel.last_to_point] = true;
    unsigned since_press =
        (unsigned)panel.tick - (unsigned)panel.last_press_tick[panel.last_to_point];
    if (!panel.last_used[panel.last_to_point] || since_press > MOUSE_AFTER_KEY_TICKS)
        panel_note_use(device, BTN_LEFT, panel.last_to_point);
    return &panel.players[panel.last_to_point];
}

void panel_point(Device *device)
{
    const AxisRange *axes = device->caps.axes;
    if (!device_is_absolute(device)) {
        take_pointer(device)->pointing = true;
        return;
    }
    Vec place = {axis_place(&axes[ABS_X]), axis_place(&axes[ABS_Y])};
    if (!device->caps.is_calibrated) {
        panel.raw_finger.place = place;
        place = calibration_apply(&panel.options.calibration, place);
    }
    bool is_finger = device->role.motion == MOTION_TOUCH_SCREEN;
    if (is_finger && !device->caps.is_multitouch)
        panel.fingers.slots[0].place = place;
    if (!is_finger || !panel.options.raw_touch)
        player_point(take_pointer(device), &panel.options, place);
}

// A mouse that is being used as a spinner has buttons, but no pointer.
bool panel_has_pointer(const Device *device)
{
    return device_is_absolute(device) ||
           (action_spinner_player(&panel.options, device, CONTROL_MOUSE_X) == NO_SEAT &&
            action_spinner_player(&panel.options, device, CONTROL_MOUSE_Y) == NO_SEAT);
}

void panel_set_finger(Device *device, int slot, bool down)
{
    fingers_set_down(&panel.fingers, slot, down);
    if (down)
        panel_note_use(device, BTN_LEFT, action_pointer_player(&panel.options, device));
}

void panel_set_raw_finger(const Device *device, bool down)
{
    if (!device_is_absolute(device) || device->caps.is_calibrated)
        return;
    panel.raw_finger.down = down;
    panel.raw_finger.landed |= down;
}

void panel_touch(Device *device, int slot, bool down, Vec place)
{
    if (slot < 0 || slot >= TOUCHES_MAX || device->role.motion != MOTION_TOUCH_SCREEN)
        return;
    if (down || panel.fingers.slots[slot].down)
        panel.fingers.slots[slot].place = calibration_apply(&panel.options.calibration, place);
    panel_set_finger(device, slot, down);
}

// False if `source` is not a spinner's knob.
static bool turn_knob(Device *device, Control source, int counts)
{
    if (!counts || action_spinner_player(&panel.options, device, source) == NO_SEAT)
        return false;
    panel_claim_seat(device, true);
    int player = action_spinner_player(&panel.options, device, source);
    device->used_by[player] = true;
    player_spin(&panel.players[player], &panel.options, counts);

    device->knob_travel += int_clamp(counts, -KNOB_PRESS_COUNTS, KNOB_PRESS_COUNTS);
    if (int_abs(device->knob_travel) >= KNOB_PRESS_COUNTS) {
        device->knob_travel = 0;
        panel_note_press(device, CONTROL_KNOB);
    }
    return true;
}

void panel_motion(Device *device, Point counts)
{
    if (!panel_uses(device) || (!counts.x && !counts.y))
        return;
    turn_knob(device, CONTROL_MOUSE_X, counts.x);
    turn_knob(device, CONTROL_MOUSE_Y, counts.y);
    if (!panel_has_pointer(device))
        return;
    PlayerControls *player = take_pointer(device);
    bool turned = panel.options.cocktail && panel.last_to_point == 1;
    player_nudge(player, &panel.options, counts, turned ? -1 : 1);
}

void panel_wheel(Device *device, int notches)
{
    notches = int_clamp(notches, INT16_MIN, INT16_MAX); // a whole frame's, however long
    // Clockwise scrolls down. A knob made to be a spinner has a spinner's fine steps.
    int counts = -notches * (device->profile.knob == KNOB_WHEEL ? 1 : WHEEL_NOTCH_COUNTS);
    if (panel_uses(device) && !turn_knob(device, CONTROL_WHEEL, counts))
        panel.ui.wheel += int_clamp(notches, INT8_MIN, INT8_MAX);
}
