// What each control does. The first of these that mentions it decides: a binding made in the
// service menu, a binding in the settings file, the pad's mapping, the defaults. Default keys
// follow MAME, and so an I-PAC's wiring.
#pragma once

#include "platform/controls/devices/device.h"

// An `action` of ACTION_COUNT is nothing. A `player` of NO_SEAT is a pad that is still waiting.
typedef struct {
    int player;
    Action action;
} PlayerAction;

PlayerAction default_action(const InputOptions *options, const Device *device, Control control);

// Linux's code for where the control is on a pad: by its mapping if it has one. 0 if nowhere.
Control default_position(const Device *device, Control control);
// Whether the control's use is guessed from its number alone. Such a one never quits.
bool default_is_guess(const Device *device, Control control);
// The button that is to fire on a pad where none would; otherwise 0.
Control default_fallback_fire(const Device *device);
// Whether a keyboard encoder for two players may have a button wired to this key.
bool default_is_wired(Control key);

PlayerAction action_of(const InputOptions *options, const Device *device, Control control);
bool action_is_bound(const InputOptions *options, const Device *device, Control control);
// The one player whose stick or buttons are bound to this device in particular, or NO_SEAT.
int action_bound_player(const InputOptions *options, const Device *device);

// Whose pointer the device moves.
int action_pointer_player(const InputOptions *options, const Device *device);
// Whose spinner this is, or NO_SEAT if it is none. `source` is CONTROL_MOUSE_X, _Y or
// CONTROL_WHEEL.
int action_spinner_player(const InputOptions *options, const Device *device, Control source);

// Whether the key, if pressed now, would be somebody typing.
bool action_key_is_text(const InputOptions *options, const Device *device, Control key);

static inline bool action_is_live(PlayerAction meaning)
{
    return meaning.action != ACTION_COUNT && meaning.player != NO_SEAT;
}
