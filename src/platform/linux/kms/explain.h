// What the display driver tells people.
#pragma once

#include "platform/linux/kms/probe.h"

// One line on stderr: why this card, the most promising, shows nothing, and the cure.
void explain_no_display(const Card *card, const DisplayOptions *options, bool will_wait);
// Says so on stderr if the screen in use is a guess, or is not on the `wanted` connector.
void explain_other_screen(const Card *card, const char *wanted);
// Says so on stderr if the mode in use is not the one asked for.
void explain_other_mode(const Card *card, const drmModeModeInfo *mode, VideoMode wanted);
// For --list-devices.
void explain_devices(const DisplayOptions *options, FILE *out);
