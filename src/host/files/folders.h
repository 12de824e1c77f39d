// Where settings and saved data live, by the XDG base directory rules.
#pragma once

#include "host/notice.h"
#include "platform/storage.h"

#include <stdbool.h>

// Rank 0 is the user's own file, then come those of $XDG_CONFIG_DIRS, and last /etc/heatlock's.
int folders_settings_count(void);
// False if the environment gives no such place.
bool folders_settings_file(int rank, char path[STORAGE_PATH_MAX]);
bool folders_data(char path[STORAGE_PATH_MAX]);
// A path as typed in a settings file, where a leading ~ is the home folder, as in a shell.
void folders_expand(const char *typed, char path[STORAGE_PATH_MAX]);

// Finds a file that the owner has named by hand. Letter case, and the endings that Notepad and
// TextEdit add unseen, do not matter: Heatlock.ini.txt stands for heatlock.ini. Changes `path` to
// the nearest name that there is, and posts a notice about each other one. `notices` may be NULL.
void folders_find_owners_file(char path[STORAGE_PATH_MAX], NoticeBoard *notices);
