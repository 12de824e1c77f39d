#include "app/system/files.h"

#include "app/data/replay_files.h"
#include "app/system/system.h"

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

void files_refresh(App *app)
{
    app->system.files.refresh_due = true;
}

static void step_refresh(App *app)
{
    Files *files = &app->system.files;
    if (files->refreshing && stage_list_step(&app->stages, &app->notices)) {
        files->copied.count = files->listed.count;
        memcpy(files->copied.names, files->listed.names,
               (size_t)files->listed.count * sizeof *files->listed.names);
        files->refreshing = false;
    }
    if (files->refresh_due && !files->refreshing) {
        stage_list_rescan(&app->stages);
        archive_path(&app->archive, files->folder, COPIED_FOLDER);
        worker_post(&files->job, list_copied, files);
        files->refresh_due = false;
        files->refreshing = true;
    }
}

// Every place of every top ten has a number, the newest rules' first.
enum {
    PLACES_IN_ALL = RULES_VERSION * MODE_COUNT * TABLE_PLACES
};

static TableId table_at(int number)
{
    int table = number / TABLE_PLACES;
    return (TableId){RULES_VERSION - table / MODE_COUNT, table % MODE_COUNT};
}

static const ScoreEntry *score_at(const App *app, int number)
{
    return &SAVED_TABLE(&app->saved, table_at(number))->places[number % TABLE_PLACES];
}

int files_count(const App *app, FilesView list)
{
    if (list == FILES_STAGES)
        return app->stages.count;
    int count = app->system.files.copied.count;
    for (int number = 0; number < PLACES_IN_ALL; number++)
        count += score_has_replay(score_at(app, number));
    return count;
}

static void get_stage(const App *app, int index, OwnFile *file)
{
    const ListedStage *stage = &app->stages.files[index];
    snprintf(file->name, sizeof file->name, "%s", stage->name);
    stage_list_path(&app->stages, index, file->path);
    file->problem = *stage->problem ? stage->problem : NULL;
}

// Such as "ROCKS 12340 ABC.replay".
static void get_score(const App *app, int number, OwnFile *file)
{
    const ScoreEntry *score = score_at(app, number);
    TableId table = table_at(number);
    char rules[16] = "";
    if (!top_ten_is_current(table.rules, table.mode))
        snprintf(rules, sizeof rules, " rules %d", table.rules);
    snprintf(file->name, sizeof file->name, "%s %u %s%s" REPLAY_SUFFIX, modes[table.mode].title,
             score->score, score->initials, rules);
    replay_path(file->path, app->archive.folder, table, score);
}

void files_get(const App *app, FilesView list, int index, OwnFile *file)
{
    *file = (OwnFile){0};
    if (list == FILES_STAGES) {
        get_stage(app, index, file);
        return;
    }
    for (int number = 0; number < PLACES_IN_ALL; number++) {
        if (score_has_replay(score_at(app, number)) && index-- == 0) {
            get_score(app, number, file);
            return;
        }
    }
    const char *name = app->system.files.copied.names[index];
    snprintf(file->name, sizeof file->name, "%s", name);
    storage_path(file->path, "%s/" COPIED_FOLDER "/%s", app->archive.folder, name);
}

bool files_are_busy(const App *app)
{
    const Files *files = &app->system.files;
    return app->system.chore.kind || files->deleting || files->refresh_due || files->refreshing;
}

static void delete_file(void *context)
{
    Files *files = context;
    files->error = storage_delete(files->to_delete);
}

// On the image the helper does it, as the card's own stages are on a read-only drive.
void files_delete(App *app, const OwnFile *file)
{
    Files *files = &app->system.files;
    if (files_are_busy(app))
        return;
    storage_path(files->to_delete, "%s", file->path);
    if (helpers_exist())
        files->deleting = chore_start(&app->system, CHORE_DELETE, file->path);
    else
        files->deleting = worker_post(&files->job, delete_file, files);
}

// The two players of one game share its replay.
static void forget_replay(App *app, const char *deleted)
{
    for (int number = 0; number < PLACES_IN_ALL; number++) {
        TableId table = table_at(number);
        ScoreEntry *score = &SAVED_TABLE(&app->saved, table)->places[number % TABLE_PLACES];
        char path[STORAGE_PATH_MAX];
        replay_path(path, app->archive.folder, table, score);
        if (score_has_replay(score) && strcmp(path, deleted) == 0) {
            score->replay_slot = NO_SLOT;
            score->replay_hash = 0;
            archive_save_now(&app->archive);
        }
    }
}

static void finish_deleting(App *app)
{
    Files *files = &app->system.files;
    Chore *chore = &app->system.chore;
    if (!helpers_exist()) {
        chore->failed = files->error && files->error != ENOENT;
        snprintf(chore->news, sizeof chore->news, "%s%s",
                 chore->failed ? "It cannot be deleted: " : "Deleted.",
                 chore->failed ? storage_error_text(files->error) : "");
    }
    if (!chore->failed)
        forget_replay(app, files->to_delete);
    files->deleting = false;
    files_refresh(app);
}

void files_step(App *app)
{
    Files *files = &app->system.files;
    if (job_is_busy(&files->job))
        return;
    if (files->deleting && app->system.chore.kind != CHORE_DELETE)
        finish_deleting(app);
    step_refresh(app);
}
