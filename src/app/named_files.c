#include "app/named_files.h"

#include "app/data/folders.h"
#include "app/data/replay_files.h"

// Without --game, the file's first line chooses it.
static bool load_stage(App *app)
{
    Options *options = &app->options;
    StageFetch fetch = stage_loader_load(&app->stage_loader, options->stage, options->mode,
                                         options->rules, &app->notices);
    options->mode = app->stage_loader.mode;
    return fetch == STAGE_READY;
}

bool named_files_load(App *app)
{
    const Options *options = &app->options;
    if (!options->replay)
        return !options->stage || load_stage(app);
    playback_load(&app->playback, options->replay);
    if (app->playback.problem)
        notice_post(&app->notices, "%s: %s", options->replay, app->playback.problem);
    return !app->playback.problem;
}

static bool same(const char *path, const char *other)
{
    return other && *other && storage_same_file(path, other);
}

// NULL if nothing.
static const char *use_of(const App *app, const char *path)
{
    const Options *options = &app->options;
    char other[STORAGE_PATH_MAX];
    if (same(path, options->stage))
        return "the file of --stage";
    if (same(path, options->replay))
        return "the file of --replay";
    if (same(path, options->config))
        return "the file of --config";
    for (int rank = 0; rank < folders_settings_count(); rank++) {
        if (!folders_settings_file(rank, other))
            continue;
        folders_find_owners_file(other, NULL);
        if (same(path, other))
            return "the settings file";
    }
    for (SaveFileId id = 0; id < SAVE_FILE_COUNT; id++)
        if (same(path, app->archive.save.files[id].path))
            return "the saved data";
    replay_latest_path(other, app->archive.folder);
    if (*app->archive.folder && same(path, other))
        return "the data folder's own recording";
    for (TableId id = {1, 0}; id.rules <= RULES_VERSION; id.rules++) {
        for (id.mode = 0; id.mode < MODE_COUNT; id.mode++) {
            const ScoreEntry *places = SAVED_TABLE(&app->saved, id)->places;
            for (int i = 0; i < TABLE_PLACES && places[i].score; i++) {
                replay_path(other, app->archive.folder, id, &places[i]);
                if (same(path, other))
                    return "the replay of a top-ten score";
            }
        }
    }
    return NULL;
}

static bool is_free(App *app, const char *flag, const char *path, const char *record)
{
    const char *use = !path                ? NULL
                      : same(path, record) ? "the file of --record"
                                           : use_of(app, path);
    if (use)
        notice_post(&app->notices, "--%s %s would write over %s; name another", flag, path, use);
    return !use;
}

bool named_files_are_distinct(App *app)
{
    const Options *options = &app->options;
    return is_free(app, "record", options->record, NULL) &&
           is_free(app, "screenshot", options->screenshot, options->record);
}
