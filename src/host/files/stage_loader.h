// Reads one file of stages or waves at a time, on the worker, and checks that the given rules can
// play it.
#pragma once

#include "game/modes/raid/stage.h"
#include "host/notice.h"
#include "platform/storage.h"
#include "platform/worker.h"

enum {
    STAGE_PROBLEM_MAX = 144
};

typedef struct {
    Job job;
    // The worker's while the job is busy.
    char path[STORAGE_PATH_MAX];
    ModeId mode; // that the file is for
    int rules, error;
    bool readable;
    StageFaults faults;
    size_t length;
    char text[SETUP_STAGE_TEXT_MAX];
    // Only to check the text.
    Campaign campaign;
    Setup setup;
} StageLoader;

typedef enum {
    STAGE_LOADING,
    STAGE_READY,
    STAGE_REFUSED, // and a notice says why
} StageFetch;

// False, and nothing happens, while an earlier fetch is still loading.
bool stage_loader_fetch(StageLoader *loader, const char *path, int rules);
StageFetch stage_loader_poll(const StageLoader *loader, NoticeBoard *notices);
// For start-up: it blocks, and the file may be a pipe. It must be for `mode`, unless that is
// MODE_COUNT.
StageFetch stage_loader_load(StageLoader *loader, const char *path, ModeId mode, int rules,
                             NoticeBoard *notices);
// For the worker: reads `loader->path`, and says why the newest rules cannot play it, or nothing.
void stage_loader_try(StageLoader *loader, char problem[STAGE_PROBLEM_MAX]);
