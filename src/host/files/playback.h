// Fetches and checks one replay at a time, on the worker.
#pragma once

#include "game/replay/replay.h"
#include "machine/data/scores.h"
#include "platform/storage.h"
#include "platform/worker.h"

enum {
    PLAYBACK_PLACES = 2 // to look in: among the replays, and among those that wait to join them
};

typedef struct {
    char wanted[PLAYBACK_PLACES][STORAGE_PATH_MAX];

    Job job;
    // The worker's while the job is busy.
    char fetching[PLAYBACK_PLACES][STORAGE_PATH_MAX];
    Mapping mapping;
    const char *problem; // NULL if it can be played
    Replay replay;
    Setup setup;
    ByteReader records;
} Playback;

// Fetches a score's replay from a data folder. The last one fetched must no longer be in use.
void playback_fetch(Playback *playback, const char *folder, TableId table, const ScoreEntry *entry);
void playback_fetch_file(Playback *playback, const char *path);
// Ask once a tick. False until the worker has done.
bool playback_is_ready(Playback *playback);
// For start-up: it blocks, and the file may be a pipe.
void playback_load(Playback *playback, const char *path);
void playback_close(Playback *playback);
