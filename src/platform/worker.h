// One background thread for whatever may block: saving, probing connectors, opening devices.
// Jobs run one at a time, in the order posted.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

// Owned by the poster. What `run` touches is the worker's until the job is idle again.
typedef struct {
    void (*run)(void *context);
    void *context;
    atomic_bool busy;
} Job;

// Main thread only. Starts the thread on first use. False if the job is still busy.
bool worker_post(Job *job, void (*run)(void *context), void *context);
// Waits for every job posted so far: for start-up, exit and tests.
void worker_drain(void);
// Drains, and ends the thread. The next post starts another.
void worker_stop(void);

static inline bool job_is_busy(const Job *job)
{
    return job->busy;
}
