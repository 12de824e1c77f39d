#include "platform/controls/devices/device.h"

#include "core/checksum.h"

#include <string.h>

static bool id_is_taken(const DeviceList *list, DeviceId id)
{
    for (int i = 0; i < INPUT_DEVICES_MAX; i++)
        if (list->devices[i].attached && list->devices[i].id == id)
            return true;
    return id == 0;
}

// Nodes of one device can share a name and a socket. Those alike in role too are always
// registered in the same order.
static DeviceId make_id(const DeviceList *list, const Capabilities *caps, DeviceRole role)
{
    const uint8_t parts[] = {role.keyboard, (uint8_t)role.motion, (uint8_t)role.stick};
    DeviceId id = checksum_add(0, parts, sizeof parts);
    id = checksum_add(id, caps->name, strlen(caps->name) + 1);
    id = checksum_add(id, caps->location, strlen(caps->location));
    while (id_is_taken(list, id))
        id++;
    return id;
}

static bool has_one_stick(const Device *device)
{
    return device->role.stick == STICK_PAD || device->role.stick == STICK_ENCODER;
}

// Such as a d-pad that is sent as the arrow keys.
static bool is_a_few_keys(const Device *device)
{
    return device->role.keyboard && device->role.stick == STICK_NONE &&
           device->role.motion == MOTION_NONE && !caps_has_key(&device->caps, KEY_R);
}

static bool share_a_control(const Capabilities *a, const Capabilities *b)
{
    for (int code = BTN_MISC; code < KEY_CNT; code++)
        if (caps_has_key(a, code) && caps_has_key(b, code))
            return true;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (caps_has_axis(a, axis) && caps_has_axis(b, axis))
            return true;
    return false;
}

// The nodes of one USB device differ only after the last slash, as in "usb-1.2/input1".
static bool are_one_machine(const Capabilities *a, const Capabilities *b)
{
    const char *slash = strrchr(a->location, '/');
    return (a->is_built_in && b->is_built_in) ||
           (slash && a->model == b->model &&
            strncmp(a->location, b->location, (size_t)(slash + 1 - a->location)) == 0);
}

// A handheld's sticks, buttons and keys come on several nodes. Two players wired to one board have
// the same controls twice over.
static bool completes(DeviceList *list, const Device *parent, const Capabilities *part)
{
    FOR_EACH_DEVICE (other, list) {
        if (device_root(other) == parent && share_a_control(&other->caps, part))
            return false;
    }
    return are_one_machine(&parent->caps, part);
}

// What is plugged into a Wii Remote gets a node named after the remote's.
static bool extends(const Capabilities *parent, const Capabilities *part)
{
    size_t length = strlen(parent->name);
    return part->is_wireless && part->model == parent->model &&
           strcmp(part->location, parent->location) == 0 &&
           strncmp(part->name, parent->name, length) == 0 && part->name[length] == ' ';
}

static Device *find_parent(DeviceList *list, const Device *part)
{
    Device *latest = NULL;
    FOR_EACH_DEVICE (other, list) {
        if ((has_one_stick(part) || is_a_few_keys(part)) && has_one_stick(other) &&
            !other->parent &&
            (completes(list, other, &part->caps) || extends(&other->caps, &part->caps)) &&
            (!latest || other->arrival > latest->arrival))
            latest = other;
    }
    return latest;
}

static AxisKind kind_of(const Device *device, int axis)
{
    const PadLayout *layout = &device->profile.layout;
    bool low = pad_layout_position(layout, CONTROL_LOW(axis));
    bool high = pad_layout_position(layout, CONTROL_HIGH(axis));
    if (axis >= ABS_HAT0X || (low && high) || device->role.stick == STICK_TWIN)
        return AXIS_STICK;
    if (axis >= ABS_Z)
        return AXIS_TRIGGER;
    const AxisRange *axes = device->caps.axes;
    return axes[axis].maximum == axes[ABS_X].maximum ? AXIS_STICK : AXIS_PEDAL;
}

Device *device_list_add(DeviceList *list, const Capabilities *caps)
{
    Device *device = list->devices;
    while (device->attached)
        if (++device == list->devices + INPUT_DEVICES_MAX)
            return NULL;
    DeviceId id = make_id(list, caps, caps_role(caps));
    *device = (Device){.caps = *caps, .id = id};
    device->role = profile_make(&device->profile, caps);
    device->parent = find_parent(list, device);
    device->attached = true;
    device->arrival = list->arrivals++;
    device->seat = device->side = NO_SEAT;
    FOR_EACH_DEVICE (keys, list) {
        if (is_a_few_keys(keys) && !keys->parent)
            keys->parent = find_parent(list, keys);
    }
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        device->axes[axis] = axis_start(&caps->axes[axis], kind_of(device, axis));
    if (!device_refusal(list, device))
        device->down = caps->held;
    // The Enter that ran the command is often still down.
    control_set_put(&device->down, KEY_ENTER, false);
    control_set_put(&device->down, KEY_KPENTER, false);
    device->unmoved = device->down;
    return device;
}

void device_list_remove(DeviceList *list, Device *device)
{
    device->attached = false;
    Device *heir = NULL;
    FOR_EACH_DEVICE (part, list) {
        if (part->parent == device) {
            part->parent = heir;
            heir = heir || !has_one_stick(part) ? heir : part;
        }
    }
}

const char *device_refusal(const DeviceList *list, const Device *device)
{
    // A pad's touchpad lies under the thumbs. Only the pad beside it tells it from a laptop's.
    for (int i = 0; device->role.motion == MOTION_TOUCHPAD && i < INPUT_DEVICES_MAX; i++) {
        const Device *pad = &list->devices[i];
        if (pad->attached && pad->role.stick == STICK_PAD && pad->caps.model == device->caps.model)
            return "a pad's touchpad";
    }
    return device->role.refusal;
}
