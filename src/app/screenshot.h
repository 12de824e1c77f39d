#pragma once

#include "app/app.h"

// Writes the last picture as a PNG, or says why not. libpng allocates, so this is for the exit.
bool screenshot_write(App *app, const char *path);
