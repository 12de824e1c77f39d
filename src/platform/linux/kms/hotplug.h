// The kernel's announcements that a card or a screen has come or gone. They are the ones udev
// listens to, read here directly so that the game also runs where there is no udev.
#pragma once

#include <stdbool.h>

void hotplug_open(void);
void hotplug_close(void);
// Has anything about displays changed since the last call? Never waits.
bool hotplug_happened(void);
