#include "host/files/replay_files.h"

#include "machine/data/saved.h"
#include "platform/process.h"

#include <stdlib.h>
#include <string.h>

#define DRAFT_PREFIX "draft-"
#define DRAFT_SUFFIX ".tmp"

void replay_path(char path[STORAGE_PATH_MAX], const char *folder, TableId table,
                 const ScoreEntry *entry)
{
    char rules[32] = "", number[16];
    if (table.rules > 1)
        snprintf(rules, sizeof rules, "rules-%d/", table.rules);
    if (entry->replay_slot == NO_SLOT)
        snprintf(number, sizeof number, "%08x", entry->replay_hash);
    else
        snprintf(number, sizeof number, "%d", entry->replay_slot);
    storage_path(path, "%s/replays/%s%s-%s.replay", folder, rules, modes[table.mode].name, number);
}

void replay_waiting_path(char path[STORAGE_PATH_MAX], const char *folder, uint32_t hash)
{
    storage_path(path, "%s/waiting-%08x.replay", folder, hash);
}

void replay_latest_path(char path[STORAGE_PATH_MAX], const char *folder)
{
    storage_path(path, "%s/replays/latest.replay", folder);
}

void replay_ended_path(char path[STORAGE_PATH_MAX], const char *folder, uint32_t kept_hash)
{
    if (kept_hash)
        replay_waiting_path(path, folder, kept_hash);
    else
        replay_latest_path(path, folder);
}

void replay_draft_path(char path[STORAGE_PATH_MAX], const char *folder)
{
    storage_path(path, "%s/" DRAFT_PREFIX "%d" DRAFT_SUFFIX, folder, process_id());
}

// Walks the scores of a save whose replays are named by hash. Those in numbered slots are left
// alone: there are few, and a file in a slot may belong to a save that was set aside.
typedef struct {
    ByteReader records, scores;
    TableId table;
    ScoreEntry entry;
} ReplayWalk;

static bool next_replay(ReplayWalk *walk)
{
    for (;;) {
        while (walk->scores.at < walk->scores.size && !walk->scores.overrun) {
            ByteReader block = record_get_block(&walk->scores);
            if (saved_get_score(&block, &walk->entry) && score_has_replay(&walk->entry) &&
                walk->entry.replay_slot == NO_SLOT)
                return true;
        }
        Record record;
        if (!records_next(&walk->records, &record))
            return false;
        if (saved_table_of(record.name, &walk->table))
            walk->scores = record.body;
    }
}

int replays_move_waiting(const char *folder, const Records *save)
{
    int first_error = 0;
    for (ReplayWalk walk = {.records = records_body(save)}; next_replay(&walk);) {
        char waiting[STORAGE_PATH_MAX], path[STORAGE_PATH_MAX];
        replay_waiting_path(waiting, folder, walk.entry.replay_hash);
        if (!storage_exists(waiting))
            continue;
        replay_path(path, folder, walk.table, &walk.entry);
        int error = storage_make_parents(path);
        if (!error)
            error = storage_commit(waiting, path);
        first_error = first_error ? first_error : error;
    }
    return first_error;
}

static bool has_replay(const Records *save, uint32_t hash)
{
    for (ReplayWalk walk = {.records = records_body(save)}; next_replay(&walk);)
        if (walk.entry.replay_hash == hash)
            return true;
    return false;
}

void replays_delete_dropped(const char *folder, const Records *before, const Records *after)
{
    for (ReplayWalk walk = {.records = records_body(before)}; next_replay(&walk);) {
        if (has_replay(after, walk.entry.replay_hash))
            continue;
        char path[STORAGE_PATH_MAX];
        replay_path(path, folder, walk.table, &walk.entry);
        storage_delete(path);
        replay_waiting_path(path, folder, walk.entry.replay_hash);
        storage_delete(path);
    }
}

static void delete_if_stale(void *unused, const char *folder, const char *name)
{
    (void)unused;
    if (strncmp(name, DRAFT_PREFIX, strlen(DRAFT_PREFIX)) != 0)
        return;
    char *rest, path[STORAGE_PATH_MAX];
    long owner = strtol(name + strlen(DRAFT_PREFIX), &rest, 10);
    if (owner > 0 && strcmp(rest, DRAFT_SUFFIX) == 0 && !process_exists((int)owner) &&
        storage_path(path, "%s/%s", folder, name) == 0)
        storage_delete(path);
}

void replays_delete_stale_drafts(const char *folder)
{
    storage_list(folder, DRAFT_SUFFIX, delete_if_stale, NULL);
}
