#include "host/system/files.h"

#include "host/files/replay_files.h"
#include "host/system/system.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

#define REPLAY_SUFFIX ".replay"
#define COPIED_FOLDER "replays/copied" // in the data folder, where the `files` helper puts them

static void add_copied(void *context, const char *folder, const char *name)
{
    (void)folder;
    CopiedReplays *list = context;
    if (list->count == FOUND_MAX)
        return;
    int at = list->count++;
    for (; at > 0 && strcasecmp(name, list->names[at - 1]) < 0; at--)
        memcpy(list->names[at], list->names[at - 1], sizeof *list->names);
    snprintf(list->names[at], sizeof *list->names, "%s", name);
}

static void list_copied(void *context)
{
    Files *files = context;
    files->listed.count = 0;
    storage_list(files->folder, REPLAY_SUFFIX, add_copied, &files->listed);
}

void files_refresh(Host *host)
{
    host->system.files.job.asked = true;
}

static void step_refresh(Host *host)
{
    Files *files = &host->system.files;
    if (files->refreshing && stage_list_step(&host->stages, &host->machine.notices)) {
        files->copied.count = files->listed.count;
        memcpy(files->copied.names, files->listed.names,
               (size_t)files->listed.count * sizeof *files->listed.names);
        files->refreshing = false;
    }
    if (files->job.asked && !files->refreshing) {
        stage_list_rescan(&host->stages);
        archive_path(&host->archive, files->folder, COPIED_FOLDER);
        worker_post(&files->job, list_copied, files);
        files->refreshing = true;
    }
}

// Every place of every top ten has a number, in the order of table_numbered.
enum {
    PLACES_IN_ALL = TABLE_COUNT * TABLE_PLACES
};

static const ScoreEntry *score_at(const Host *host, int number)
{
    return &SAVED_TABLE(&host->machine.saved, table_numbered(number / TABLE_PLACES))
                ->places[number % TABLE_PLACES];
}

int files_count(const Host *host, FilesView list)
{
    if (list == FILES_STAGES)
        return host->stages.count;
    int count = host->system.files.copied.count;
    for (int number = 0; number < PLACES_IN_ALL; number++)
        count += score_has_replay(score_at(host, number));
    return count;
}

static void get_stage(const Host *host, int index, OwnFile *file)
{
    const ListedStage *stage = &host->stages.files[index];
    snprintf(file->name, sizeof file->name, "%s", stage->name);
    stage_list_path(&host->stages, index, file->path);
    file->problem = *stage->problem ? stage->problem : NULL;
}

// Such as "ROCKS 12340 ABC.replay".
static void get_score(const Host *host, int number, OwnFile *file)
{
    const ScoreEntry *score = score_at(host, number);
    TableId table = table_numbered(number / TABLE_PLACES);
    char rules[16] = "";
    if (!top_ten_is_current(table.rules, table.mode))
        snprintf(rules, sizeof rules, " rules %d", table.rules);
    snprintf(file->name, sizeof file->name, "%s %u %s%s" REPLAY_SUFFIX, modes[table.mode].title,
             score->score, score->initials, rules);
    replay_path(file->path, host->archive.folder, table, score);
}

void files_get(const Host *host, FilesView list, int index, OwnFile *file)
{
    *file = (OwnFile){0};
    if (list == FILES_STAGES) {
        get_stage(host, index, file);
        return;
    }
    for (int number = 0; number < PLACES_IN_ALL; number++) {
        if (score_has_replay(score_at(host, number)) && index-- == 0) {
            get_score(host, number, file);
            return;
        }
    }
    const char *name = host->system.files.copied.names[index];
    snprintf(file->name, sizeof file->name, "%s", name);
    storage_path(file->path, "%s/" COPIED_FOLDER "/%s", host->archive.folder, name);
}

bool files_are_busy(const Host *host)
{
    const Files *files = &host->system.files;
    return host->system.task.kind || files->deleting || files->job.asked || files->refreshing;
}

static void delete_file(void *context)
{
    Files *files = context;
    files->error = storage_delete(files->to_delete);
}

// On the image the helper does it, as the card's own stages are on a read-only drive.
void files_delete(Host *host, const OwnFile *file)
{
    Files *files = &host->system.files;
    if (files_are_busy(host))
        return;
    storage_path(files->to_delete, "%s", file->path);
    if (helpers_exist())
        files->deleting = drive_task_start(&host->system, DRIVE_DELETE, file->path);
    else
        files->deleting = worker_post(&files->job, delete_file, files);
}

// The two players of one game share its replay.
static void forget_replay(Host *host, const char *deleted)
{
    for (int number = 0; number < PLACES_IN_ALL; number++) {
        TableId table = table_numbered(number / TABLE_PLACES);
        ScoreEntry *score =
            &SAVED_TABLE(&host->machine.saved, table)->places[number % TABLE_PLACES];
        char path[STORAGE_PATH_MAX];
        replay_path(path, host->archive.folder, table, score);
        if (score_has_replay(score) && strcmp(path, deleted) == 0) {
            score->replay_slot = NO_SLOT;
            score->replay_hash = 0;
            machine_save_now(&host->machine);
        }
    }
}

static void finish_deleting(Host *host)
{
    Files *files = &host->system.files;
    DriveTask *task = &host->system.task;
    if (!helpers_exist()) {
        task->failed = files->error && files->error != ENOENT;
        snprintf(task->news, sizeof task->news, "%s%s",
                 task->failed ? "It cannot be deleted: " : "Deleted.",
                 task->failed ? storage_error_text(files->error) : "");
    }
    if (!task->failed)
        forget_replay(host, files->to_delete);
    files->deleting = false;
    files_refresh(host);
}

void files_step(Host *host)
{
    Files *files = &host->system.files;
    if (job_is_busy(&files->job))
        return;
    if (files->deleting && host->system.task.kind != DRIVE_DELETE)
        finish_deleting(host);
    step_refresh(host);
}
