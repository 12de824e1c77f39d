#include "platform/supervisor.h"

#include "platform/clock.h"

#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

enum {
    MESSAGE_BYTES_MAX = 512
};

static bool notify(const char *message)
{
    const char *name = getenv("NOTIFY_SOCKET");
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    if (!name || strlen(name) >= sizeof address.sun_path)
        return true;
    memcpy(address.sun_path, name, strlen(name));
    if (name[0] == '@') // the protocol's spelling of an abstract address
        address.sun_path[0] = '\0';
    socklen_t length = (socklen_t)(offsetof(struct sockaddr_un, sun_path) + strlen(name));

    int sender = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (sender < 0)
        return false;
    ssize_t sent = sendto(sender, message, strlen(message), 0, (struct sockaddr *)&address, length);
    close(sender);
    return sent >= 0;
}

void supervisor_heartbeat(bool frame_shown)
{
    static bool ready_tried, ready_sent;
    static int64_t next_beat;
    int64_t now = clock_nanoseconds();
    bool due = now >= next_beat;
    if (frame_shown && !ready_sent && (due || !ready_tried)) {
        ready_tried = true;
        ready_sent = notify("READY=1");
    }
    if (due) {
        next_beat = now + NANOSECONDS_PER_SECOND;
        notify("WATCHDOG=1");
    }
}

void supervisor_status(const char *lacking)
{
    static char sent[MESSAGE_BYTES_MAX] = "STATUS=";
    char message[MESSAGE_BYTES_MAX];
    snprintf(message, sizeof message, "STATUS=%s", lacking);
    if (strcmp(message, sent) != 0 && notify(message))
        memcpy(sent, message, sizeof sent);
}

bool supervisor_power_off(const char *command)
{
    return system(command) == 0;
}
