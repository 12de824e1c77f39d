#include "app/data/archive.h"

#include "app/notice.h"
#include "core/command.h"
#include "platform/worker.h"

#include <errno.h>
#include <string.h>

enum {
    // Running through a slider in the service menu is then a few writes, not dozens.
    REST_FRAMES = SECONDS(1) / 2,
    RETRY_FRAMES = SECONDS(30),
};

static char data_folder[STORAGE_PATH_MAX];
static Saved *live;
static bool writable, changed, outcome_due;
static int rest_frames, reported_error;

// The worker's while the job is busy.
static struct {
    char path[STORAGE_PATH_MAX];
    uint8_t bytes[SAVED_BYTES_MAX];
    size_t size;
    int error;
} file;

static void write_file(void *unused)
{
    (void)unused;
    file.error = storage_make_parents(file.path);
    if (!file.error)
        file.error = storage_replace(file.path, file.bytes, file.size);
}

static Job job;

// The replays go too: the fresh tables would reuse their slots.
static void set_aside(const char *why)
{
    char replays[STORAGE_PATH_MAX], kept[STORAGE_PATH_MAX];
    archive_path(replays, "replays");
    int error = writable ? storage_set_aside(replays, kept) : EROFS;
    if (!error || error == ENOENT)
        error = storage_set_aside(file.path, kept);
    if (error)
        notice_post("%s %s. It is left as it is, and nothing will be saved.", file.path, why);
    else
        notice_post("the saved data %s. It is kept as %s, and scores start afresh.", why, kept);
    writable = !error;
}

void archive_open(const char *folder, Saved *saved, ArchiveAccess access)
{
    live = saved;
    writable = folder && access == ARCHIVE_READ_WRITE;
    changed = outcome_due = false;
    rest_frames = reported_error = 0;
    data_folder[0] = '\0';
    if (!folder)
        return;

    bool named = storage_path(data_folder, "%s", folder) == 0;
    int error = named && archive_path(file.path, "heatlock.sav")
                    ? storage_read(file.path, file.bytes, sizeof file.bytes, &file.size)
                    : ENAMETOOLONG;
    if (error == ENOENT || error == ENOTDIR)
        return;
    char why[NOTICE_LENGTH_MAX];
    snprintf(why, sizeof why, "cannot be read (%s)", strerror(error));
    SavedOutcome outcome = error ? SAVED_DAMAGED : saved_decode(saved, file.bytes, file.size);
    if (outcome == SAVED_NEWER)
        set_aside("is from a newer Heatlock");
    else if (outcome == SAVED_DAMAGED)
        set_aside(error ? why : "is damaged");
}

void archive_changed(void)
{
    changed = true;
}

// A disk that stays full is reported once, and tried again now and then.
static void take_outcome(void)
{
    if (!outcome_due)
        return;
    outcome_due = false;
    if (file.error && file.error != reported_error)
        notice_post("cannot save %s: %s. Play goes on; free some space, or make it writable.",
                    file.path, strerror(file.error));
    reported_error = file.error;
    if (file.error) {
        changed = true;
        rest_frames = RETRY_FRAMES;
    }
}

void archive_step(void)
{
    if (job_is_busy(&job))
        return;
    take_outcome();
    if (rest_frames > 0) {
        rest_frames--;
    } else if (changed && writable) {
        changed = false;
        outcome_due = true;
        rest_frames = REST_FRAMES;
        file.size = saved_encode(live, file.bytes);
        file.error = EAGAIN; // stays if the worker cannot start
        worker_post(&job, write_file, NULL);
    }
}

void archive_close(void)
{
    worker_drain();
    take_outcome();
    rest_frames = 0;
    archive_step();
    worker_drain();
    take_outcome();
}

bool archive_is_writable(void)
{
    return writable;
}

bool archive_path(char path[STORAGE_PATH_MAX], const char *name)
{
    path[0] = '\0';
    return *data_folder && storage_path(path, "%s/%s", data_folder, name) == 0;
}

bool archive_replay_path(char path[STORAGE_PATH_MAX], TableId table, int slot)
{
    char name[32];
    snprintf(name, sizeof name, "replays/%s-%d.replay", table_names[table], slot);
    return archive_path(path, name);
}
