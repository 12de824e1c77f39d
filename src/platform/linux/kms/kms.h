// The screen of a bare Linux console, through the kernel's mode setting (KMS).
//
// To learn how it works, read probe.c (find a screen), buffer.c (get memory it can show) and
// scanout.c (show it), and then kms.c, which keeps that going whatever is unplugged.
#pragma once

#include "platform/display.h"

extern const DisplayDriver kms_display;
