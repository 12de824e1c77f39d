// Where the editor's work goes. The worker writes it: to its file when asked, and after every
// change to a draft beside it, so that not even a power cut loses work. Saving removes the draft.
//
// If something else has changed the file meanwhile, the first save is refused. A second goes ahead,
// and keeps the other version. A new stage whose name has been taken meanwhile gets another.
#pragma once

#include "host/editor/history.h"
#include "host/notice.h"
#include "platform/storage.h"
#include "platform/worker.h"

typedef enum {
    FILE_TASK_NONE,
    FILE_TASK_DRAFT,
    FILE_TASK_SAVE,
    FILE_TASK_DISCARD,
} FileTask;

typedef struct {
    char path[STORAGE_PATH_MAX], draft_folder[STORAGE_PATH_MAX];
    StageText saved; // what the file should hold; empty if there should be none
    FileTask asked;
    bool draft_failed, warned;

    Job job;
    // The worker's while the job is busy.
    FileTask task;
    StageText written;
    char draft_path[STORAGE_PATH_MAX], kept_path[STORAGE_PATH_MAX];
    char new_path[STORAGE_PATH_MAX]; // where a save went instead of `path`, or empty
    bool changed_outside;
    int error;
} StageFile;

// `on_disk` is false for a stage that has no file yet.
void stage_file_open(StageFile *file, const char *path, const char *draft_folder,
                     const StageText *text, bool on_disk);
// Once a tick. Says so in a notice when a write fails.
void stage_file_step(StageFile *file, const StageText *text, NoticeBoard *notices);
void stage_file_save(StageFile *file);
// Writes the draft again. Once that is done, `error` says whether it is safe.
void stage_file_keep_draft(StageFile *file);
// Gives up the unsaved work.
void stage_file_discard(StageFile *file);

bool stage_file_is_saved(const StageFile *file, const StageText *text);
// False once all that was asked for has been done, or has failed.
bool stage_file_is_busy(const StageFile *file);
const char *stage_file_name(const StageFile *file);
