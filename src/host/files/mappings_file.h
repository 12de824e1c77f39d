// The user's pad mappings. Each mistake is posted as a notice with its line, and the rest still
// counts.
#pragma once

#include "host/notice.h"

// Reads gamecontrollerdb.txt beside `settings_path`, or with NULL beside every default settings
// file; then $SDL_GAMECONTROLLERCONFIG_FILE; then $SDL_GAMECONTROLLERCONFIG. The later wins.
void mappings_load(NoticeBoard *notices, const char *settings_path);
