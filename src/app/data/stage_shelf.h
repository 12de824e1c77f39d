// Raid stages that are files: in stages/ of the data folder, in `[paths] stages`, or named by
// --stage. The worker reads and checks one at a time.
#pragma once

#include "game/setup.h"
#include "platform/storage.h"

#define STAGE_SUFFIX ".txt"

enum {
    SHELF_STAGES_MAX = 32
};

// Lists both folders, in order of name. `extra_folder` may be empty. It blocks, and allocates.
void stage_shelf_scan(const char *extra_folder);
// Lists the same folders again.
void stage_shelf_rescan(void);
int stage_shelf_count(void);
const char *stage_shelf_name(int index);
void stage_shelf_path(int index, char path[STORAGE_PATH_MAX]);

typedef enum {
    STAGE_LOADING,
    STAGE_READY,
    STAGE_REFUSED, // and a notice says why
} StageFetch;

// False, and nothing happens, while an earlier fetch is still loading.
bool stage_shelf_fetch(const char *path);
StageFetch stage_shelf_fetched(void);
void stage_shelf_copy(Setup *setup);
