#include "platform/thread.h"

#include "core/integer.h"

#include <signal.h>

bool thread_start(pthread_t *thread, void *(*run)(void *))
{
    sigset_t requests, before;
    sigfillset(&requests);
    const int faults[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT};
    for (int i = 0; i < COUNT_OF(faults); i++)
        sigdelset(&requests, faults[i]);
    // A new thread inherits its creator's mask.
    pthread_sigmask(SIG_SETMASK, &requests, &before);
    bool running = pthread_create(thread, NULL, run, NULL) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return running;
}
