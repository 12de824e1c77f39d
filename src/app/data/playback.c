#include "app/data/playback.h"

#include "platform/storage.h"
#include "platform/worker.h"

#include <string.h>

static char wanted[STORAGE_PATH_MAX];
static bool fetch_due;

// The worker's while the job is busy.
static char fetching[STORAGE_PATH_MAX];
static Mapping mapping;
static Playback playback;

static void fetch(void *unused)
{
    (void)unused;
    int error = storage_map(fetching, &mapping);
    if (error) {
        playback.problem = strerror(error);
        return;
    }
    ReplayError fault = replay_open(&playback.replay, &playback.setup, mapping.bytes, mapping.size);
    playback.problem = fault == REPLAY_OK ? NULL : playback.replay.problem;
}

static Job job;

void playback_fetch(const char *path)
{
    storage_path(wanted, "%s", path);
    fetch_due = true;
    playback_fetched();
}

Playback *playback_fetched(void)
{
    if (job_is_busy(&job))
        return NULL;
    if (!fetch_due)
        return &playback;
    memcpy(fetching, wanted, sizeof fetching);
    fetch_due = !worker_post(&job, fetch, NULL);
    return NULL;
}
