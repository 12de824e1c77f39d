// A seat belongs to the person. Pads start out sorted by socket, because the kernel finds them in a
// different order on each boot, but only playing holds a seat: whatever a lone player picks up
// becomes player 1. A cabinet's two sticks are the exception, and keep their sides.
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
        if (other->attached && other->role.keyboard &&
            (other->role.stick != STICK_PAD || caps_have_letters(&other->caps)) &&
            other->caps.model && other->caps.model == device->caps.model)
            return true;
    }
    return false;
}

static bool has_earlier_socket(const Device *a, const Device *b)
{
    int order = strcmp(a->caps.location, b->caps.location);
    return order ? order < 0 : a->arrival < b->arrival;
}

static bool goes_before(const DeviceList *list, const Device *a, const Device *b)
{
    int order = (a->side == NO_SEAT) - (b->side == NO_SEAT);
    if (order == 0)
        order = came_with_keyboard(list, a) - came_with_keyboard(list, b);
    return order ? order < 0 : has_earlier_socket(a, b);
}

// Whether two devices look like the left and right of one control panel.
static bool are_a_pair(const DeviceList *list, const Device *a, const Device *b, bool kiosk)
{
    const Capabilities *one = &a->caps, *other = &b->caps;
    if (a == b || row_of(a) != row_of(b) || row_of(a) == ROW_COUNT || one->is_wireless ||
        other->is_wireless || came_with_keyboard(list, a) != came_with_keyboard(list, b))
        return false;
    if (row_of(a) == ROW_PADS && !(caps_have_buttons(one) && caps_have_buttons(other)))
        return false;
    if (one->has_fixed_port || (a->profile.is_arcade_board && b->profile.is_arcade_board))
        return true;
    bool same_make = one->model == other->model;
    if (row_of(a) == ROW_SPINNERS || (device_is_guessed(a) && device_is_guessed(b)))
        return same_make || kiosk;
    // Some encoders pose as pads. The ports of one adapter are no panel.
    return kiosk && same_make && strcmp(one->location, other->location) != 0;
}

static bool has_lost_one(const DeviceList *list, SeatRow row)
{
    return row != ROW_COUNT && (list->left_by[row][0] || list->left_by[row][1]);
}

// A stick keeps its side while its partner is unplugged.
static void give_sides(DeviceList *list, bool kiosk)
{
    FOR_EACH_DEVICE (device, list) {
        int partners = 0, before = 0;
        FOR_EACH_DEVICE (other, list) {
            bool paired = are_a_pair(list, device, other, kiosk);
            partners += paired;
            before += paired && has_earlier_socket(other, device);
        }
        if (partners)
            device->side = before < PLAYER_COUNT ? before : NO_SEAT;
        else if (!has_lost_one(list, row_of(device)))
            device->side = NO_SEAT;
    }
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

void seats_attach(DeviceList *list, Device *device, bool kiosk)
{
    give_sides(list, kiosk);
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

static bool is_in_use(const Device *device)
{
    return device->played && device->idle_ticks < SEAT_IDLE_TICKS;
}

// While two are playing, one of them may keep still for as long as they like.
static bool is_free(DeviceList *list, SeatRow row, int seat, bool two_players)
{
    const Device *holder = occupant(list, row, seat);
    return !holder || !(two_players ? holder->played : is_in_use(holder));
}

static void reseat(Device *device, int seat)
{
    device->seat = seat;
    device->played = device->settled = false;
    memset(device->used_by, 0, sizeof device->used_by);
}

bool seats_claim(DeviceList *list, Device *device, int bound_player, bool two_players)
{
    SeatRow row = row_of(device);
    if (row == ROW_COUNT)
        return false;
    int own = device->side != NO_SEAT ? device->side : bound_player;
    int wanted = own != NO_SEAT ? own : 0;
    bool may_move = own != NO_SEAT ? !is_in_use(device) : !two_players;
    int before = device->seat, seat = before;
    if ((may_move || seat == NO_SEAT) && is_free(list, row, wanted, two_players))
        seat = wanted;
    else if (seat == NO_SEAT && is_free(list, row, !wanted, two_players))
        seat = !wanted;

    if (seat != before) {
        Device *holder = occupant(list, row, seat);
        if (holder)
            reseat(holder, before);
        reseat(device, seat);
    }
    device->settled = seat != NO_SEAT;
    return seat != before;
}
