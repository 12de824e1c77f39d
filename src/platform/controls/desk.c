#include "platform/controls/desk.h"

#include "platform/controls/names.h"

static uint8_t mouse_bit(int control)
{
    return control_is_click(control) ? (uint8_t)(MOUSE_LEFT << (control - CODE_MOUSE_LEFT)) : 0;
}

void desk_hold(Desk *desk, const ControlSet *down)
{
    desk->ctrl = control_set_has(down, CODE_LEFT_CTRL) || control_set_has(down, CODE_RIGHT_CTRL);
    desk->shift = control_set_has(down, CODE_LEFT_SHIFT) || control_set_has(down, CODE_RIGHT_SHIFT);
    desk->buttons = 0;
    for (int control = CODE_MOUSE_LEFT; control <= CODE_MOUSE_MIDDLE; control++)
        if (control_set_has(down, control))
            desk->buttons |= mouse_bit(control);
}

void desk_press(Desk *desk, Control control)
{
    desk->buttons_press |= mouse_bit(control);
    uint8_t key = names_typed(control, desk->shift && !desk->ctrl);
    if (key && desk->keystroke_count < KEYSTROKES_MAX)
        desk->keystrokes[desk->keystroke_count++] = (Keystroke){key, desk->ctrl, desk->shift};
}

Desk desk_take(Desk *desk)
{
    Desk taken = *desk;
    taken.buttons |= taken.buttons_press;
    *desk = (Desk){.buttons = desk->buttons, .ctrl = desk->ctrl, .shift = desk->shift};
    return taken;
}
