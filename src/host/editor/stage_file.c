#include "host/editor/stage_file.h"

#include "host/files/stage_list.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// "FOLDER/NAME INFIX N.txt", with the first N from `number` that no file has.
static void find_free_path(char path[STORAGE_PATH_MAX], const StageFile *file, const char *infix,
                           int number)
{
    const char *name = stage_file_name(file);
    int stem = (int)(strlen(name) - strlen(STAGE_SUFFIX));
    while (storage_path(path, "%s/%.*s%s %d" STAGE_SUFFIX, file->draft_folder, stem, name, infix,
                        number) == 0 &&
           access(path, F_OK) == 0)
        number++;
}

static int write_to(const char *path, const StageText *text)
{
    int error = storage_make_parents(path);
    return error ? error : storage_replace(path, text->text, (size_t)text->length);
}

// Contents are compared, and not times: a Pi has no clock, and FAT's times are two seconds wide.
static bool was_changed_outside(const StageFile *file)
{
    StageText found;
    size_t size;
    int error = storage_read(file->path, found.text, sizeof found.text, &size);
    found.length = (int)size;
    if (error)
        return error != ENOENT && error != ENOTDIR;
    return !stage_text_equal(&found, &file->saved) && !stage_text_equal(&found, &file->written);
}

static int save_as_copy(StageFile *file)
{
    find_free_path(file->new_path, file, "", 2);
    return write_to(file->new_path, &file->written);
}

static int save(StageFile *file)
{
    file->new_path[0] = '\0';
    file->changed_outside = was_changed_outside(file);
    if (file->changed_outside && file->saved.length == 0) {
        file->changed_outside = false;
        return save_as_copy(file);
    }
    int error = 0;
    if (file->changed_outside)
        error = file->warned ? storage_set_aside(file->path, file->kept_path) : EEXIST;
    if (!error)
        error = write_to(file->path, &file->written);
    // The card image's own stages folder is on a read-only drive.
    return error == EROFS ? save_as_copy(file) : error;
}

static void work(void *context)
{
    StageFile *file = context;
    if (file->task == FILE_TASK_DRAFT) {
        // An existing draft is never reused: it may be all that is left of earlier work.
        if (!*file->draft_path)
            find_free_path(file->draft_path, file, STAGE_DRAFT_MARK, 1);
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
    stage_text_copy(&file->written, text);
    stage_text_copy(&file->saved, text);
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
    if (*file->new_path && !file->error) {
        storage_path(file->path, "%s", file->new_path);
        notice_post(notices, "the file of that name stays; yours is saved as %s",
                    stage_file_name(file));
    }
    file->warned = file->changed_outside && file->error;
    if (!file->error)
        stage_text_copy(&file->saved, &file->written);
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
    if (file->asked == FILE_TASK_NONE && !stage_text_equal(text, &file->written))
        file->asked = stage_text_equal(text, &file->saved) ? FILE_TASK_DISCARD : FILE_TASK_DRAFT;
    if (file->asked == FILE_TASK_NONE)
        return;
    file->task = file->asked;
    stage_text_copy(&file->written, text);
    if (worker_post(&file->job, work, file))
        file->asked = FILE_TASK_NONE;
    else
        file->task = FILE_TASK_NONE;
}

void stage_file_save(StageFile *file)
{
    file->asked = FILE_TASK_SAVE;
}

void stage_file_keep_draft(StageFile *file)
{
    file->asked = FILE_TASK_DRAFT;
}

void stage_file_discard(StageFile *file)
{
    file->asked = FILE_TASK_DISCARD;
}

bool stage_file_is_saved(const StageFile *file, const StageText *text)
{
    return stage_text_equal(text, &file->saved);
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
