#include "platform/controls/seats.h"

#include <string.h>

// ROW_COUNT for a device that needs no seat.
static SeatRow row_of(const Device *device)
{
    if (device->leader)
        return ROW_COUNT;
    if (device->role.stick == STICK_PAD || device->role.stick == STICK_ENCODER)
        return ROW_PADS;
    return device->role.motion == MOTION_SPINNER ? ROW_SPINNERS : ROW_COUNT;
}

static bool is_in(const Device *device, SeatRow row)
{
    return device->attached && row_of(device) == row;
}

static Device *occupant(Roster *roster, SeatRow row, int seat)
{
    for (int i = 0; i < INPUT_DEVICES_MAX; i++)
        if (is_in(&roster->devices[i], row) && roster->devices[i].seat == seat)
            return &roster->devices[i];
    return NULL;
}

// Keyboard encoders, and some keyboards, bring a joystick node that never says anything.
static bool came_with_keyboard(const Roster *roster, const Device *device)
{
    for (int i = 0; i < INPUT_DEVICES_MAX; i++) {
        const Device *other = &roster->devices[i];
        if (other->attached && other->role.keyboard && other->role.stick != STICK_PAD &&
            other->traits.model && other->traits.model == device->traits.model)
            return true;
    }
    return false;
}

static bool goes_before(const Roster *roster, const Device *a, const Device *b)
{
    int order = came_with_keyboard(roster, a) - came_with_keyboard(roster, b);
    if (order == 0)
        order = strcmp(a->traits.place, b->traits.place);
    return order ? order < 0 : a->arrival < b->arrival;
}

static void unseat_unsettled(Roster *roster)
{
    for (int i = 0; i < INPUT_DEVICES_MAX; i++)
        if (!roster->devices[i].settled)
            roster->devices[i].seat = NO_SEAT;
}

static Device *first_waiting(Roster *roster, SeatRow row)
{
    Device *first = NULL;
    for (int i = 0; i < INPUT_DEVICES_MAX; i++) {
        Device *device = &roster->devices[i];
        if (is_in(device, row) && device->seat == NO_SEAT &&
            (!first || goes_before(roster, device, first)))
            first = device;
    }
    return first;
}

static void fill_empty_seats(Roster *roster)
{
    for (SeatRow row = 0; row < ROW_COUNT; row++)
        for (int seat = 0; seat < PLAYER_COUNT; seat++) {
            Device *next = first_waiting(roster, row);
            if (next && !occupant(roster, row, seat))
                next->seat = seat;
        }
}

void seats_welcome(Roster *roster, Device *device)
{
    unseat_unsettled(roster);
    SeatRow row = row_of(device);
    for (int seat = 0; row != ROW_COUNT && seat < PLAYER_COUNT; seat++)
        if (roster->left_by[row][seat] == device->id && !occupant(roster, row, seat)) {
            roster->left_by[row][seat] = 0;
            device->seat = seat;
            device->settled = true;
        }
    fill_empty_seats(roster);
}

void seats_vacate(Roster *roster, const Device *device)
{
    if (device->seat == NO_SEAT)
        return;
    SeatRow row = row_of(device);
    roster->left_by[row][device->seat] = device->id;
    for (int seat = 0; seat < PLAYER_COUNT; seat++) {
        Device *staying = occupant(roster, row, seat);
        if (staying)
            staying->settled = true;
    }
    fill_empty_seats(roster);
}

void seats_claim(Roster *roster, Device *device)
{
    SeatRow row = row_of(device);
    for (int seat = 0; row != ROW_COUNT && device->seat == NO_SEAT && seat < PLAYER_COUNT; seat++) {
        Device *idle = occupant(roster, row, seat);
        if (idle && !idle->used_by[seat]) {
            idle->seat = NO_SEAT;
            idle->settled = false;
            device->seat = seat;
        }
    }
    device->settled = device->seat != NO_SEAT;
}
