// The names that hints give to a player's controls.
#pragma once

#include "platform/controls/roster.h"

// `last` is the device that they used last, or NULL. It searches every control, so keep the result.
void labels_make(Labels *labels, const InputOptions *options, Roster *roster, int player,
                 const Device *last);
// What using this control of the device counts as.
DeviceKind labels_kind(const Device *device, Control control);
