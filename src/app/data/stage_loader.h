// Reads and checks one stage file at a time, on the worker.
#pragma once

#include "app/notice.h"
#include "game/raid/stage.h"
#include "game/setup.h"
#include "platform/storage.h"
#include "platform/worker.h"

typedef struct {
    Job job;
    // The worker's while the job is busy.
    char path[STORAGE_PATH_MAX];
    int error;
    bool readable;
    TextError mistake;
    size_t length;
    char text[SETUP_STAGE_TEXT_MAX];
    Campaign campaign; // only to check the text: a world reads it for itself
} StageLoader;

typedef enum {
    STAGE_LOADING,
    STAGE_READY,
    STAGE_REFUSED, // and a notice says why
} StageFetch;

// False, and nothing happens, while an earlier fetch is still loading.
bool stage_loader_fetch(StageLoader *loader, const char *path);
StageFetch stage_loader_poll(const StageLoader *loader, NoticeBoard *notices);
// For start-up: it blocks, and the file may be a pipe.
StageFetch stage_loader_load(StageLoader *loader, const char *path, NoticeBoard *notices);
