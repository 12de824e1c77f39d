// The control panel: all attached devices as one. A driver tells it what comes, goes and moves,
// and asks once a tick what the players did. There is one, and it belongs to the main thread.
#pragma once

#include "platform/controls/actions/keymap.h"
#include "platform/controls/devices/device.h"

typedef enum {
    PANEL_KEY_UP,
    PANEL_KEY_DOWN,
    PANEL_KEY_REPEAT,
} KeyState;

void panel_configure(const InputOptions *options);
// Forgets every device and all that the players did, but not the options.
void panel_clear(void);
// The keyboard's layout, which outlasts `panel_clear`.
void panel_set_keymap(const Keymap *keymap);

// NULL if there are INPUT_DEVICES_MAX already. The device is good until it is detached.
Device *panel_attach(const Capabilities *caps);
void panel_detach(Device *device);
// For when the releases will go elsewhere: to another console, or another window.
void panel_release_all(void);

// A device may report anything: codes, axes and values out of range are ignored or clamped.
void panel_key(Device *device, int code, KeyState state);
void panel_axis(Device *device, int axis, int32_t value);
void panel_motion(Device *device, Point counts);
void panel_wheel(Device *device, int notches);
// One finger of a multitouch screen. `place` is 0 to FIXED_ONE across and down the glass.
void panel_touch(Device *device, int slot, bool down, Vec place);
// The same where there is no place to give.
void panel_set_finger(Device *device, int slot, bool down);

void panel_poll(Input *input);

// For save states. A snapshot fits only the same devices, attached in the same order.
size_t panel_snapshot_size(void);
void panel_save(ByteWriter *writer);
void panel_load(ByteReader snapshot, const InputOptions *options);

// False for a device that is attached but left alone, such as a sensor.
bool panel_uses(const Device *device);
DeviceSummary panel_summary(const Device *device);
// How the device should be shaking now.
Rumble panel_rumble(const Device *device);
// For a pad or encoder, prints an indented line with SDL's id for it and its mapping's origin.
void panel_print_mapping(const Device *device, FILE *out);
// How a device is listed that was never attached.
DeviceSummary panel_unused_summary(const char *refusal);
