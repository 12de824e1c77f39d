// The data folder: when to save, and what to say if that fails. After `archive_open` all disk work
// is the worker's, and a failure is a notice, never the end of play.
#pragma once

#include "host/files/save_files.h"
#include "host/notice.h"
#include "machine/data/saved.h"
#include "platform/worker.h"

typedef struct {
    char folder[STORAGE_PATH_MAX]; // empty if there is none
    Saved *saved;
    NoticeBoard *notices;
    bool writable, changed;
    bool found_bad_file; // on opening
    bool backup_due;
    int rest_frames, retry_frames, reported_error, reported_replay_error;

    Job job;
    // The worker's while the job is busy.
    Records base, ours;             // `saved` as it was last stored, and as it is now
    bool backing_up, keeps_replays; // for a factory reset
    int error, replay_error;
    SaveFiles save;
} Archive;

typedef enum {
    ARCHIVE_READ_ONLY,
    ARCHIVE_READ_WRITE,
} ArchiveAccess;

// Loads `saved`, which must outlive the archive. With a NULL folder nothing is read or kept.
void archive_open(Archive *archive, const char *folder, ArchiveAccess access, Saved *saved,
                  NoticeBoard *notices);
// Waits until every change is on disk. False if one could not be saved.
bool archive_flush(Archive *archive);

// Say so after changing `saved`. The second does not wait for further changes: it is for scores.
void archive_changed(Archive *archive);
void archive_save_now(Archive *archive);
// Forgets all but the lifetime totals. The save as it was is kept first, as before-reset.sav, and
// so are its replays.
void archive_factory_reset(Archive *archive);
// Once a frame: starts a save if one is due, and reports how the last one went.
void archive_step(Archive *archive);

// The path of `name` in the data folder. False, and empty, if there is no folder.
bool archive_path(const Archive *archive, char path[STORAGE_PATH_MAX], const char *name);
