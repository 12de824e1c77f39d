// worker.h with no thread. Before glibc 2.34 threads are a library of their own, and the core needs
// only libc. So a save holds up the frame that asks for it.
#include "platform/worker.h"

bool worker_post(Job *job, void (*run)(void *context), void *context)
{
    (void)job;
    run(context);
    return true;
}

void worker_drain(void)
{
}

void worker_stop(void)
{
}
