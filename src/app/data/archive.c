#include "app/data/archive.h"

#include "app/data/saved_v1.h"
#include "core/command.h"

#include <errno.h>

enum {
    // Running through a slider in the service menu is then a few writes, not dozens.
    REST_FRAMES = SECONDS(1) / 2,
    RETRY_FRAMES = SECONDS(30),
    NAME_BYTES_MAX = 96,
};

static const char *const file_names[ARCHIVE_FILE_COUNT] = {"heatlock.sav", "heatlock2.sav"};

bool archive_path(const Archive *archive, char path[STORAGE_PATH_MAX], const char *name)
{
    path[0] = '\0';
    return *archive->folder && storage_path(path, "%s/%s", archive->folder, name) == 0;
}

static const char *replay_folder(int rules, char name[NAME_BYTES_MAX])
{
    snprintf(name, NAME_BYTES_MAX, "replays/rules-%d", rules);
    return rules == 1 ? "replays" : name;
}

bool archive_replay_path(const Archive *archive, char path[STORAGE_PATH_MAX], TableId table,
                         int slot)
{
    char folder[NAME_BYTES_MAX], name[STORAGE_PATH_MAX];
    storage_path(name, "%s/%s-%d.replay", replay_folder(table.rules, folder),
                 modes[table.mode].name, slot);
    return archive_path(archive, path, name);
}

// EWOULDBLOCK if another copy has it. A file system that has no locks is used without.
static int take_folder(Archive *archive)
{
    if (archive->locked)
        return 0;
    int error = storage_make_parents(archive->files[ARCHIVE_V2].path);
    if (error)
        return error;
    error = storage_lock(archive->folder, &archive->lock);
    archive->locked = !error;
    return error == EWOULDBLOCK ? error : 0;
}

// Version 1 is written first and read last, so a cut between the two loses nothing of it.
static void write_files(void *context)
{
    Archive *archive = context;
    archive->error = take_folder(archive);
    for (ArchiveFileId id = 0; id < ARCHIVE_FILE_COUNT && !archive->error; id++) {
        const ArchiveFile *file = &archive->files[id];
        archive->error = storage_replace(file->path, file->bytes, file->size);
    }
}

typedef struct {
    bool loaded;
    char problem[NOTICE_LENGTH_MAX]; // empty if it loaded or is not there
} Reading;

static Reading read_file(Archive *archive, ArchiveFile *file)
{
    Reading reading = {0};
    int error = *file->path ? storage_read(file->path, file->bytes, sizeof file->bytes, &file->size)
                            : ENAMETOOLONG;
    SavedOutcome outcome =
        error ? SAVED_DAMAGED : saved_decode(archive->saved, file->bytes, file->size);
    reading.loaded = outcome == SAVED_GOOD;
    if (error && error != ENOENT && error != ENOTDIR)
        snprintf(reading.problem, sizeof reading.problem, "cannot be read (%s)",
                 storage_error_text(error));
    else if (!error && !reading.loaded)
        snprintf(reading.problem, sizeof reading.problem, "is %s",
                 outcome == SAVED_NEWER ? "from a newer Heatlock" : "damaged");
    return reading;
}

// The replays of the tables that are lost go too: fresh tables would reuse their slots.
static void set_aside(Archive *archive, const char *path, const char *problem, int first_lost_rules)
{
    char kept[STORAGE_PATH_MAX];
    int error = archive->writable ? 0 : EROFS;
    for (int rules = first_lost_rules; rules <= RULES_VERSION && !error; rules++) {
        char name[NAME_BYTES_MAX], replays[STORAGE_PATH_MAX];
        archive_path(archive, replays, replay_folder(rules, name));
        error = storage_set_aside(replays, kept);
        error = error == ENOENT ? 0 : error;
    }
    if (!error)
        error = storage_set_aside(path, kept);
    archive->writable = !error;
    if (error)
        notice_post(archive->notices, "%s %s. It is left as it is, and nothing will be saved.",
                    path, problem);
    else
        notice_post(archive->notices, "the saved data %s. It is kept as %s, and %s.", problem, kept,
                    first_lost_rules == 1               ? "scores start afresh"
                    : first_lost_rules <= RULES_VERSION ? "scores since rules 1 start afresh"
                                                        : "its copy is used instead");
}

void archive_open(Archive *archive, const char *folder, ArchiveAccess access, Saved *saved,
                  NoticeBoard *notices)
{
    archive->saved = saved;
    archive->notices = notices;
    archive->writable = folder && access == ARCHIVE_READ_WRITE;
    archive->changed = archive->outcome_due = false;
    archive->rest_frames = archive->reported_error = 0;
    storage_path(archive->folder, "%s", folder ? folder : "");
    if (!folder)
        return;
    ArchiveFile *files = archive->files;
    for (ArchiveFileId id = 0; id < ARCHIVE_FILE_COUNT; id++)
        archive_path(archive, files[id].path, file_names[id]);
    if (archive->writable && take_folder(archive) == EWOULDBLOCK) {
        archive->writable = false;
        notice_post(notices,
                    "another Heatlock is using %s, so this one will save no scores or settings. "
                    "Close that one, or give this one its own --data-dir.",
                    folder);
    }

    Reading v2 = read_file(archive, &files[ARCHIVE_V2]);
    Reading v1 = read_file(archive, &files[ARCHIVE_V1]);
    int first_lost_rules = v2.loaded ? RULES_VERSION + 1 : v1.loaded ? 2 : 1;
    if (*v2.problem)
        set_aside(archive, files[ARCHIVE_V2].path, v2.problem, first_lost_rules);
    if (*v1.problem)
        set_aside(archive, files[ARCHIVE_V1].path, v1.problem, first_lost_rules);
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

// A disk that stays full is reported once, and tried again now and then.
static void take_outcome(Archive *archive)
{
    if (!archive->outcome_due)
        return;
    archive->outcome_due = false;
    int error = archive->error;
    if (error == EWOULDBLOCK) {
        archive->writable = false;
        notice_post(archive->notices, "another Heatlock has taken %s; this one will save nothing",
                    archive->folder);
    } else if (error && error != archive->reported_error) {
        notice_post(archive->notices, "cannot save in %s: %s. Play goes on; %s.", archive->folder,
                    storage_error_text(error),
                    error == ENOSPC || error == EDQUOT ? "free some space" : "make it writable");
    }
    archive->reported_error = error;
    if (error) {
        archive->changed = true;
        archive->rest_frames = RETRY_FRAMES;
    }
}

void archive_step(Archive *archive)
{
    if (job_is_busy(&archive->job))
        return;
    take_outcome(archive);
    if (archive->rest_frames > 0) {
        archive->rest_frames--;
    } else if (archive->changed && archive->writable) {
        archive->changed = false;
        archive->outcome_due = true;
        archive->rest_frames = REST_FRAMES;
        ArchiveFile *files = archive->files;
        files[ARCHIVE_V1].size = saved_v1_encode(archive->saved, files[ARCHIVE_V1].bytes);
        files[ARCHIVE_V2].size = saved_encode(archive->saved, files[ARCHIVE_V2].bytes);
        archive->error = ENOMEM; // stays if the worker cannot start
        worker_post(&archive->job, write_files, archive);
    }
}

void archive_flush(Archive *archive)
{
    worker_drain();
    take_outcome(archive);
    archive->rest_frames = 0;
    archive_step(archive);
    worker_drain();
    take_outcome(archive);
}

void archive_close(Archive *archive)
{
    archive_flush(archive);
    if (archive->locked)
        storage_unlock(archive->lock);
    archive->locked = archive->writable = false;
}
