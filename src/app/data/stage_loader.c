#include "app/data/stage_loader.h"

#include <errno.h>
#include <string.h>

static void load(StageLoader *loader, PipePolicy pipes)
{
    loader->error =
        storage_read_from(loader->path, pipes, loader->text, sizeof loader->text, &loader->length);
    Setup *setup = &loader->setup;
    setup_init_rules(setup, loader->rules, MODE_RAID, 0, FIELD_SIZE_MIN, FIELD_SIZE_MIN);
    memcpy(setup->stage_text, loader->text, loader->length);
    setup->stage_length = (int)loader->length;
    loader->readable = !loader->error && setup_text_is_readable(setup, &loader->mistake);
}

static void fetch(void *loader)
{
    load(loader, PIPE_REFUSED);
}

bool stage_loader_fetch(StageLoader *loader, const char *path, int rules)
{
    if (job_is_busy(&loader->job))
        return false;
    storage_path(loader->path, "%s", path);
    loader->rules = rules;
    return worker_post(&loader->job, fetch, loader);
}

StageFetch stage_loader_poll(const StageLoader *loader, NoticeBoard *notices)
{
    if (job_is_busy(&loader->job))
        return STAGE_LOADING;
    if (loader->readable)
        return STAGE_READY;
    const char *path = loader->path;
    if (loader->error == EFBIG)
        notice_post(notices, "%s: a stage file holds at most %d bytes", path, SETUP_STAGE_TEXT_MAX);
    else if (loader->error)
        notice_post(notices, "%s: cannot read the stage: %s", path,
                    storage_error_text(loader->error));
    else
        notice_post(notices, "%s:%d: %s", path, loader->mistake.line, loader->mistake.cause);
    return STAGE_REFUSED;
}

StageFetch stage_loader_load(StageLoader *loader, const char *path, int rules, NoticeBoard *notices)
{
    storage_path(loader->path, "%s", path);
    loader->rules = rules;
    load(loader, PIPE_ALLOWED);
    return stage_loader_poll(loader, notices);
}
