// The save on disk: heatlock2.sav, a copy of it to fall back on, and the first release's file,
// which is only read. Everything here blocks, so a running frame leaves it to the worker.
//
// A save lists the checksums of the other files that it has taken in. A good file that is not
// listed came from elsewhere, and is joined to it. That one rule imports an old release's data,
// keeps the scores of a file that somebody has copied in, and does each of these only once.
#pragma once

#include "machine/data/records.h"
#include "platform/storage.h"

typedef enum {
    SAVE_MAIN,
    SAVE_COPY,
    SAVE_FIRST_RELEASE,
    SAVE_TOTALS, // the save from before a restore, of which only the counters are read
    SAVE_UNREAD, // a save that we were not allowed to read, and had no copy of
    SAVE_FILE_COUNT,
} SaveFileId;

extern const char *const save_file_names[SAVE_FILE_COUNT];

typedef enum {
    SAVE_FILE_MISSING,
    SAVE_FILE_GOOD,
    SAVE_FILE_UNREADABLE,
    SAVE_FILE_DAMAGED,
    SAVE_FILE_NEWER,
} SaveFileState;

typedef struct {
    char path[STORAGE_PATH_MAX];
    SaveFileState state;
    bool usable; // it is good, or could be mended
    int read_error;
    char kept_as[STORAGE_PATH_MAX]; // where a bad file was moved to; empty if it is still there
    uint32_t checksum;
    Records records;
} SaveFile;

typedef struct {
    SaveFile files[SAVE_FILE_COUNT];
    Records contents; // of all the good files together
    Records written;  // by the last write
    Records scratch;
} SaveFiles;

void save_files_name(SaveFiles *save, const char *folder);
// Fills `contents`, and each file's state.
void save_files_read(SaveFiles *save);
// After a read, applies the changes from `base` to `ours`, and gives the first error or 0. A bad
// file is moved aside, never written over. `*stored` says whether either file now has the changes.
int save_files_write(SaveFiles *save, const Records *base, const Records *ours, bool *stored);

static inline bool save_file_is_bad(const SaveFile *file)
{
    return file->state != SAVE_FILE_MISSING && file->state != SAVE_FILE_GOOD;
}

// Whether the save or its copy could be read.
static inline bool save_files_have_good_one(const SaveFiles *save)
{
    return save->files[SAVE_MAIN].usable || save->files[SAVE_COPY].usable;
}
