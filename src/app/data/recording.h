// Streams the game being played to disk through the worker, a few kilobytes at a time: to the file
// of --record, and to a draft in the data folder in case the game earns a place in a table.
#pragma once

#include "app/data/scores.h"
#include "game/world.h"

// `path` may be NULL.
void recording_start(const Setup *setup, const char *path, bool with_draft);
void recording_add(const World *world, const Command commands[PLAYER_COUNT]);
// Does nothing unless a recording is running.
void recording_finish(const World *world);
// Makes the finished draft the replay in that slot. False if there is no good draft.
bool recording_keep(TableId table, int slot);

// Once a frame. Without pacing, frames would outrun the disk, so `may_wait` lets it catch up.
void recording_step(bool may_wait);
// Waits for the disk. False if the file of --record could not be written.
bool recording_close(void);
