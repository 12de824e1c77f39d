#include "host/files/stage_list.h"

#include "core/integer.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static void insert_by_name(void *context, const char *folder, const char *name)
{
    StageList *list = context;
    int at = int_min(list->found_count++, STAGE_LIST_MAX);
    for (; at > 0 && strcasecmp(name, list->found[at - 1].name) < 0; at--)
        list->found[at] = list->found[at - 1];
    list->found[at].folder = folder;
    snprintf(list->found[at].name, sizeof list->found[at].name, "%s", name);
}

static void scan(void *context)
{
    StageList *list = context;
    list->found_count = 0;
    for (StageFolder i = 0; i < STAGE_FOLDER_COUNT; i++) {
        const char *folder = list->folders[i];
        list->errors[i] = *folder ? storage_list(folder, STAGE_SUFFIX, insert_by_name, list) : 0;
    }
    for (int i = 0; i < int_min(list->found_count, STAGE_LIST_MAX); i++) {
        ListedStage *stage = &list->found[i];
        storage_path(list->loader.path, "%s/%s", stage->folder, stage->name);
        stage_loader_try(&list->loader, stage->problem);
        stage->mode = list->loader.mode == MODE_COUNT ? MODE_RAID : list->loader.mode;
        if (!*stage->problem && strstr(stage->name, STAGE_DRAFT_MARK " "))
            snprintf(stage->problem, sizeof stage->problem, "Unsaved work from the editor.");
    }
}

static void take_found(StageList *list, bool broken)
{
    for (int i = 0; i < int_min(list->found_count, STAGE_LIST_MAX); i++)
        if ((*list->found[i].problem != '\0') == broken)
            list->files[list->count++] = list->found[i];
}

void stage_list_publish(const StageList *list)
{
    list->names->count = list->count;
    list->names->playable_count = list->playable_count;
    for (int i = 0; i < list->count; i++) {
        list->names->modes[i] = (uint8_t)list->files[i].mode;
        int stem = (int)(strlen(list->files[i].name) - strlen(STAGE_SUFFIX));
        snprintf(list->names->names[i], STAGE_NAME_MAX, "%.*s", int_min(stem, STAGE_NAME_MAX - 1),
                 list->files[i].name);
    }
}

static void take_outcome(StageList *list, NoticeBoard *notices)
{
    list->count = 0;
    take_found(list, false);
    list->playable_count = list->count;
    take_found(list, true);
    stage_list_publish(list);
    for (StageFolder i = 0; i < STAGE_FOLDER_COUNT; i++) {
        int error = list->errors[i];
        // A missing extra folder has been reported with its line of the settings.
        if (error && error != ENOENT && error != ENOTDIR)
            notice_post(notices, "cannot list the stages in %s: %s", list->folders[i],
                        storage_error_text(error));
    }
    if (list->found_count > list->count)
        notice_post(notices,
                    "the menu lists %d of the %d extra stages; move some away to see the rest",
                    list->count, list->found_count);
}

void stage_list_rescan(StageList *list)
{
    list->job.asked = true;
}

bool stage_list_step(StageList *list, NoticeBoard *notices)
{
    if (job_take_outcome(&list->job))
        take_outcome(list, notices);
    if (list->job.asked && !list->job.outcome_due)
        worker_post(&list->job, scan, list);
    return !list->job.outcome_due;
}

void stage_list_open(StageList *list, StageNames *names, const char *own_folder,
                     const char *extra_folder, NoticeBoard *notices)
{
    list->names = names;
    storage_path(list->folders[STAGE_FOLDER_OWN], "%s", own_folder);
    storage_path(list->folders[STAGE_FOLDER_EXTRA], "%s",
                 strcmp(extra_folder, own_folder) == 0 ? "" : extra_folder);
    scan(list);
    take_outcome(list, notices);
}

void stage_list_path(const StageList *list, int index, char path[STORAGE_PATH_MAX])
{
    const ListedStage *stage = &list->files[index];
    storage_path(path, "%s/%s", stage->folder, stage->name);
}
