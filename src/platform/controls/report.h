// Devices and actions in words, for --list-devices, --show-input and the service menu.
#pragma once

#include "platform/controls/device.h"

// `mover` is the player who has its pointer or knob; `refusal` is NULL if it is in use.
DeviceSummary report_device(const Device *device, int mover, const char *refusal);
// For a pad or encoder, an indented line with SDL's id for it and where its mapping is from.
void report_mapping(const Device *device, FILE *out);
