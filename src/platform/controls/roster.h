// The devices that are attached, each under an id that it will have again after a reboot.
#pragma once

#include "platform/controls/device.h"

typedef enum {
    ROW_PADS,
    ROW_SPINNERS,
    ROW_COUNT,
} SeatRow;

// A zeroed Roster is empty.
typedef struct {
    Device devices[INPUT_DEVICES_MAX];
    uint32_t arrivals;
    DeviceId left_by[ROW_COUNT][PLAYER_COUNT]; // so that a pad plugged back in finds its seat
} Roster;

#define FOR_EACH_DEVICE(device, roster)                                                            \
    for (Device * (device) = (roster)->devices; (device) < (roster)->devices + INPUT_DEVICES_MAX;  \
         (device)++)                                                                               \
        if ((device)->attached)

// NULL when full. The device has no seat yet.
Device *roster_add(Roster *roster, const Traits *traits);
void roster_remove(Roster *roster, Device *device);
// Why the device is left alone, or NULL.
const char *roster_refusal(const Roster *roster, const Device *device);
