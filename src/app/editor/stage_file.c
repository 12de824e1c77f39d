#include "app/editor/stage_file.h"

#include "app/data/archive.h"
#include "app/data/stage_shelf.h"
#include "app/notice.h"
#include "platform/worker.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef enum {
    TASK_NONE,
    TASK_DRAFT,
    TASK_SAVE,
    TASK_DISCARD,
} Task;

static char path[STORAGE_PATH_MAX];
static StageText saved;
static Task asked;
static bool draft_failed;

// The worker's while the job is busy.
static Task task;
static StageText written;
static char draft_path[STORAGE_PATH_MAX];
static int error;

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
static void name_draft(void)
{
    char folder[STORAGE_PATH_MAX];
    archive_path(folder, "stages");
    int stem = (int)(strlen(stage_file_name()) - strlen(STAGE_SUFFIX));
    int number = 1;
    while (storage_path(draft_path, "%s/%.*s unsaved %d" STAGE_SUFFIX, folder, stem,
                        stage_file_name(), number) == 0 &&
           access(draft_path, F_OK) == 0)
        number++;
}

static void work(void *unused)
{
    (void)unused;
    if (task == TASK_DRAFT && !*draft_path)
        name_draft();
    const char *to = task == TASK_SAVE ? path : draft_path;
    error = task == TASK_DISCARD ? 0 : storage_make_parents(to);
    if (!error && task != TASK_DISCARD)
        error = storage_replace(to, written.text, (size_t)written.length);
    if (!error && task != TASK_DRAFT && *draft_path)
        remove(draft_path);
}

static Job job;

void stage_file_open(const char *new_path, const StageText *text, bool on_disk)
{
    storage_path(path, "%s", new_path);
    draft_path[0] = '\0';
    draft_failed = false;
    assign(&written, text);
    assign(&saved, text);
    if (!on_disk)
        saved.length = 0;
}

static void take_result(void)
{
    if (task == TASK_SAVE && error)
        notice_post("cannot save %s: %s; the stage is still open", path, strerror(error));
    else if (task == TASK_SAVE)
        assign(&saved, &written);
    else if (task == TASK_DRAFT && error && !draft_failed)
        notice_post("cannot keep a draft in %s: %s", draft_path, strerror(error));
    draft_failed |= task == TASK_DRAFT && error;
    task = TASK_NONE;
}

void stage_file_step(const StageText *text)
{
    if (job_is_busy(&job))
        return;
    take_result();
    if (asked == TASK_NONE && !same(text, &written))
        asked = same(text, &saved) ? TASK_DISCARD : TASK_DRAFT;
    if (asked == TASK_NONE)
        return;
    task = asked;
    assign(&written, text);
    if (worker_post(&job, work, NULL))
        asked = TASK_NONE;
    else
        task = TASK_NONE;
}

void stage_file_save(void)
{
    asked = TASK_SAVE;
}

void stage_file_discard(void)
{
    asked = TASK_DISCARD;
}

bool stage_file_is_saved(const StageText *text)
{
    return same(text, &saved);
}

bool stage_file_is_busy(void)
{
    return job_is_busy(&job) || asked != TASK_NONE || task != TASK_NONE;
}

const char *stage_file_name(void)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}
