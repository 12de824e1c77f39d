#include "platform/worker.h"

#include "core/integer.h"
#include "core/ring.h"
#include "platform/thread.h"

#include <pthread.h>
#include <semaphore.h>

// A job is queued at most once, so this only has to exceed the number of jobs in the program.
static Job *queue[32];
static Ring ring;
static sem_t posted, drained;
static pthread_t thread;
static bool started, stopping;

static void wait_for(sem_t *semaphore)
{
    while (sem_wait(semaphore) != 0)
        continue;
}

static void *work(void *unused)
{
    (void)unused;
    while (!stopping) {
        wait_for(&posted);
        Job *job = queue[ring_to_read(&ring, COUNT_OF(queue))];
        ring_read(&ring);
        job->run(job->context);
        job->busy = false;
    }
    return NULL;
}

static bool start(void)
{
    sem_init(&posted, 0, 0);
    sem_init(&drained, 0, 0);
    stopping = false;
    return thread_start(&thread, work);
}

bool worker_post(Job *job, void (*run)(void *context), void *context)
{
    started = started || start();
    int slot = ring_to_write(&ring, COUNT_OF(queue));
    if (!started || job->busy || slot == RING_NO_SLOT)
        return false;
    job->run = run;
    job->context = context;
    job->asked = false;
    job->busy = job->outcome_due = true;
    queue[slot] = job;
    ring_written(&ring);
    sem_post(&posted);
    return true;
}

static void announce(void *semaphore)
{
    sem_post(semaphore);
}

void worker_drain(void)
{
    static Job marker;
    if (!started || !worker_post(&marker, announce, &drained))
        return;
    wait_for(&drained);
    while (job_is_busy(&marker))
        sched_yield();
}

static void raise_flag(void *flag)
{
    *(bool *)flag = true;
}

void worker_stop(void)
{
    static Job last;
    if (!started || !worker_post(&last, raise_flag, &stopping))
        return;
    pthread_join(thread, NULL);
    started = false;
}
