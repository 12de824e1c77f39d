#include "app/editor/stage_file.h"

#include "app/data/stage_shelf.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool same(const StageText *a, const StageText *b)
{
    return a->length == b->length && memcmp(a->text, b->text, (size_t)a->length) == 0;
}

static void assign(StageText *to, const StageText *from)
{
    to->length = from->length;
    memcpy(to->text, from->text, (size_t)from->length);
}

// Never one that is there already: that may be all that is left of an earlier evening.
static void name_draft(StageFile *file)
{
    const char *name = stage_file_name(file);
    int stem = (int)(strlen(name) - strlen(STAGE_SUFFIX));
    int number = 1;
    while (storage_path(file->draft_path, "%s/%.*s unsaved %d" STAGE_SUFFIX, file->draft_folder,
                        stem, name, number) == 0 &&
           access(file->draft_path, F_OK) == 0)
        number++;
}

static int write_to(const char *path, const StageText *text)
{
    int error = storage_make_parents(path);
    return error ? error : storage_replace(path, text->text, (size_t)text->length);
}

// By its contents: a Pi has no clock, and FAT's times are two seconds wide.
static bool was_changed_outside(const StageFile *file)
{
    StageText found;
    size_t size;
    int error = storage_read(file->path, found.text, sizeof found.text, &size);
    found.length = (int)size;
    if (error)
        return error != ENOENT && error != ENOTDIR;
    return !same(&found, &file->saved) && !same(&found, &file->written);
}

static int save(StageFile *file)
{
    file->changed_outside = was_changed_outside(file);
    int error = 0;
    if (file->changed_outside)
        error = file->warned ? storage_set_aside(file->path, file->kept_path) : EEXIST;
    return error ? error : write_to(file->path, &file->written);
}

static void work(void *context)
{
    StageFile *file = context;
    if (file->task == FILE_TASK_DRAFT) {
        if (!*file->draft_path)
            name_draft(file);
        file->error = write_to(file->draft_path, &file->written);
        return;
    }
    file->error = file->task == FILE_TASK_SAVE ? save(file) : 0;
    if (!file->error && *file->draft_path)
        remove(file->draft_path);
}

void stage_file_open(StageFile *file, const char *path, const char *draft_folder,
                     const StageText *text, bool on_disk)
{
    storage_path(file->path, "%s", path);
    storage_path(file->draft_folder, "%s", draft_folder);
    file->draft_path[0] = '\0';
    file->draft_failed = file->warned = false;
    assign(&file->written, text);
    assign(&file->saved, text);
    if (!on_disk)
        file->saved.length = 0;
}

static void take_save_result(StageFile *file, NoticeBoard *notices)
{
    if (file->changed_outside && !file->warned)
        notice_post(notices,
                    "not saved: %s has been changed outside the editor. Save again to replace it; "
                    "the other version will be kept beside it.",
                    stage_file_name(file));
    else if (file->error)
        notice_post(notices, "cannot save %s: %s; the stage is still open", file->path,
                    storage_error_text(file->error));
    else if (file->changed_outside)
        notice_post(notices, "saved; the other version is kept as %s", file->kept_path);
    file->warned = file->changed_outside && file->error;
    if (!file->error)
        assign(&file->saved, &file->written);
}

static void take_result(StageFile *file, NoticeBoard *notices)
{
    if (file->task == FILE_TASK_SAVE) {
        take_save_result(file, notices);
    } else if (file->task == FILE_TASK_DRAFT && file->error && !file->draft_failed) {
        notice_post(notices, "cannot keep a draft in %s: %s", file->draft_path,
                    storage_error_text(file->error));
        file->draft_failed = true;
    }
    file->task = FILE_TASK_NONE;
}

void stage_file_step(StageFile *file, const StageText *text, NoticeBoard *notices)
{
    if (job_is_busy(&file->job))
        return;
    take_result(file, notices);
    if (file->asked == FILE_TASK_NONE && !same(text, &file->written))
        file->asked = same(text, &file->saved) ? FILE_TASK_DISCARD : FILE_TASK_DRAFT;
    if (file->asked == FILE_TASK_NONE)
        return;
    file->task = file->asked;
    assign(&file->written, text);
    if (worker_post(&file->job, work, file))
        file->asked = FILE_TASK_NONE;
    else
        file->task = FILE_TASK_NONE;
}

void stage_file_save(StageFile *file)
{
    file->asked = FILE_TASK_SAVE;
}

void stage_file_discard(StageFile *file)
{
    file->asked = FILE_TASK_DISCARD;
}

bool stage_file_is_saved(const StageFile *file, const StageText *text)
{
    return same(text, &file->saved);
}

bool stage_file_is_busy(const StageFile *file)
{
    return job_is_busy(&file->job) || file->asked != FILE_TASK_NONE || file->task != FILE_TASK_NONE;
}

const char *stage_file_name(const StageFile *file)
{
    const char *slash = strrchr(file->path, '/');
    return slash ? slash + 1 : file->path;
}
