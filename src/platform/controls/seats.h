// Which pad is whose. Spinners are seated the same way, in a row of their own.
//
// The kernel finds identical encoders in a different order on each boot, perhaps after the game
// has started. So pads are sorted by socket whenever one arrives, and only a pad that has been
// played with, or has seen another leave, is settled in its seat.
#pragma once

#include "platform/controls/roster.h"

// Call once the device is attached.
void seats_welcome(Roster *roster, Device *device);
// Call once it no longer is.
void seats_vacate(Roster *roster, const Device *device);
// Somebody is playing with it. Without a seat, it takes one from a device that nobody has used.
void seats_claim(Roster *roster, Device *device);
