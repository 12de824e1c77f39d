// What bluetoothd knows, read over D-Bus, and the requests that pairing makes of it.
#pragma once

#include <stdbool.h>
#include <systemd/sd-bus.h>

#define BLUEZ "org.bluez"
#define BLUEZ_ADAPTER "org.bluez.Adapter1"
#define BLUEZ_DEVICE "org.bluez.Device1"

enum {
    OBJECT_PATH_MAX = 48,
    REMOTE_NAME_MAX = 64,
    REMOTES_MAX = 32,
};

typedef struct {
    char path[OBJECT_PATH_MAX]; // empty if there is none
    bool powered, pairable, discovering;
} Adapter;

typedef struct {
    char path[OBJECT_PATH_MAX], adapter[OBJECT_PATH_MAX], name[REMOTE_NAME_MAX];
    bool paired, trusted, connected;
    bool answering;      // heard in the search that is going on
    int strength;        // of its signal in dBm, if it is answering
    bool classic;        // not Low Energy
    bool claims_input;   // by its class or appearance
    bool claims_gamepad; // likewise, and no keyboard or mouse besides
    bool offers_hid;     // among its services
} Remote;

typedef struct {
    Adapter adapter; // the last, so that a USB adapter can stand in for the board's own
    int count;
    Remote remotes[REMOTES_MAX]; // only what is paired or says that it is an input device
} Radio;

// Leaves `radio` empty while bluetoothd is not running.
void bluez_read(sd_bus *bus, Radio *radio);

// These wait for bluetoothd, but not for the radio. A refusal shows in the next reading.
void bluez_set(sd_bus *bus, const char *path, const char *interface, const char *name, bool value);
void bluez_remove(sd_bus *bus, const Remote *remote);
// False if it was refused, which a reading may not show.
bool bluez_discover(sd_bus *bus, const Adapter *adapter, bool on);
