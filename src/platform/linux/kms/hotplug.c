#include "platform/linux/kms/hotplug.h"

#include <errno.h>
#include <linux/netlink.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    KERNEL_GROUP = 1,
    EVENT_BYTES_MAX = 2048,
};

static int listener = -1;

// If a sandbox forbids this, the game still finds a first screen and notices a dead card.
void hotplug_open(void)
{
    const struct sockaddr_nl address = {.nl_family = AF_NETLINK, .nl_groups = KERNEL_GROUP};
    listener =
        socket(AF_NETLINK, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, NETLINK_KOBJECT_UEVENT);
    if (bind(listener, (const struct sockaddr *)&address, sizeof address) != 0)
        hotplug_close();
}

void hotplug_close(void)
{
    if (listener >= 0)
        close(listener);
    listener = -1;
}

bool hotplug_happened(void)
{
    // An event is a row of strings: "change@/devices/...", "ACTION=change", "SUBSYSTEM=drm"...
    static const char wanted[] = "SUBSYSTEM=drm";
    char event[EVENT_BYTES_MAX];
    bool happened = false;
    ssize_t size;
    while ((size = recv(listener, event, sizeof event, 0)) > 0)
        happened |= memmem(event, size, wanted, sizeof wanted) != NULL;
    // After an overflow, there is no knowing what was dropped.
    return happened || (size < 0 && errno == ENOBUFS);
}
