// The picture that a PC's firmware set up, for a graphics card that Linux has no driver for.
//
// Debian's kernel offers it only as /dev/fb0: one buffer that is always on show, in one mode.
#pragma once

#include "platform/linux/kms/scanout.h"

// Fills in a closed Scanout. If there is no such screen, it is left as it was.
bool firmware_screen_open(Scanout *scanout);
