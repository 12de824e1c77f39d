#include "platform/linux/evdev_nodes.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

_Static_assert(CODE_COUNT == KEY_CNT && CODE_PAD_SOUTH == BTN_SOUTH && AXIS_HAT_X == ABS_HAT0X,
               "the panel uses the kernel's codes");

enum {
    NODE_NUMBERS = 1024, // the kernel has no more minor numbers for input devices
    NODE_PATH_MAX = 32,
};

Node evdev_nodes[INPUT_DEVICES_MAX];

static void find_numbers(bool present[NODE_NUMBERS])
{
    static const char prefix[] = "event";
    DIR *folder = opendir(EVDEV_FOLDER);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (strncmp(entry->d_name, prefix, strlen(prefix)) != 0)
            continue;
        unsigned long number = strtoul(entry->d_name + strlen(prefix), NULL, 10);
        if (number < NODE_NUMBERS)
            present[number] = true;
    }
    closedir(folder);
}

static const char *path_of(int number, char path[NODE_PATH_MAX])
{
    snprintf(path, NODE_PATH_MAX, EVDEV_FOLDER "/event%d", number);
    return path;
}

// Over Bluetooth `phys` is the adapter, which all pads share, and some USB drivers leave it empty.
static const char *place_of(const struct libevdev *evdev)
{
    const char *socket = libevdev_get_phys(evdev);
    const char *address = libevdev_get_uniq(evdev);
    bool has_socket = socket && *socket && libevdev_get_id_bustype(evdev) != BUS_BLUETOOTH;
    if (!has_socket && address && *address)
        return address;
    return socket ? socket : "";
}

void evdev_describe(const struct libevdev *evdev, Traits *traits)
{
    *traits = (Traits){
        .model = (uint32_t)libevdev_get_id_vendor(evdev) << 16 | libevdev_get_id_product(evdev),
        .moves_x = libevdev_has_event_code(evdev, EV_REL, REL_X),
        .moves_y = libevdev_has_event_code(evdev, EV_REL, REL_Y),
        .has_dial = libevdev_has_event_code(evdev, EV_REL, REL_DIAL),
        .is_direct = libevdev_has_property(evdev, INPUT_PROP_DIRECT),
        .is_sensor = libevdev_has_property(evdev, INPUT_PROP_ACCELEROMETER),
        .is_tv_remote = libevdev_get_id_bustype(evdev) == BUS_CEC,
    };
    snprintf(traits->name, sizeof traits->name, "%s", libevdev_get_name(evdev));
    snprintf(traits->place, sizeof traits->place, "%s", place_of(evdev));
    for (int code = 0; code < CODE_COUNT; code++) {
        control_set_put(&traits->keys, code, libevdev_has_event_code(evdev, EV_KEY, code));
        control_set_put(&traits->held, code, libevdev_get_event_value(evdev, EV_KEY, code));
    }
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const struct input_absinfo *info = libevdev_get_abs_info(evdev, axis);
        if (info)
            traits->axes[axis] = (AxisRange){info->minimum, info->maximum, info->value};
    }
}

// Returns 0 or an errno value.
static int open_node(int number)
{
    Node *vacant = NULL;
    for (Node *node = evdev_nodes; node < evdev_nodes + INPUT_DEVICES_MAX; node++) {
        if (node->state == NODE_FREE)
            vacant = vacant ? vacant : node;
        else if (node->number == number)
            return 0;
    }
    if (!vacant)
        return EMFILE;

    char path[NODE_PATH_MAX];
    int fd = open(path_of(number, path), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0)
        return errno;
    int error = -libevdev_new_from_fd(fd, &vacant->evdev);
    if (error) {
        close(fd);
        return error;
    }
    vacant->number = number;
    vacant->fd = fd;
    vacant->device = NULL;
    vacant->grabbed = false;
    evdev_describe(vacant->evdev, &vacant->traits);
    vacant->state = NODE_OPEN;
    return 0;
}

static void close_nodes(NodeState state)
{
    for (Node *node = evdev_nodes; node < evdev_nodes + INPUT_DEVICES_MAX; node++)
        if (node->state == (int)state) {
            libevdev_free(node->evdev);
            close(node->fd);
            node->state = NODE_FREE;
        }
}

void evdev_nodes_scan(NodeRefused *refused)
{
    close_nodes(NODE_GONE);
    bool present[NODE_NUMBERS] = {0};
    find_numbers(present);
    for (int number = 0; number < NODE_NUMBERS; number++) {
        int error = present[number] ? open_node(number) : 0;
        if (error && refused)
            refused(number, error);
    }
}

void evdev_nodes_close(void)
{
    close_nodes(NODE_GONE);
    close_nodes(NODE_OPEN);
}

NodeCount evdev_nodes_count(void)
{
    bool present[NODE_NUMBERS] = {0};
    find_numbers(present);
    NodeCount count = {0};
    for (int number = 0; number < NODE_NUMBERS; number++) {
        char path[NODE_PATH_MAX];
        count.present += present[number];
        count.denied += present[number] && access(path_of(number, path), R_OK) && errno == EACCES;
    }
    return count;
}
