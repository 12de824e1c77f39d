// From the command line to the exit status.
#pragma once

#include "app/app.h"

// `app` starts zeroed.
ExitStatus program_run(App *app, int argc, char **argv);

// The steps of a run that plays, for a host or a test that brings its own platform and turns the
// loop. They touch no signal, and leave no thread, lock or mapping behind after `program_close` or
// a failure. The App may then be zeroed and started again.

// Reads the command line, the settings, the saved data and the named files, and chooses the
// platform.
ExitStatus program_prepare(App *app, int argc, char **argv);
// Opens the devices and goes to the first screen.
ExitStatus program_open(App *app);
// Gives the devices back and waits for the disk. False if a file that was asked for is missing.
bool program_close(App *app);
