#include "platform/helper.h"

#include "platform/terminal.h"

#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define FOLDER_VARIABLE "HEATLOCK_HELPERS"

bool helpers_exist(void)
{
    return getenv(FOLDER_VARIABLE) != NULL;
}

static int spawn_on(Helper *helper, int socket)
{
    char *arguments[] = {helper->path, *helper->verb ? helper->verb : NULL,
                         *helper->argument ? helper->argument : NULL, NULL};
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, socket, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, socket, STDOUT_FILENO);
    // The worker blocks signals, and a child would inherit that.
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);

    int error =
        posix_spawn(&helper->process, helper->path, &files, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

static void spawn(void *context)
{
    Helper *helper = context;
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return;
    int error = spawn_on(helper, ends[1]);
    close(ends[1]);
    helper->socket = ends[0];
    if (error) {
        terminal_complain("cannot run %s: %s", helper->path, strerror(error));
        close(ends[0]);
        helper->process = 0;
    }
}

bool helper_start(Helper *helper, const char *name, const char *verb, const char *argument)
{
    if (helper_is_running(helper) || !helpers_exist())
        return false;
    storage_path(helper->path, "%s/%s", getenv(FOLDER_VARIABLE), name);
    snprintf(helper->verb, sizeof helper->verb, "%s", verb);
    snprintf(helper->argument, sizeof helper->argument, "%s", argument);
    helper->line_length = 0;
    return worker_post(&helper->job, spawn, helper);
}

bool helper_is_running(const Helper *helper)
{
    return job_is_busy(&helper->job) || helper->process;
}

static bool is_connected(const Helper *helper)
{
    return !job_is_busy(&helper->job) && helper->process;
}

const char *helper_read(Helper *helper)
{
    if (!is_connected(helper))
        return NULL;
    // Asked first, so that nothing that it wrote before it ended is missed.
    siginfo_t ending = {0};
    bool ended = waitid(P_PID, helper->process, &ending, WEXITED | WNOHANG | WNOWAIT) != 0 ||
                 ending.si_pid != 0;
    for (char byte; recv(helper->socket, &byte, 1, MSG_DONTWAIT) == 1;) {
        if (byte == '\n') {
            helper->line[helper->line_length] = '\0';
            helper->line_length = 0;
            return helper->line;
        }
        if (helper->line_length < HELPER_LINE_MAX - 1)
            helper->line[helper->line_length++] = byte;
    }
    if (ended)
        helper_close(helper);
    return NULL;
}

void helper_tell(Helper *helper, const char *line)
{
    char whole[HELPER_LINE_MAX];
    int length = snprintf(whole, sizeof whole, "%.*s\n", HELPER_LINE_MAX - 2, line);
    if (is_connected(helper))
        send(helper->socket, whole, length, MSG_DONTWAIT | MSG_NOSIGNAL);
}

void helper_dismiss(Helper *helper)
{
    if (is_connected(helper))
        shutdown(helper->socket, SHUT_RDWR);
}

void helper_close(Helper *helper)
{
    if (!is_connected(helper))
        return;
    close(helper->socket);
    waitpid(helper->process, NULL, WNOHANG);
    helper->process = 0;
}

const char *helper_after(const char *line, const char *word)
{
    size_t length = strlen(word);
    return strncmp(line, word, length) == 0 && line[length] == ' ' ? line + length + 1 : NULL;
}
