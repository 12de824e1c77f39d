// What a control does now. The first of these that speaks of it decides: a binding made in the
// service menu, a binding in the settings file, the pad's mapping, the defaults.
#pragma once

#include "platform/controls/defaults.h"

Meaning meaning_of(const InputOptions *options, const Device *device, Control control);
bool meaning_is_bound(const InputOptions *options, const Device *device, Control control);

// Whose pointer the device moves.
int meaning_pointer(const InputOptions *options, const Device *device);
// Whose spinner this is, or NO_SEAT if it is none. `source` is CONTROL_MOUSE_X, _Y or
// CONTROL_WHEEL.
int meaning_spinner(const InputOptions *options, const Device *device, Control source);

// Whether the key, if pressed now, would be somebody typing.
bool meaning_is_text(const InputOptions *options, const Device *device, Control key);

static inline bool meaning_acts(Meaning meaning)
{
    return meaning.action != ACTION_COUNT && meaning.player != NO_SEAT;
}
