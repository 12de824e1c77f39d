#include "platform/controls/roster.h"

#include "core/checksum.h"

#include <string.h>

static bool id_is_taken(const Roster *roster, DeviceId id)
{
    for (int i = 0; i < INPUT_DEVICES_MAX; i++)
        if (roster->devices[i].attached && roster->devices[i].id == id)
            return true;
    return id == 0;
}

// Nodes of one device can share a name and a socket. Those alike in role too are always
// registered in the same order.
static DeviceId make_id(const Roster *roster, const Traits *traits, DeviceRole role)
{
    const uint8_t parts[] = {role.keyboard, (uint8_t)role.motion, (uint8_t)role.stick};
    DeviceId id = checksum_add(0, parts, sizeof parts);
    id = checksum_add(id, traits->name, strlen(traits->name) + 1);
    id = checksum_add(id, traits->place, strlen(traits->place));
    while (id_is_taken(roster, id))
        id++;
    return id;
}

static bool has_one_stick(const Device *device)
{
    return device->role.stick == STICK_PAD || device->role.stick == STICK_ENCODER;
}

static bool share_a_control(const Traits *a, const Traits *b)
{
    for (int code = CODE_MISC_FIRST; code < CODE_COUNT; code++)
        if (traits_has_key(a, code) && traits_has_key(b, code))
            return true;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (traits_has_axis(a, axis) && traits_has_axis(b, axis))
            return true;
    return false;
}

// A handheld's sticks and buttons come from several drivers. Two players wired to one board have
// the same controls twice over.
static bool completes(Roster *roster, const Device *leader, const Traits *part)
{
    FOR_EACH_DEVICE (other, roster) {
        if ((other == leader || other->leader == leader) && share_a_control(&other->traits, part))
            return false;
    }
    return leader->traits.is_built_in && part->is_built_in;
}

// What is plugged into a Wii Remote gets a node named after the remote's.
static bool extends(const Traits *leader, const Traits *part)
{
    size_t length = strlen(leader->name);
    return part->is_wireless && part->model == leader->model &&
           strcmp(part->place, leader->place) == 0 &&
           strncmp(part->name, leader->name, length) == 0 && part->name[length] == ' ';
}

static Device *find_leader(Roster *roster, const Device *part)
{
    Device *latest = NULL;
    FOR_EACH_DEVICE (other, roster) {
        if (has_one_stick(part) && has_one_stick(other) && !other->leader &&
            (completes(roster, other, &part->traits) || extends(&other->traits, &part->traits)) &&
            (!latest || other->arrival > latest->arrival))
            latest = other;
    }
    return latest;
}

static bool may_be_trigger(const Device *device, int axis)
{
    const PadLayout *layout = &device->profile.layout;
    bool low = pad_layout_position(layout, CONTROL_LOW(axis));
    bool high = pad_layout_position(layout, CONTROL_HIGH(axis));
    if (axis >= AXIS_HAT_X || (low && high) || device->role.stick == STICK_TWIN)
        return false;
    return axis >= AXIS_Z;
}

Device *roster_add(Roster *roster, const Traits *traits)
{
    Device *device = roster->devices;
    while (device->attached)
        if (++device == roster->devices + INPUT_DEVICES_MAX)
            return NULL;
    DeviceId id = make_id(roster, traits, traits_role(traits));
    *device = (Device){.traits = *traits, .id = id};
    device->role = profile_make(&device->profile, traits);
    device->leader = find_leader(roster, device);
    device->attached = true;
    device->arrival = roster->arrivals++;
    device->seat = NO_SEAT;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        device->axes[axis] = axis_start(&traits->axes[axis], may_be_trigger(device, axis));
    if (!roster_refusal(roster, device))
        device->down = traits->held;
    // The Enter that ran the command is often still down.
    control_set_put(&device->down, CODE_ENTER, false);
    control_set_put(&device->down, CODE_KEYPAD_ENTER, false);
    return device;
}

void roster_remove(Roster *roster, Device *device)
{
    device->attached = false;
    Device *heir = NULL;
    FOR_EACH_DEVICE (part, roster) {
        if (part->leader == device) {
            part->leader = heir;
            heir = heir ? heir : part;
        }
    }
}

const char *roster_refusal(const Roster *roster, const Device *device)
{
    // A pad's touchpad lies under the thumbs. Only the pad beside it tells it from a laptop's.
    for (int i = 0; device->role.motion == MOTION_TOUCHPAD && i < INPUT_DEVICES_MAX; i++) {
        const Device *pad = &roster->devices[i];
        if (pad->attached && pad->role.stick == STICK_PAD &&
            pad->traits.model == device->traits.model)
            return "a pad's touchpad";
    }
    return device->role.refusal;
}
