// The files that the command line names.
#pragma once

#include "host/host.h"

// Loads the file of --replay or --stage. False, after saying why, if it is refused.
bool named_files_load(Host *host);
// False, after saying which, if --record or --screenshot would write over a file that is in use.
bool named_files_are_distinct(Host *host);
