#include "app/data/stage_shelf.h"

#include "app/data/archive.h"
#include "app/notice.h"
#include "core/integer.h"
#include "game/raid/stage.h"
#include "platform/worker.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

typedef struct {
    const char *folder;
    char name[NAME_MAX + 1];
} ShelvedStage;

static char folders[2][STORAGE_PATH_MAX];
static ShelvedStage shelf[SHELF_STAGES_MAX + 1]; // the last is where the overflow lands
static int found_count;

// The worker's while the job is busy.
static struct {
    char path[STORAGE_PATH_MAX];
    char text[SETUP_STAGE_TEXT_MAX];
    size_t length;
    Campaign campaign; // only to check the text: a world reads it for itself
    char problem[STORAGE_PATH_MAX + NOTICE_LENGTH_MAX];
} file;

static void shelve(void *context, const char *folder, const char *name)
{
    (void)context;
    int at = stage_shelf_count();
    for (; at > 0 && strcasecmp(name, shelf[at - 1].name) < 0; at--)
        shelf[at] = shelf[at - 1];
    shelf[at].folder = folder;
    snprintf(shelf[at].name, sizeof shelf[at].name, "%s", name);
    found_count++;
}

void stage_shelf_scan(const char *extra_folder)
{
    archive_path(folders[0], "stages");
    storage_path(folders[1], "%s", strcmp(extra_folder, folders[0]) == 0 ? "" : extra_folder);
    stage_shelf_rescan();
}

void stage_shelf_rescan(void)
{
    found_count = 0;
    for (int i = 0; i < COUNT_OF(folders); i++) {
        int error = *folders[i] ? storage_list(folders[i], STAGE_SUFFIX, shelve, NULL) : 0;
        if (error && error != ENOENT && error != ENOTDIR)
            notice_post("cannot list the stages in %s: %s", folders[i], strerror(error));
    }
    if (found_count > SHELF_STAGES_MAX)
        notice_post("the menu lists %d of the %d extra stages; move some away to see the rest",
                    SHELF_STAGES_MAX, found_count);
}

int stage_shelf_count(void)
{
    return int_min(found_count, SHELF_STAGES_MAX);
}

const char *stage_shelf_name(int index)
{
    return shelf[index].name;
}

void stage_shelf_path(int index, char path[STORAGE_PATH_MAX])
{
    storage_path(path, "%s/%s", shelf[index].folder, shelf[index].name);
}

static void fetch(void *unused)
{
    (void)unused;
    TextError mistake;
    file.problem[0] = '\0';
    int error = storage_read(file.path, file.text, sizeof file.text, &file.length);
    if (error == EFBIG)
        snprintf(file.problem, sizeof file.problem, "%s: a stage file holds at most %d bytes",
                 file.path, SETUP_STAGE_TEXT_MAX);
    else if (error)
        snprintf(file.problem, sizeof file.problem, "%s: cannot read the stage: %s", file.path,
                 strerror(error));
    else if (!stage_parse(&file.campaign, file.text, (int)file.length, &mistake))
        snprintf(file.problem, sizeof file.problem, "%s:%d: %s", file.path, mistake.line,
                 mistake.cause);
}

static Job job;

bool stage_shelf_fetch(const char *path)
{
    if (job_is_busy(&job))
        return false;
    storage_path(file.path, "%s", path);
    return worker_post(&job, fetch, NULL);
}

StageFetch stage_shelf_fetched(void)
{
    if (job_is_busy(&job))
        return STAGE_LOADING;
    if (!*file.problem)
        return STAGE_READY;
    notice_post("%s", file.problem);
    return STAGE_REFUSED;
}

void stage_shelf_copy(Setup *setup)
{
    memcpy(setup->stage_text, file.text, file.length);
    setup->stage_length = (int)file.length;
}
