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
static bool started;

static void wait_for(sem_t *semaphore)
{
    while (sem_wait(semaphore) != 0)
        continue;
}

static void *work(void *unused)
{
    (void)unused;
    for (;;) {
        wait_for(&posted);
        Job *job = queue[ring_to_read(&ring, COUNT_OF(queue))];
        ring_read(&ring);
        job->run();
        job->busy = false;
    }
    return NULL;
}

static bool start(void)
{
    sem_init(&posted, 0, 0);
    sem_init(&drained, 0, 0);
    pthread_t thread;
    bool running = thread_start(&thread, work);
    if (running)
        pthread_detach(thread);
    return running;
}

bool worker_post(Job *job)
{
    started = started || start();
    int slot = ring_to_write(&ring, COUNT_OF(queue));
    if (!started || job->busy || slot == RING_NO_SLOT)
        return false;
    job->busy = true;
    queue[slot] = job;
    ring_written(&ring);
    sem_post(&posted);
    return true;
}

static void announce_drained(void)
{
    sem_post(&drained);
}

void worker_drain(void)
{
    static Job marker = {.run = announce_drained};
    if (!started || !worker_post(&marker))
        return;
    wait_for(&drained);
    while (job_is_busy(&marker))
        sched_yield();
}
