#include "host/files/archive.h"

#include "core/command.h"
#include "host/files/replay_files.h"

#include <errno.h>

enum {
    // Running through a slider in the service menu is then a few writes, not dozens.
    REST_FRAMES = SECONDS(1) / 2,
    RETRY_FRAMES = SECONDS(30),
};

bool archive_path(const Archive *archive, char path[STORAGE_PATH_MAX], const char *name)
{
    path[0] = '\0';
    return *archive->folder && storage_path(path, "%s/%s", archive->folder, name) == 0;
}

static int back_up(const Archive *archive)
{
    const Records *contents = &archive->save.contents;
    char path[STORAGE_PATH_MAX], older[STORAGE_PATH_MAX];
    archive_path(archive, path, "before-reset.sav");
    int error = storage_exists(path) ? storage_set_aside(path, older) : 0;
    return error ? error : storage_replace(path, contents->bytes, contents->size);
}

static void store_changes(Archive *archive)
{
    SaveFiles *save = &archive->save;
    bool stored;
    save_files_read(save);
    archive->error = archive->backing_up && save->contents.size ? back_up(archive) : 0;
    if (archive->error)
        return;
    archive->keeps_replays |= archive->backing_up;
    archive->backing_up = false;
    archive->error = save_files_write(save, &archive->base, &archive->ours, &stored);
    if (!stored)
        return;
    records_copy(&archive->base, &archive->ours);
    archive->replay_error = replays_move_waiting(archive->folder, &save->written);
    if (!archive->keeps_replays)
        replays_delete_dropped(archive->folder, &save->contents, &save->written);
    archive->keeps_replays = false;
}

// Another copy of the program may be saving too. Without the lock, saving is still the safer
// course.
static void save_job(void *context)
{
    Archive *archive = context;
    archive->error = storage_make_parents(archive->save.files[SAVE_MAIN].path);
    if (archive->error)
        return;
    int lock;
    bool locked = storage_lock(archive->folder, &lock) == 0;
    store_changes(archive);
    if (locked)
        storage_unlock(lock);
}

static void report_bad_files(Archive *archive)
{
    const SaveFiles *save = &archive->save;
    for (const SaveFile *file = save->files; file < save->files + SAVE_FILE_COUNT; file++) {
        if (!save_file_is_bad(file))
            continue;
        const char *problem = file->state == SAVE_FILE_NEWER ? "from a newer Heatlock"
                              : file->state == SAVE_FILE_DAMAGED
                                  ? "damaged"
                                  : storage_error_text(file->read_error);
        bool has_stand_in =
            file->usable || (save_files_have_good_one(save) && file != &save->files[SAVE_UNREAD]);
        notice_post_once(archive->notices, "%s cannot be used (%s). It is %s%s%s.", file->path,
                         problem, *file->kept_as ? "kept as " : "left as it is", file->kept_as,
                         has_stand_in ? ", and a good copy is used" : "");
    }
}

static void report_save_error(Archive *archive)
{
    int error = archive->error;
    const char *advice =
        error == ENOSPC || error == EDQUOT ? "free some space" : "make it writable";
    if (error && error != archive->reported_error)
        notice_post(archive->notices, "cannot save in %s: %s. Play goes on; %s.", archive->folder,
                    storage_error_text(error), advice);
    archive->reported_error = error;

    error = archive->replay_error;
    if (error && error != archive->reported_replay_error)
        notice_post(archive->notices,
                    "cannot put replays in %s/replays: %s. They wait beside it; make it writable.",
                    archive->folder, storage_error_text(error));
    archive->reported_replay_error = error;
}

// A disk that stays full is reported once, and tried again now and then.
static void take_outcome(Archive *archive)
{
    if (!job_take_outcome(&archive->job))
        return;
    report_bad_files(archive);
    report_save_error(archive);
    archive->retry_frames = archive->error || archive->replay_error ? RETRY_FRAMES : 0;
}

void archive_open(Archive *archive, const char *folder, ArchiveAccess access, Saved *saved,
                  NoticeBoard *notices)
{
    archive->saved = saved;
    archive->notices = notices;
    archive->writable = folder && access == ARCHIVE_READ_WRITE;
    archive->changed = archive->job.outcome_due = archive->found_bad_file = false;
    archive->rest_frames = archive->reported_error = archive->reported_replay_error = 0;
    archive->error = archive->replay_error = archive->retry_frames = 0;
    storage_path(archive->folder, "%s", folder ? folder : "");
    if (!folder)
        return;

    SaveFiles *save = &archive->save;
    save_files_name(save, folder);
    save_files_read(save);
    saved_decode(saved, &save->contents);
    saved_encode(saved, &archive->base);
    for (SaveFileId id = 0; id < SAVE_FILE_COUNT; id++)
        archive->found_bad_file |= save_file_is_bad(&save->files[id]);
    // A run that saves reports them with its first save, which says where they were moved to.
    if (archive->writable)
        replays_delete_stale_drafts(folder);
    else
        report_bad_files(archive);
}

void archive_changed(Archive *archive)
{
    archive->changed = true;
}

void archive_save_now(Archive *archive)
{
    archive->changed = true;
    archive->rest_frames = 0;
}

void archive_factory_reset(Archive *archive)
{
    saved_factory_reset(archive->saved);
    archive->backup_due = true;
    archive_save_now(archive);
}

void archive_step(Archive *archive)
{
    if (job_is_busy(&archive->job))
        return;
    take_outcome(archive);
    if (archive->retry_frames > 0 && --archive->retry_frames == 0)
        archive->changed = true;
    if (archive->rest_frames > 0) {
        archive->rest_frames--;
    } else if (archive->changed && archive->writable) {
        archive->changed = false;
        archive->rest_frames = REST_FRAMES;
        archive->backing_up |= archive->backup_due;
        archive->backup_due = false;
        saved_encode(archive->saved, &archive->ours);
        archive->error = ENOMEM; // stays, and is reported, if the worker cannot start
        archive->job.outcome_due = true;
        worker_post(&archive->job, save_job, archive);
    }
}

bool archive_flush(Archive *archive)
{
    worker_drain();
    take_outcome(archive);
    archive->changed |= archive->retry_frames > 0;
    archive->rest_frames = 0;
    archive_step(archive);
    worker_drain();
    take_outcome(archive);
    return !archive->error;
}
