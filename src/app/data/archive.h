// The data folder and the saved data in it. After `archive_open` all disk work is the worker's,
// and a failure is a notice, never the end of play.
#pragma once

#include "app/data/saved.h"
#include "app/notice.h"
#include "platform/storage.h"
#include "platform/worker.h"

// In the order of writing. The first is the first release's: see saved_v1.h.
typedef enum {
    ARCHIVE_V1,
    ARCHIVE_V2,
    ARCHIVE_FILE_COUNT,
} ArchiveFileId;

typedef struct {
    char path[STORAGE_PATH_MAX];
    size_t size;
    uint8_t bytes[SAVED_BYTES_MAX];
} ArchiveFile;

typedef struct {
    char folder[STORAGE_PATH_MAX]; // empty if there is none
    Saved *saved;
    NoticeBoard *notices;
    bool writable, changed, outcome_due;
    int rest_frames, reported_error;

    Job job;
    // The worker's while the job is busy.
    bool locked;
    int lock, error;
    ArchiveFile files[ARCHIVE_FILE_COUNT];
} Archive;

typedef enum {
    ARCHIVE_READ_ONLY,
    ARCHIVE_READ_WRITE, // unless another copy of the program has the folder
} ArchiveAccess;

// Loads `saved`, which must outlive the archive. With a NULL folder nothing is read or kept.
void archive_open(Archive *archive, const char *folder, ArchiveAccess access, Saved *saved,
                  NoticeBoard *notices);
// Waits until every change is on disk.
void archive_flush(Archive *archive);
// Flushes, and gives up the folder.
void archive_close(Archive *archive);

// Say so after changing `saved`. The second does not wait for further changes: it is for scores.
void archive_changed(Archive *archive);
void archive_save_now(Archive *archive);
// Once a frame: starts a save if one is due, and reports how the last one went.
void archive_step(Archive *archive);

// The path of `name` in the data folder. False, and empty, if there is no folder.
bool archive_path(const Archive *archive, char path[STORAGE_PATH_MAX], const char *name);
bool archive_replay_path(const Archive *archive, char path[STORAGE_PATH_MAX], TableId table,
                         int slot);
