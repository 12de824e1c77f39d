// Finds, opens and closes the nodes in /dev/input. Opening a USB device sleeps for 50 ms and
// closing any node waits on the kernel, so both are the worker's job.
#pragma once

#include "core/ring.h"
#include "platform/controls/devices/device.h"

#include <libevdev/libevdev.h>
#include <stdatomic.h>

#define EVDEV_FOLDER "/dev/input"

// Only the thread named may touch a node, or move it on to the next state.
typedef enum {
    NODE_FREE, // worker
    NODE_OPEN, // main
    NODE_GONE, // worker
} NodeState;

typedef struct {
    uint8_t type;
    bool made_up; // by libevdev, after the kernel dropped some
    uint16_t code;
    int32_t value;
} QueuedEvent;

// What has been read from a node and not yet given to the panel: see evdev_reader.h.
typedef struct {
    atomic_int motion[REL_WHEEL + 1]; // counts, by REL_* code
    Ring ring;
    QueuedEvent events[256]; // keys, absolute axes, and the ends of multitouch reports
    bool resyncing;
    atomic_bool watched, lost;
} Inbox;

typedef struct {
    struct libevdev *evdev;
    Device *device; // NULL until the main thread has attached it
    atomic_int state;
    int number; // N of eventN
    int fd;
    Capabilities caps; // its `held` is kept up to date
    Inbox inbox;
    bool grabbed;
    int effects[RUMBLE_COUNT]; // the kernel's ids for them, or -1
    Rumble rumble;
    int lamps[LAMP_COUNT]; // what was last written for each; 0 for nothing
} Node;

extern Node evdev_nodes[INPUT_DEVICES_MAX];

void evdev_describe(const struct libevdev *evdev, Capabilities *caps);

// Told of a node that was not kept: with its capabilities if it is of no use, or else an errno
// value. EMFILE is one node too many.
typedef void NodeRefused(int number, const Capabilities *caps, int error);

// Closes the nodes that are gone, and opens new ones from the lowest number up. It blocks. A node
// of no use is closed at once, and told of only once.
void evdev_nodes_scan(NodeRefused *refused);
// Only while the worker is idle.
void evdev_nodes_close(void);

typedef struct {
    int present, denied;
} NodeCount;

// Asks about permission without opening anything, so it is quick.
NodeCount evdev_nodes_count(void);
