// Where the replays of the top tens are in the data folder. Each is named by its last hash, so none
// is ever written over. All but the naming blocks, and is for the worker.
//
// A game is streamed to a draft beside the save, and then waits there under its hash until the next
// save moves it into replays/. So whenever a score can be saved, its replay is kept too.
#pragma once

#include "machine/data/records.h"
#include "machine/data/scores.h"
#include "platform/storage.h"

// Each gives an empty path if it does not fit.
void replay_path(char path[STORAGE_PATH_MAX], const char *folder, TableId table,
                 const ScoreEntry *entry);
void replay_waiting_path(char path[STORAGE_PATH_MAX], const char *folder, uint32_t hash);
void replay_latest_path(char path[STORAGE_PATH_MAX], const char *folder);
// This process's own, since another may be playing in the same folder.
void replay_draft_path(char path[STORAGE_PATH_MAX], const char *folder);

// Moves the waiting replays of these scores into place. Gives the first error, or 0.
int replays_move_waiting(const char *folder, const Records *save);
// Deletes the replays of the scores that `before` has and `after` has not.
void replays_delete_dropped(const char *folder, const Records *before, const Records *after);
// Deletes the drafts of processes that were killed. For start-up.
void replays_delete_stale_drafts(const char *folder);
// Where a game that has ended goes: it waits for its score to be saved, or with no `kept_hash` it
// is the latest.
void replay_ended_path(char path[STORAGE_PATH_MAX], const char *folder, uint32_t kept_hash);
