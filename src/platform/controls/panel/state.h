// What the files of the panel share. Drivers use panel.h.
#pragma once

#include "platform/controls/panel/panel.h"

// What one player did between two ticks, to be made into a Command.
// A zeroed PlayerControls is at rest, with its pointer in the middle of the canvas.
typedef struct {
    uint16_t down, reported; // ACTION_BITs now, and in the last command
    uint16_t by_stick;       // the directions among `down` that only an analogue stick presses
    uint8_t presses[ACTION_COUNT]; // not yet reported
    bool clicked, lost, pointing;
    Vec pointer; // canvas pixels from the middle
    int spin;    // hundredths of a spinner count, not yet reported
} PlayerControls;

// Call whenever the actions that are down may have changed: by keys, buttons and hats, or by
// analogue axes.
void player_hold(PlayerControls *player, uint16_t by_switch, uint16_t by_stick);

// `counts` are a mouse's. The player sees the picture upright, so they are never rotated, but
// a `sign` of -1 is for one who sees it upside down.
void player_nudge(PlayerControls *player, const InputOptions *options, Point counts, int sign);
// `place` is 0 to FIXED_ONE across and down the glass, which does not turn with the picture.
void player_point(PlayerControls *player, const InputOptions *options, Vec place);
void player_spin(PlayerControls *player, const InputOptions *options, int counts);

Point player_pointer(const PlayerControls *player, const InputOptions *options);
// Where `player_point` would put the pointer.
Point player_canvas_point(const InputOptions *options, Vec place);
// Once a tick. `lean` is that of all the player's sticks together.
Command player_take_command(PlayerControls *player, const InputOptions *options, Point lean);

typedef struct {
    bool down, landed;
    Vec place; // 0 to FIXED_ONE across and down the glass
} Finger;

// A zeroed Fingers has none down.
typedef struct {
    Finger slots[TOUCHES_MAX];
} Fingers;

void fingers_set_down(Fingers *fingers, int slot, bool down);
void fingers_lift_all(Fingers *fingers);
// Once a tick.
void fingers_take(Fingers *fingers, const InputOptions *options, Touch touches[TOUCHES_MAX]);

// A zeroed HotkeyWatch has seen nothing.
typedef struct {
    Hotkeys pending;
    int power_ticks; // that the power key has been held; 0 if it is up
    DeviceId holder; // of the one button that may be held to bind a pad
    Control held;
    int held_ticks;
} HotkeyWatch;

// For a press, once it is in the device's `down`.
void hotkeys_press(HotkeyWatch *watch, const InputOptions *options, DeviceList *list,
                   const Device *device, Control control);
void hotkeys_repeat(HotkeyWatch *watch, Control control);
// Once a tick.
Hotkeys hotkeys_take(HotkeyWatch *watch, const InputOptions *options, DeviceList *list);

// `down` is what is held on all devices together.
void ui_input_hold(UiInput *ui, const ControlSet *down);
// For a press or an auto-repeat.
void ui_input_press(UiInput *ui, Control control, bool alt_gr, bool is_text);
// Returns this tick's, and starts the next.
UiInput ui_input_take(UiInput *ui);

typedef struct {
    InputOptions options; // in force: `wasd` is off while player 2 needs the keyboard
    DeviceList list;
    const Device *last_used[PLAYER_COUNT];
    // From here on it is plain data, which snapshot.c copies.
    PlayerControls players[PLAYER_COUNT];
    int tick;
    int last_to_point;
    int last_press_tick[PLAYER_COUNT];
    Labels labels[PLAYER_COUNT];
    KeyCaps key_caps;
    bool labels_are_fresh;
    RawPress press;
    Coins coins;
    UiInput ui;
    Fingers fingers;
    Finger raw_finger; // before calibration
    HotkeyWatch hotkeys;
} Panel;

extern Panel panel;

void panel_note_press(const Device *device, Control control);
// The player is now taken to be holding this device.
void panel_note_use(Device *device, Control control, int player);
// For a press or a turn. A coin `plays` nothing, so it does not hold the seat against others.
void panel_claim_seat(Device *device, bool plays);

// Makes the device's player steer by the pointer, and moves that to an absolute device's place.
void panel_point(Device *device);
bool panel_has_pointer(const Device *device);
// The touch or the button of an absolute device.
void panel_set_raw_finger(const Device *device, bool down);
