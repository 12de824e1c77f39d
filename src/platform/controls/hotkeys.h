// Presses that speak to the program rather than the game: quit, volume, power, and a pad that
// wants binding. The grab keeps them from whatever would have acted on them otherwise.
#pragma once

#include "platform/controls/roster.h"

// A zeroed HotkeyWatch has seen nothing.
typedef struct {
    Hotkeys pending;
    int power_ticks; // that the power key has been held; 0 if it is up
    DeviceId holder; // of the one button that may be held to bind a pad
    Control held;
    int held_ticks;
} HotkeyWatch;

// For a press, once it is in the device's `down`.
void hotkeys_press(HotkeyWatch *watch, const InputOptions *options, Roster *roster,
                   const Device *device, Control control);
void hotkeys_repeat(HotkeyWatch *watch, Control control);
// Once a tick.
Hotkeys hotkeys_take(HotkeyWatch *watch, const InputOptions *options, Roster *roster);
