#include "platform/controls/panel/state.h"

#include "platform/controls/actions/names.h"

static uint8_t mouse_bit(int control)
{
    return control_is_click(control) ? (uint8_t)(MOUSE_LEFT << (control - BTN_LEFT)) : 0;
}

void ui_input_hold(UiInput *ui, const ControlSet *down)
{
    ui->ctrl = control_set_has(down, KEY_LEFTCTRL) || control_set_has(down, KEY_RIGHTCTRL);
    ui->shift = control_set_has(down, KEY_LEFTSHIFT) || control_set_has(down, KEY_RIGHTSHIFT);
    ui->buttons = 0;
    for (int control = BTN_LEFT; control <= BTN_MIDDLE; control++)
        if (control_set_has(down, control))
            ui->buttons |= mouse_bit(control);
}

void ui_input_press(UiInput *ui, Control control, bool alt_gr, bool is_text)
{
    ui->buttons_press |= mouse_bit(control);
    KeymapLevel level = alt_gr ? KEYMAP_ALT_GR : ui->shift ? KEYMAP_SHIFT : KEYMAP_PLAIN;
    uint8_t key = names_typed(control, ui->ctrl ? KEYMAP_PLAIN : level);
    if (key && ui->keystroke_count < KEYSTROKES_MAX)
        ui->keystrokes[ui->keystroke_count++] = (Keystroke){key, ui->ctrl, ui->shift, is_text};
}

UiInput ui_input_take(UiInput *ui)
{
    UiInput taken = *ui;
    taken.buttons |= taken.buttons_press;
    *ui = (UiInput){.buttons = ui->buttons, .ctrl = ui->ctrl, .shift = ui->shift};
    return taken;
}
