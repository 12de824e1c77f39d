#include "host/files/stage_loader.h"

#include "game/modes/reader.h"
#include "platform/terminal.h"

#include <errno.h>
#include <stdio.h>

static bool check(StageLoader *loader)
{
    int length = (int)loader->length;
    if (length == 0) { // which a Setup would take to mean that it has no text
        loader->faults = (StageFaults){1, {{1, "the file is empty"}}};
        return false;
    }
    if (loader->mode == MODE_COUNT)
        loader->mode = reader_mode_of(loader->text, length);
    // With no header to go by, Raid's reader says what one looks like.
    if (loader->mode == MODE_COUNT)
        loader->mode = MODE_RAID;
    if (loader->mode == MODE_RAID)
        return stage_parse_all(&loader->campaign, loader->rules, loader->text, length,
                               &loader->faults);
    // The other parsers stop at the first mistake.
    Setup *setup = &loader->setup;
    setup_init_rules(setup, loader->rules, loader->mode, 0, FIELD_SIZE_MIN, FIELD_SIZE_MIN);
    setup_set_text(setup, loader->text, length);
    loader->faults.count = !setup_text_is_readable(setup, loader->faults.listed);
    return loader->faults.count == 0;
}

static void load(StageLoader *loader, PipePolicy pipes)
{
    loader->error =
        storage_read_from(loader->path, pipes, loader->text, sizeof loader->text, &loader->length);
    loader->readable = !loader->error && check(loader);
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
    loader->mode = MODE_COUNT;
    loader->rules = rules;
    return worker_post(&loader->job, fetch, loader);
}

// The screen has room for the first only.
static void report(const char *path, const StageFaults *faults, NoticeBoard *notices)
{
    for (int i = 0; i < faults->count && i < STAGE_FAULTS_MAX; i++) {
        const TextError *fault = &faults->listed[i];
        if (i == 0)
            notice_post(notices, "%s:%d: %s", path, fault->line, fault->cause);
        else
            terminal_complain("%s:%d: %s", path, fault->line, fault->cause);
    }
    if (faults->count > STAGE_FAULTS_MAX)
        terminal_complain("%s: and %d more", path, faults->count - STAGE_FAULTS_MAX);
}

StageFetch stage_loader_poll(const StageLoader *loader, NoticeBoard *notices)
{
    if (job_is_busy(&loader->job))
        return STAGE_LOADING;
    const char *path = loader->path;
    if (loader->error == EFBIG)
        notice_post(notices, "%s: a stage file holds at most %d bytes", path, SETUP_STAGE_TEXT_MAX);
    else if (loader->error)
        notice_post(notices, "%s: cannot read the stage: %s", path,
                    storage_error_text(loader->error));
    else
        report(path, &loader->faults, notices);
    return loader->readable ? STAGE_READY : STAGE_REFUSED;
}

StageFetch stage_loader_load(StageLoader *loader, const char *path, ModeId mode, int rules,
                             NoticeBoard *notices)
{
    storage_path(loader->path, "%s", path);
    loader->mode = mode;
    loader->rules = rules;
    load(loader, PIPE_ALLOWED);
    return stage_loader_poll(loader, notices);
}

void stage_loader_try(StageLoader *loader, char problem[STAGE_PROBLEM_MAX])
{
    loader->mode = MODE_COUNT;
    loader->rules = RULES_VERSION;
    load(loader, PIPE_REFUSED);
    const TextError *fault = loader->faults.listed;
    if (loader->readable)
        problem[0] = '\0';
    else if (loader->error)
        snprintf(problem, STAGE_PROBLEM_MAX, "%s.", storage_error_text(loader->error));
    else
        snprintf(problem, STAGE_PROBLEM_MAX, "Line %d: %.120s", fault->line, fault->cause);
}
