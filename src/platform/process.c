#include "platform/process.h"

#include "core/integer.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

enum {
    CRASH_STACK_BYTES = 64 * 1024
};

static atomic_bool quit_requested;
static void (*crash_act)(void);
static int statm = -1;

static void request_quit(int signal_number)
{
    (void)signal_number;
    quit_requested = true;
}

void process_use_small_pages(void)
{
    prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
}

void process_start(void)
{
    const struct sigaction action = {.sa_handler = request_quit, .sa_flags = SA_RESTART};
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
    if (statm < 0)
        statm = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
}

bool process_quit_requested(void)
{
    return quit_requested;
}

static void crash(int signal_number)
{
    crash_act();
    raise(signal_number); // SA_RESETHAND has put the fatal default back
}

void process_on_crash(void (*last_act)(void))
{
    crash_act = last_act;
    // The handler needs a stack of its own, for the crash that is a stack overflow.
    static char stack[CRASH_STACK_BYTES];
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);

    const struct sigaction action = {.sa_handler = crash, .sa_flags = SA_RESETHAND | SA_ONSTACK};
    const int fatal[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGQUIT, SIGPIPE};
    for (int i = 0; i < COUNT_OF(fatal); i++) {
        struct sigaction before;
        sigaction(fatal[i], NULL, &before);
        if (before.sa_handler != SIG_IGN) // what was harmless stays so
            sigaction(fatal[i], &action, NULL);
    }
}

int process_resident_kilobytes(void)
{
    char text[64] = ""; // "size resident shared ...", in pages
    const char *resident = pread(statm, text, sizeof text - 1, 0) > 0 ? strchr(text, ' ') : NULL;
    return resident ? (int)(strtol(resident, NULL, 10) * (sysconf(_SC_PAGESIZE) / 1024)) : 0;
}

int process_id(void)
{
    return getpid();
}

bool process_exists(int id)
{
    return kill(id, 0) == 0 || errno != ESRCH;
}
