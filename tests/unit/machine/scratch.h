// A folder for one test program's files.
#pragma once

// Empty at each call, and removed at exit.
const char *scratch_folder(void);
// A name inside it. Lasts until the next call.
const char *scratch_path(const char *name);
