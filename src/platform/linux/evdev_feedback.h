// What goes back to the controls: rumble, keyboard LEDs and the kernel's named LEDs.
#pragma once

#include "platform/linux/evdev_nodes.h"

// Gives a newly opened pad its rumble effects. A driver may sleep over it, so this is the worker's.
void evdev_feedback_prepare(Node *node);
// These write only what has changed.
void evdev_feedback_node(Node *node, const Feedback *feedback);
void evdev_feedback_named_leds(const Feedback *feedback);
// Puts the named LEDs out. The kernel sees to the rest as each node closes.
void evdev_feedback_close(void);
