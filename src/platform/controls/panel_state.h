// What panel.c and panel_pointers.c share. Drivers use panel.h.
#pragma once

#include "platform/controls/fingers.h"
#include "platform/controls/hotkeys.h"
#include "platform/controls/panel.h"
#include "platform/controls/player.h"

typedef struct {
    InputOptions options; // in force: `wasd` is off while player 2 needs the keyboard
    Roster roster;
    PlayerControls players[PLAYER_COUNT];
    int tick;
    int last_to_point;
    const Device *last_used[PLAYER_COUNT];
    int last_press_tick[PLAYER_COUNT];
    Labels labels[PLAYER_COUNT];
    bool labels_are_fresh;
    RawPress press;
    Coins coins;
    UiInput ui;
    Fingers fingers;
    HotkeyWatch hotkeys;
} Panel;

extern Panel panel;

void panel_note_press(const Device *device, Control control);
// The player is now taken to be holding this device.
void panel_note_use(Device *device, Control control, int player);
void panel_claim_seat(Device *device);

// Makes its player point: at where the device is, if it knows.
void panel_point(Device *device);
bool panel_has_pointer(const Device *device);
void panel_set_finger(Device *device, int slot, bool down);
