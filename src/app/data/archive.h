// The data folder and heatlock.sav in it. After `archive_open` all disk work is the worker's,
// and a failure is a notice, never the end of play.
#pragma once

#include "app/data/saved.h"
#include "platform/storage.h"

typedef enum {
    ARCHIVE_READ_ONLY,
    ARCHIVE_READ_WRITE,
} ArchiveAccess;

// Loads `saved`, which must outlive the archive. With a NULL folder nothing is read or kept.
void archive_open(const char *folder, Saved *saved, ArchiveAccess access);
// Waits until every change is on disk.
void archive_close(void);

// Say so after changing `saved`.
void archive_changed(void);
// Once a frame: starts a save if one is due, and reports how the last one went.
void archive_step(void);

bool archive_is_writable(void);
// The path of `name` in the data folder. False, and empty, if there is no folder.
bool archive_path(char path[STORAGE_PATH_MAX], const char *name);
bool archive_replay_path(char path[STORAGE_PATH_MAX], TableId table, int slot);
