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
    // The main thread's.
    bool asked;       // for the poster to set, if a run has to wait its turn; posting clears it
    bool outcome_due; // from posting until job_take_outcome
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

// True once after each run, when its results may be read.
static inline bool job_take_outcome(Job *job)
{
    bool ready = job->outcome_due && !job_is_busy(job);
    job->outcome_due &= !ready;
    return ready;
}
