// Whether the machine's owner has told ALSA which output to use.
#pragma once

#include <stdbool.h>

// Reads files and allocates, so it is asked once.
bool alsa_default_is_set(void);
