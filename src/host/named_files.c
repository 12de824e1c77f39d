#include "host/program.h"

#include "host/files/folders.h"
#include "host/files/replay_files.h"

// Without --game, the file's first line chooses it.
static bool load_stage(Host *host)
{
    Options *options = &host->options;
    StageFetch fetch = stage_loader_load(&host->stage_loader, options->stage, options->mode,
                                         options->rules, &host->machine.notices);
    options->mode = host->stage_loader.mode;
    return fetch == STAGE_READY;
}

static bool load_replay(Host *host)
{
    const char *path = host->options.replay;
    playback_load(&host->playback, path);
    if (host->playback.problem)
        notice_post(&host->machine.notices, "%s: %s", path, host->playback.problem);
    return !host->playback.problem;
}

bool named_files_load(Host *host)
{
    Options *options = &host->options;
    if (options->replay ? load_replay(host) : !options->stage || load_stage(host))
        return true;
    // A file manager shows no standard error, so there the title has to give the reason.
    options->replay = options->stage = NULL;
    options->has_game = false;
    options->mode = 0;
    return options->keep_going;
}

static bool same(const char *path, const char *other)
{
    return other && *other && storage_same_file(path, other);
}

// NULL if nothing.
static const char *use_of(const Host *host, const char *path)
{
    const Options *options = &host->options;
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
        if (same(path, host->archive.save.files[id].path))
            return "the saved data";
    replay_latest_path(other, host->archive.folder);
    if (*host->archive.folder && same(path, other))
        return "the data folder's own recording";
    for (TableId id = {1, 0}; id.rules <= RULES_VERSION; id.rules++) {
        for (id.mode = 0; id.mode < MODE_COUNT; id.mode++) {
            const ScoreEntry *places = SAVED_TABLE(&host->machine.saved, id)->places;
            for (int i = 0; i < TABLE_PLACES && places[i].score; i++) {
                replay_path(other, host->archive.folder, id, &places[i]);
                if (same(path, other))
                    return "the replay of a top-ten score";
            }
        }
    }
    return NULL;
}

static bool is_free(Host *host, const char *flag, const char *path, const char *record)
{
    const char *use = !path                ? NULL
                      : same(path, record) ? "the file of --record"
                                           : use_of(host, path);
    if (use)
        notice_post(&host->machine.notices, "--%s %s would write over %s; name another", flag, path,
                    use);
    return !use;
}

bool named_files_are_distinct(Host *host)
{
    const Options *options = &host->options;
    return is_free(host, "record", options->record, NULL) &&
           is_free(host, "screenshot", options->screenshot, options->record);
}
