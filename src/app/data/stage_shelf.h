// The list of Raid stages that are files: in stages/ of the data folder, and in `[paths] stages`.
// The worker lists the folders.
#pragma once

#include "app/notice.h"
#include "platform/storage.h"
#include "platform/worker.h"

#include <limits.h>

#define STAGE_SUFFIX ".txt"

enum {
    SHELF_STAGES_MAX = 32
};

typedef enum {
    SHELF_OWN, // need not exist: the editor makes it
    SHELF_EXTRA,
    SHELF_FOLDER_COUNT,
} ShelfFolder;

typedef struct {
    const char *folder;
    char name[NAME_MAX + 1];
} ShelvedStage;

typedef struct {
    int count, overflow;
    ShelvedStage stages[SHELF_STAGES_MAX + 1]; // by name; the last is where the overflow lands
} StageList;

typedef struct {
    char folders[SHELF_FOLDER_COUNT][STORAGE_PATH_MAX];
    StageList list;
    bool scan_due, outcome_due;

    Job job;
    // The worker's while the job is busy.
    StageList found;
    int errors[SHELF_FOLDER_COUNT];
} StageShelf;

// For start-up: it waits for the first listing. Either folder may be empty.
void stage_shelf_open(StageShelf *shelf, const char *own_folder, const char *extra_folder,
                      NoticeBoard *notices);
// Asks for a new listing. Then call `stage_shelf_step` once a tick until it is true.
void stage_shelf_rescan(StageShelf *shelf);
bool stage_shelf_step(StageShelf *shelf, NoticeBoard *notices);

void stage_shelf_path(const StageShelf *shelf, int index, char path[STORAGE_PATH_MAX]);
