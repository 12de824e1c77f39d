// Where settings and saved data live, by the XDG base directory rules.
#pragma once

#include "platform/storage.h"

#include <stdbool.h>

// Rank 0 is the user's own file, then come those of $XDG_CONFIG_DIRS, and last /etc/heatlock's.
int folders_settings_count(void);
// False if the environment gives no such place.
bool folders_settings_file(int rank, char path[STORAGE_PATH_MAX]);
bool folders_data(char path[STORAGE_PATH_MAX]);
// A path as typed in a settings file, where a leading ~ is the home folder, as in a shell.
void folders_expand(const char *typed, char path[STORAGE_PATH_MAX]);
