// Whatever the image's helpers say, such as a pad's own name or a file's on a stick, the lists
// made from it stay within bounds.
#include "fuzz/fuzz.h"

#include "host/system/system.h"

#include <sys/socket.h>
#include <unistd.h>

enum {
    SAID_BYTES_MAX = 16 * 1024 // so that it fits the socket's buffer
};

// This process is no child of itself, so the helper seems to have said that and ended.
static void pretend(Helper *helper, const uint8_t *data, size_t size)
{
    int ends[2];
    require(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
    require(write(ends[1], data, size) == (ssize_t)size);
    close(ends[1]);
    helper->socket = ends[0];
    helper->process = getpid();
}

#define IS_TERMINATED(text) (memchr(text, '\0', sizeof(text)) != NULL)

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Host host;
    if (size > SAID_BYTES_MAX)
        return 0;
    System *system = &host.system;
    *system = (System){.task.kind = DRIVE_LIST, .backups.watched = true};
    host.machine.route.screen = SCREEN_RESTORE;
    pretend(&system->task.helper, data, size);
    pretend(&system->bluetooth.helper, data, size);
    drive_task_step(&host);
    bluetooth_step(&host);

    require(system->task.kind == DRIVE_NONE && system->backups.found.count <= FOUND_MAX);
    require(IS_TERMINATED(system->task.news) && IS_TERMINATED(system->bluetooth.news));
    for (int i = 0; i < system->backups.found.count; i++)
        require(IS_TERMINATED(system->backups.found.items[i].id) &&
                IS_TERMINATED(system->backups.found.items[i].label));
    for (int i = 0; i < PAIRED_PADS_MAX; i++)
        require(IS_TERMINATED(system->bluetooth.pads[i].id) &&
                IS_TERMINATED(system->bluetooth.pads[i].name));
    return 0;
}
