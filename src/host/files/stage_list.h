// The list of Raid stages that are files: in stages/ of the data folder, and in `[paths] stages`.
// The worker lists the folders, and tries each file.
#pragma once

#include "host/files/stage_loader.h"
#include "host/notice.h"
#include "machine/ui/stage_menu.h"
#include "platform/storage.h"
#include "platform/worker.h"

#include <limits.h>

#define STAGE_SUFFIX ".txt"
#define STAGE_DRAFT_MARK " unsaved" // and a number, after the name; customers are not offered these

typedef enum {
    STAGE_FOLDER_OWN, // need not exist: the editor makes it
    STAGE_FOLDER_EXTRA,
    STAGE_FOLDER_COUNT,
} StageFolder;

typedef struct {
    const char *folder;
    char name[NAME_MAX + 1];
    ModeId mode;                     // Raid, if the file does not say
    char problem[STAGE_PROBLEM_MAX]; // empty if it can be played
} ListedStage;

typedef struct {
    char folders[STAGE_FOLDER_COUNT][STORAGE_PATH_MAX];
    int count, playable_count;
    ListedStage files[STAGE_LIST_MAX]; // the playable by name, and then the broken
    StageNames *names;                 // the machine's copy of them

    Job job;
    // The worker's while the job is busy.
    int found_count;                       // may pass STAGE_LIST_MAX
    ListedStage found[STAGE_LIST_MAX + 1]; // the last is where a name that does not fit lands
    int errors[STAGE_FOLDER_COUNT];
    StageLoader loader;
} StageList;

// For start-up: it waits for the first listing. Either folder may be empty.
void stage_list_open(StageList *list, StageNames *names, const char *own_folder,
                     const char *extra_folder, NoticeBoard *notices);
// Asks for a new listing. Then call `stage_list_step` once a tick until it is true.
void stage_list_rescan(StageList *list);
bool stage_list_step(StageList *list, NoticeBoard *notices);

// Gives the machine the names again.
void stage_list_publish(const StageList *list);
void stage_list_path(const StageList *list, int index, char path[STORAGE_PATH_MAX]);
