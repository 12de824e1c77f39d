#include "app/data/stage_shelf.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static void shelve(void *context, const char *folder, const char *name)
{
    StageList *list = context;
    int at = list->count;
    for (; at > 0 && strcasecmp(name, list->stages[at - 1].name) < 0; at--)
        list->stages[at] = list->stages[at - 1];
    list->stages[at].folder = folder;
    snprintf(list->stages[at].name, sizeof list->stages[at].name, "%s", name);
    if (list->count < SHELF_STAGES_MAX)
        list->count++;
    else
        list->overflow++;
}

static void scan(void *context)
{
    StageShelf *shelf = context;
    shelf->found.count = shelf->found.overflow = 0;
    for (ShelfFolder i = 0; i < SHELF_FOLDER_COUNT; i++) {
        const char *folder = shelf->folders[i];
        shelf->errors[i] = *folder ? storage_list(folder, STAGE_SUFFIX, shelve, &shelf->found) : 0;
    }
}

static void take_outcome(StageShelf *shelf, NoticeBoard *notices)
{
    shelf->list = shelf->found;
    for (ShelfFolder i = 0; i < SHELF_FOLDER_COUNT; i++) {
        int error = shelf->errors[i];
        // A missing extra folder has been reported with its line of the settings.
        if (error && error != ENOENT && error != ENOTDIR)
            notice_post(notices, "cannot list the stages in %s: %s", shelf->folders[i],
                        storage_error_text(error));
    }
    if (shelf->list.overflow)
        notice_post(notices,
                    "the menu lists %d of the %d extra stages; move some away to see the rest",
                    SHELF_STAGES_MAX, SHELF_STAGES_MAX + shelf->list.overflow);
}

void stage_shelf_rescan(StageShelf *shelf)
{
    shelf->scan_due = true;
}

bool stage_shelf_step(StageShelf *shelf, NoticeBoard *notices)
{
    if (job_is_busy(&shelf->job))
        return false;
    if (shelf->outcome_due)
        take_outcome(shelf, notices);
    shelf->outcome_due = shelf->scan_due && worker_post(&shelf->job, scan, shelf);
    shelf->scan_due = false;
    return !shelf->outcome_due;
}

void stage_shelf_open(StageShelf *shelf, const char *own_folder, const char *extra_folder,
                      NoticeBoard *notices)
{
    storage_path(shelf->folders[SHELF_OWN], "%s", own_folder);
    storage_path(shelf->folders[SHELF_EXTRA], "%s",
                 strcmp(extra_folder, own_folder) == 0 ? "" : extra_folder);
    scan(shelf);
    take_outcome(shelf, notices);
}

void stage_shelf_path(const StageShelf *shelf, int index, char path[STORAGE_PATH_MAX])
{
    const ShelvedStage *stage = &shelf->list.stages[index];
    storage_path(path, "%s/%s", stage->folder, stage->name);
}
