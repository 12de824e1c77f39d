// What controls are called: in the settings file, by --show-input, and in hints.
#pragma once

#include "platform/controls/actions/keymap.h"
#include "platform/controls/devices/device.h"

// Keys are named as on a US keyboard, so that a settings file means the same under any layout.
void names_control(const Capabilities *caps, Control control, char name[CONTROL_NAME_MAX]);
// A Keystroke's `key`, or 0 if the control types nothing.
uint8_t names_typed(Control control, KeymapLevel level);
// The control of that name in any letter case, or 0. "button 3" gives CONTROL_BUTTON(3).
Control names_find(const char *text);

// Names a player's controls for hints. `last` is the device that they used last, or NULL. It
// searches every control, so keep the result.
void labels_make(Labels *labels, const InputOptions *options, DeviceList *list, int player,
                 const Device *last);
// What using this control of the device counts as.
DeviceKind labels_kind(const Device *device, Control control);
