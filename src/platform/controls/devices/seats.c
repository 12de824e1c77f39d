#include "platform/controls/devices/device.h"

#include <string.h>

// ROW_COUNT for a device that needs no seat.
static SeatRow row_of(const Device *device)
{
    if (device->parent)
        return ROW_COUNT;
    if (device->role.stick == STICK_PAD || device->role.stick == STICK_ENCODER)
        return ROW_PADS;
    return device->role.motion == MOTION_SPINNER ? ROW_SPINNERS : ROW_COUNT;
}

static bool is_in(const Device *device, SeatRow row)
{
    return device->attached && row_of(device) == row;
}

static Device *occupant(DeviceList *list, SeatRow row, int seat)
{
    for (int i = 0; i < INPUT_DEVICES_MAX; i++)
        if (is_in(&list->devices[i], row) && list->devices[i].seat == seat)
            return &list->devices[i];
    return NULL;
}

// Keyboard encoders, and some keyboards, bring a joystick node that never says anything.
static bool came_with_keyboard(const DeviceList *list, const Device *device)
{
    for (int i = 0; i < INPUT_DEVICES_MAX; i++) {
        const Device *other = &list->devices[i];
        if (other->attached && other->role.keyboard && other->role.stick != STICK_PAD &&
            other->caps.model && other->caps.model == device->caps.model)
            return true;
    }
    return false;
}

static bool goes_before(const DeviceList *list, const Device *a, const Device *b)
{
    int order = came_with_keyboard(list, a) - came_with_keyboard(list, b);
    if (order == 0)
        order = strcmp(a->caps.location, b->caps.location);
    return order ? order < 0 : a->arrival < b->arrival;
}

static void unseat_unsettled(DeviceList *list)
{
    for (int i = 0; i < INPUT_DEVICES_MAX; i++)
        if (!list->devices[i].settled)
            list->devices[i].seat = NO_SEAT;
}

static Device *first_waiting(DeviceList *list, SeatRow row)
{
    Device *first = NULL;
    for (int i = 0; i < INPUT_DEVICES_MAX; i++) {
        Device *device = &list->devices[i];
        if (is_in(device, row) && device->seat == NO_SEAT &&
            (!first || goes_before(list, device, first)))
            first = device;
    }
    return first;
}

static void fill_empty_seats(DeviceList *list)
{
    for (SeatRow row = 0; row < ROW_COUNT; row++)
        for (int seat = 0; seat < PLAYER_COUNT; seat++) {
            Device *next = first_waiting(list, row);
            if (next && !occupant(list, row, seat))
                next->seat = seat;
        }
}

void seats_attach(DeviceList *list, Device *device)
{
    unseat_unsettled(list);
    SeatRow row = row_of(device);
    for (int seat = 0; row != ROW_COUNT && seat < PLAYER_COUNT; seat++)
        if (list->left_by[row][seat] == device->id && !occupant(list, row, seat)) {
            list->left_by[row][seat] = 0;
            device->seat = seat;
            device->settled = true;
        }
    fill_empty_seats(list);
}

void seats_detach(DeviceList *list, const Device *device)
{
    if (device->seat == NO_SEAT)
        return;
    SeatRow row = row_of(device);
    list->left_by[row][device->seat] = device->id;
    for (int seat = 0; seat < PLAYER_COUNT; seat++) {
        Device *staying = occupant(list, row, seat);
        if (staying)
            staying->settled = true;
    }
    fill_empty_seats(list);
}

void seats_claim(DeviceList *list, Device *device)
{
    SeatRow row = row_of(device);
    for (int seat = 0; row != ROW_COUNT && device->seat == NO_SEAT && seat < PLAYER_COUNT; seat++) {
        Device *idle = occupant(list, row, seat);
        if (idle && !idle->used_by[seat]) {
            idle->seat = NO_SEAT;
            idle->settled = false;
            device->seat = seat;
        }
    }
    device->settled = device->seat != NO_SEAT;
}
