// What the card's last user left behind. Setting a mode replaces one CRTC's primary plane and
// nothing else.
#pragma once

#include "platform/linux/kms/probe.h"

// Removes a desktop's cursor, overlays, colour tables and other screens, and any rotation.
// A driver may lack any of these, so refusals are ignored.
void leftovers_clear(const Card *card);
