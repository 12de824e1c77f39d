#pragma once

#include "host/host.h"

// Writes the last picture as a PNG, or says why not. libpng allocates, so this is for the exit.
bool screenshot_write(Host *host, const char *path);
