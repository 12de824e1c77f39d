// The settings file. Each mistake is posted as a notice with its line, and the rest still counts.
#pragma once

#include "host/notice.h"
#include "machine/data/settings.h"

enum {
    SETTINGS_FILE_BYTES_MAX = 32 * 1024
};

typedef enum {
    SETTINGS_GOOD,
    SETTINGS_MISTAKEN,
    SETTINGS_UNREADABLE,
} SettingsOutcome;

// Reads the named file, or with NULL every default one, the most personal last so that it wins.
SettingsOutcome settings_load(Settings *settings, NoticeBoard *notices, const char *path);
// False if there were mistakes. `name` is for the messages.
bool settings_parse(Settings *settings, NoticeBoard *notices, const char *name, const char *text,
                    size_t size);
// The values in force, as a settings file.
void settings_print(const Settings *settings, FILE *out);
