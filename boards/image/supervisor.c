// Keeps the game running on the image: `supervisor REPORTER PROGRAM [ARGUMENT...]`.
//
// PROGRAM reports as it would to systemd: READY=1 after its first frame, then WATCHDOG=1 every
// second. If it ends or falls silent it is started again. REPORTER runs when start-up fails,
// and when PROGRAM's STATUS= still names something that it lacks once devices have had time to
// come. Only this loop feeds the hardware watchdog, so a stuck kernel or a program that even
// SIGKILL cannot end resets the board.
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform/clock.h"

#define SOCKET_PATH "/run/notify"
#define STATUS_KEY "STATUS="

enum {
    CHECK_MILLISECONDS = 250,
    SILENCE_MILLISECONDS = 10000,     // without a heartbeat, before the program counts as hung
    FIRST_FRAME_MILLISECONDS = 30000, // without a picture, before the owner gets a report
    SETTLING_MILLISECONDS = 30000,    // for sound and controls to appear
    MESSAGE_BYTES_MAX = 512,
    RETRY_SECONDS = 1, // between starts that fail
};

static int64_t milliseconds_now(void)
{
    return clock_nanoseconds() / NANOSECONDS_PER_MILLISECOND;
}

static int open_notify_socket(void)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX, .sun_path = SOCKET_PATH};
    unlink(SOCKET_PATH);
    int notify = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (notify < 0 || bind(notify, (struct sockaddr *)&address, sizeof address) < 0) {
        perror("supervisor: " SOCKET_PATH);
        exit(EXIT_FAILURE);
    }
    return notify;
}

// Opening the device arms it. Its driver may load after we start.
static void feed_watchdog(void)
{
    static int watchdog = -1;
    if (watchdog < 0)
        watchdog = open("/dev/watchdog", O_WRONLY | O_CLOEXEC);
    if (watchdog >= 0 && write(watchdog, "", 1) < 0)
        perror("supervisor: /dev/watchdog");
}

static pid_t start(char *const command[])
{
    pid_t child = fork();
    if (child == 0) {
        execv(command[0], command);
        perror(command[0]);
        _exit(EXIT_FAILURE);
    }
    return child;
}

static void report(char *reporter, char *cause)
{
    start((char *[]){reporter, cause, NULL});
}

// Also collects reporters that have finished.
static bool has_ended(pid_t program)
{
    int status;
    pid_t child;
    while ((child = waitpid(-1, &status, WNOHANG)) > 0 && child != program)
        continue;
    if (child > 0 && WIFSIGNALED(status))
        fprintf(stderr, "supervisor: the game died of signal %d\n", WTERMSIG(status));
    else if (child > 0)
        fprintf(stderr, "supervisor: the game ended with status %d\n", WEXITSTATUS(status));
    return child != 0;
}

// Returns once the program is gone: true if it had shown a frame.
static bool watch(pid_t program, int notify, char *reporter)
{
    int64_t started = milliseconds_now();
    int64_t last_heard = started, first_frame = 0;
    bool ready = false;
    bool reported = false, settled = false;
    char lacking[MESSAGE_BYTES_MAX] = "";

    while (!has_ended(program)) {
        feed_watchdog();
        poll(&(struct pollfd){.fd = notify, .events = POLLIN}, 1, CHECK_MILLISECONDS);
        char message[MESSAGE_BYTES_MAX] = "";
        if (recv(notify, message, sizeof message - 1, 0) > 0)
            last_heard = milliseconds_now();
        if (strncmp(message, STATUS_KEY, strlen(STATUS_KEY)) == 0)
            snprintf(lacking, sizeof lacking, "%s", message + strlen(STATUS_KEY));
        if (strcmp(message, "READY=1") == 0) {
            ready = true;
            first_frame = last_heard;
            fprintf(stderr, "supervisor: first frame %lld ms after exec, %lld ms after boot\n",
                    (long long)(last_heard - started), (long long)last_heard);
        }
        if (milliseconds_now() - last_heard > SILENCE_MILLISECONDS) {
            fprintf(stderr, "supervisor: the game has hung\n");
            kill(program, SIGKILL);
            waitpid(program, NULL, 0);
            break;
        }
        if (!ready && !reported && milliseconds_now() - started > FIRST_FRAME_MILLISECONDS) {
            report(reporter, "The game found no screen. Check the cable and switch the screen on.");
            reported = true;
        }
        if (ready && !settled && milliseconds_now() - first_frame > SETTLING_MILLISECONDS) {
            if (*lacking)
                start((char *[]){reporter, "--lacking", lacking, NULL});
            settled = true;
        }
    }
    return ready;
}

int main(int count, char *arguments[])
{
    if (count < 3) {
        fprintf(stderr, "usage: supervisor REPORTER PROGRAM [ARGUMENT...]\n");
        return 2;
    }
    int notify = open_notify_socket();
    setenv("NOTIFY_SOCKET", SOCKET_PATH, true);
    for (;;) {
        feed_watchdog();
        pid_t program = start(&arguments[2]);
        if (program < 0 || !watch(program, notify, arguments[1])) {
            report(arguments[1], "The game ended before it showed a picture.");
            sleep(RETRY_SECONDS);
        }
    }
}
