// The owner's changes to what each key, button and axis does. Whatever is not listed keeps its
// default meaning, so a zeroed Bindings is the default set. Plain data: copy it freely.
#pragma once

#include "core/bytes.h"
#include "core/command.h"

// The same device in the same socket has the same id on every boot.
typedef uint32_t DeviceId;

// A key, a button, one direction of an axis, or a spinner's knob: see
// controls/devices/capabilities.h.
typedef uint16_t Control;

enum {
    BINDINGS_MAX = 96,
    BINDINGS_BYTES_MAX = 2 + 8 * BINDINGS_MAX,
};

typedef struct {
    DeviceId device;
    Control control;
    uint8_t player, action;
} Binding;

typedef struct {
    int count;
    Binding list[BINDINGS_MAX];
} Bindings;

// Replaces whatever that control of that device did. False, changing nothing, when full.
// A mouse points for the player who has its left button. A knob bound to any action spins for
// that player.
bool bindings_set(Bindings *bindings, Binding binding);
// NULL if the control has its default meaning.
const Binding *bindings_find(const Bindings *bindings, DeviceId device, Control control);

// A version, a count, and eight bytes a binding.
void bindings_write(const Bindings *bindings, ByteWriter *writer);
// False, changing nothing, if the bytes are damaged or from a newer version.
bool bindings_read(Bindings *bindings, ByteReader *reader);

// A binding as the settings file writes it. It names a control, where the service menu's has seen
// one pressed, and so holds for every device that has such a control.
enum {
    BINDING_RULES_MAX = 64,
    BINDING_DEVICE_MAX = 48,
    BINDING_SPIN = ACTION_COUNT, // in place of an action: the control is that player's spinner
};

typedef struct {
    Control control; // or CONTROL_BUTTON(n)
    uint8_t player, action;
    char device[BINDING_DEVICE_MAX]; // a part of its name or socket; empty for any
} BindingRule;

typedef struct {
    int count;
    BindingRule list[BINDING_RULES_MAX];
} BindingRules;
