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
static DeviceId make_id(const Roster *roster, const Traits *traits, Role role)
{
    const uint8_t parts[] = {role.keyboard, (uint8_t)role.motion, (uint8_t)role.stick};
    DeviceId id = checksum_add(0, parts, sizeof parts);
    id = checksum_add(id, traits->name, strlen(traits->name) + 1);
    id = checksum_add(id, traits->place, strlen(traits->place));
    while (id_is_taken(roster, id))
        id++;
    return id;
}

Device *roster_add(Roster *roster, const Traits *traits)
{
    Device *device = roster->devices;
    while (device->attached)
        if (++device == roster->devices + INPUT_DEVICES_MAX)
            return NULL;
    Role role = traits_role(traits);
    DeviceId id = make_id(roster, traits, role);
    *device = (Device){.attached = true, .traits = *traits, .role = role, .id = id};
    device->arrival = roster->arrivals++;
    device->seat = NO_SEAT;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        bool may_be_trigger = axis >= AXIS_Z && axis < AXIS_HAT_X && role.stick != STICK_TWIN;
        device->axes[axis] = axis_start(&traits->axes[axis], may_be_trigger);
    }
    if (!roster_refusal(roster, device))
        device->down = traits->held;
    // The Enter that ran the command is often still down.
    control_set_put(&device->down, CODE_ENTER, false);
    control_set_put(&device->down, CODE_KEYPAD_ENTER, false);
    return device;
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
