// From the command line to the exit status.
#pragma once

#include "app/app.h"

// `app` starts zeroed.
ExitStatus program_run(App *app, int argc, char **argv);

// The steps of a run that plays, for tests that bring their own platform and turn the loop.

// Reads the command line, the settings and the saved data, and chooses the platform.
ExitStatus program_prepare(App *app, int argc, char **argv);
// Opens the devices and goes to the first screen.
ExitStatus program_open(App *app);
// Gives the devices back and waits for the disk. False if a file that was asked for is missing.
bool program_close(App *app);
