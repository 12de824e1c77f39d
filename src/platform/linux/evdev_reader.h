// Takes events from the kernel before its queue overflows.
//
// A mouse's queue holds about 40 reports, which is 5 ms at 8 kHz, and motion that is dropped cannot
// be asked for again as a key's state can. So a thread reads every node that has relative axes as
// soon as it reports, adds up its motion and queues the rest. The frame reads once more just before
// its tick, so the thread adds no latency. Other nodes are read by the frame alone.
#pragma once

#include "platform/linux/evdev_nodes.h"

// If the thread will not start, the frame still reads everything.
void evdev_reader_start(void);
void evdev_reader_stop(void);
// For a node that has just been attached.
void evdev_reader_watch(Node *node);

// Moves what the kernel has for the node into its inbox. It never waits: if the thread is reading
// just then, the thread does it. True if it must be called again once the inbox is empty.
bool evdev_reader_read(Node *node);
// False if the inbox has no more.
bool evdev_reader_next(Node *node, QueuedEvent *event);
bool evdev_reader_has_events(Node *node);
