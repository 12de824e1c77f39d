#include "platform/linux/evdev_nodes.h"

#include "platform/controls/mappings/mappings.h"
#include "platform/linux/evdev_feedback.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    NODE_NUMBERS = 1024, // the kernel has no more minor numbers for input devices
    NODE_PATH_MAX = 32,
};

Node evdev_nodes[INPUT_DEVICES_MAX];

// The inode of each node that was of no use. The next device to get its number has another.
static ino_t passed_over[NODE_NUMBERS];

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
static const char *location_of(const struct libevdev *evdev)
{
    const char *socket = libevdev_get_phys(evdev);
    const char *address = libevdev_get_uniq(evdev);
    bool has_socket = socket && *socket && libevdev_get_id_bustype(evdev) != BUS_BLUETOOTH;
    if (!has_socket && address && *address)
        return address;
    return socket ? socket : "";
}

void evdev_describe(const struct libevdev *evdev, Capabilities *caps)
{
    int bus = libevdev_get_id_bustype(evdev);
    *caps = (Capabilities){
        .model = (uint32_t)libevdev_get_id_vendor(evdev) << 16 | libevdev_get_id_product(evdev),
        .moves_x = libevdev_has_event_code(evdev, EV_REL, REL_X),
        .moves_y = libevdev_has_event_code(evdev, EV_REL, REL_Y),
        .has_dial = libevdev_has_event_code(evdev, EV_REL, REL_DIAL),
        .is_direct = libevdev_has_property(evdev, INPUT_PROP_DIRECT),
        .is_sensor = libevdev_has_property(evdev, INPUT_PROP_ACCELEROMETER),
        .is_tv_remote = bus == BUS_CEC,
        .is_built_in = bus == BUS_HOST || bus == BUS_I2C || bus == BUS_SPI,
        .is_wireless = bus == BUS_BLUETOOTH,
        .is_multitouch = libevdev_get_num_slots(evdev) > 0 &&
                         libevdev_has_event_code(evdev, EV_ABS, ABS_MT_POSITION_X) &&
                         libevdev_has_event_code(evdev, EV_ABS, ABS_MT_POSITION_Y),
    };
    snprintf(caps->name, sizeof caps->name, "%s", libevdev_get_name(evdev));
    snprintf(caps->location, sizeof caps->location, "%s", location_of(evdev));
    for (int code = 0; code < KEY_CNT; code++) {
        control_set_put(&caps->keys, code, libevdev_has_event_code(evdev, EV_KEY, code));
        control_set_put(&caps->held, code, libevdev_get_event_value(evdev, EV_KEY, code));
    }
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const struct input_absinfo *info = libevdev_get_abs_info(evdev, axis);
        if (!info)
            continue;
        caps->axes[axis] = (AxisRange){info->minimum, info->maximum, info->value};
        caps->empty_axes |= (uint32_t)!caps_has_axis(caps, axis) << axis;
        caps->precise_axes |= (uint32_t)(info->fuzz || info->flat || info->resolution) << axis;
    }
    pad_guid_make(caps, bus, libevdev_get_id_version(evdev));
}

static Node *find_vacancy(void)
{
    for (Node *node = evdev_nodes; node < evdev_nodes + INPUT_DEVICES_MAX; node++)
        if (node->state == NODE_FREE)
            return node;
    return NULL;
}

static bool is_open(int number)
{
    for (const Node *node = evdev_nodes; node < evdev_nodes + INPUT_DEVICES_MAX; node++)
        if (node->state != NODE_FREE && node->number == number)
            return true;
    return false;
}

// Returns 0 or an errno value. Only lamps and rumble need to write.
static int open_device(const char *path, struct libevdev **evdev)
{
    int fd = open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0)
        fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0)
        return errno;
    int error = -libevdev_new_from_fd(fd, evdev);
    if (error)
        close(fd);
    return error;
}

static void close_device(struct libevdev *evdev)
{
    int fd = libevdev_get_fd(evdev);
    libevdev_free(evdev);
    close(fd);
}

static void open_node(int number, NodeRefused *refused)
{
    char path[NODE_PATH_MAX];
    struct stat file;
    if (is_open(number) || stat(path_of(number, path), &file) || file.st_ino == passed_over[number])
        return;
    struct libevdev *evdev = NULL;
    int error = open_device(path, &evdev);
    if (error) {
        refused(number, NULL, error);
        return;
    }
    Capabilities caps;
    evdev_describe(evdev, &caps);
    bool useless = profile_make(&(DeviceProfile){0}, &caps).refusal;
    Node *node = useless ? NULL : find_vacancy();
    if (!node) {
        passed_over[number] = useless ? file.st_ino : 0;
        refused(number, useless ? &caps : NULL, EMFILE);
        close_device(evdev);
        return;
    }
    node->evdev = evdev;
    node->number = number;
    node->fd = libevdev_get_fd(evdev);
    node->caps = caps;
    node->device = NULL;
    memset(&node->inbox, 0, sizeof node->inbox);
    node->grabbed = false;
    node->rumble = RUMBLE_NONE;
    memset(node->lamps, 0, sizeof node->lamps);
    evdev_feedback_prepare(node);
    node->state = NODE_OPEN;
}

static void close_nodes(NodeState state)
{
    for (Node *node = evdev_nodes; node < evdev_nodes + INPUT_DEVICES_MAX; node++)
        if (node->state == (int)state) {
            close_device(node->evdev);
            node->state = NODE_FREE;
        }
}

void evdev_nodes_scan(NodeRefused *refused)
{
    close_nodes(NODE_GONE);
    bool present[NODE_NUMBERS] = {0};
    find_numbers(present);
    for (int number = 0; number < NODE_NUMBERS; number++)
        if (present[number])
            open_node(number, refused);
}

void evdev_nodes_close(void)
{
    close_nodes(NODE_GONE);
    close_nodes(NODE_OPEN);
    memset(passed_over, 0, sizeof passed_over);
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
