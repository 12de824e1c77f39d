// From the command line to the exit status.
#pragma once

#include "host/host.h"

// `host` starts zeroed.
ExitStatus program_run(Host *host, int argc, char **argv);

// The steps of a run that plays, for a host or a test that brings its own platform and turns the
// loop. They touch no signal, and leave no thread, lock or mapping behind after `program_close` or
// a failure. The Host may then be zeroed and started again.

// Reads the command line, the settings, the saved data and the named files, and chooses the
// platform.
ExitStatus program_prepare(Host *host, int argc, char **argv);
// Opens the devices and goes to the first screen.
ExitStatus program_open(Host *host);
// Gives the devices back and waits for the disk. False if a file that was asked for is missing.
bool program_close(Host *host);

// Loads the file of --replay or --stage. False, after saying why, if it is refused and the
// program should end.
bool named_files_load(Host *host);
// False, after saying which, if --record or --screenshot would write over a file that is in use.
bool named_files_are_distinct(Host *host);
