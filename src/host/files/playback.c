#include "host/files/playback.h"

#include "host/files/replay_files.h"

#include <string.h>

static void load(Playback *playback, const char *path, PipePolicy pipes)
{
    Mapping *mapping = &playback->mapping;
    int error = storage_load(path, pipes, mapping);
    if (error) {
        playback->problem = storage_error_text(error);
        return;
    }
    playback->records = (ByteReader){.data = mapping->bytes, .size = mapping->size};
    ReplayError fault = replay_open(&playback->replay, &playback->setup, &playback->records);
    playback->problem = fault == REPLAY_OK ? NULL : playback->replay.problem;
}

static void fetch(void *context)
{
    Playback *playback = context;
    load(playback, playback->fetching[storage_exists(playback->fetching[1])], PIPE_REFUSED);
}

void playback_fetch(Playback *playback, const char *folder, TableId table, const ScoreEntry *entry)
{
    replay_path(playback->wanted[0], folder, table, entry);
    replay_waiting_path(playback->wanted[1], folder, entry->replay_hash);
    playback->job.asked = true;
    playback_is_ready(playback);
}

void playback_fetch_file(Playback *playback, const char *path)
{
    for (int i = 0; i < PLAYBACK_PLACES; i++)
        storage_path(playback->wanted[i], "%s", path);
    playback->job.asked = true;
}

bool playback_is_ready(Playback *playback)
{
    if (job_is_busy(&playback->job))
        return false;
    if (!playback->job.asked)
        return true;
    memcpy(playback->fetching, playback->wanted, sizeof playback->fetching);
    worker_post(&playback->job, fetch, playback);
    return false;
}

void playback_load(Playback *playback, const char *path)
{
    worker_drain();
    load(playback, path, PIPE_ALLOWED);
}

void playback_close(Playback *playback)
{
    worker_drain();
    storage_unload(&playback->mapping);
}
