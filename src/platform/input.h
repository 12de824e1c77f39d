// Controls: every device's events, folded into one command a player a tick.
#pragma once

#include "core/rect.h"
#include "platform/bindings.h"

#include <stdio.h>

typedef struct {
    int screen_width, screen_height; // before rotation
    int rotation;                    // of the picture, in degrees clockwise
    Rect picture;                    // where the canvas lies on the screen once rotated
    int canvas_width, canvas_height;
    int pointer_percent, spinner_percent; // sensitivity; 100 is normal
    bool kiosk;                           // ignore Ctrl+Alt+Fn, and wait for permission
    bool watch_only; // for --show-input: grab nothing, so Ctrl+C works, and name devices on stderr
    Bindings bindings;
} InputOptions;

enum {
    INPUT_DEVICES_MAX = 32,
    INPUT_NAME_MAX = 80,
    CONTROL_NAME_MAX = 16,
    KEYSTROKES_MAX = 8,
};

// A key or button going down, an axis pushed over or a spinner turned, bound or not.
typedef struct {
    bool happened;
    DeviceId device;
    Control control;
    char device_name[INPUT_NAME_MAX];
    char control_name[CONTROL_NAME_MAX]; // such as "left ctrl", "button 3" or "axis x-"
} RawPress;

// Keys that type no character. They follow on from ASCII.
enum {
    TYPED_LEFT = 128,
    TYPED_RIGHT,
    TYPED_UP,
    TYPED_DOWN,
    TYPED_PAGE_UP,
    TYPED_PAGE_DOWN,
    TYPED_HOME,
    TYPED_END,
    TYPED_DELETE,
    TYPED_BACKSPACE,
    TYPED_ENTER,
    TYPED_ESCAPE,
    TYPED_TAB,
    TYPED_F1,
};

typedef struct {
    uint8_t key; // printable ASCII as on a US keyboard, or TYPED_*; with ctrl it is never shifted
    bool ctrl, shift;
} Keystroke;

enum {
    MOUSE_LEFT = 1, // or a finger on the screen
    MOUSE_RIGHT = 2,
    MOUSE_MIDDLE = 4,
};

// Keyboards and mice as an editor wants them, whatever they are bound to.
typedef struct {
    Point pointer;                  // canvas pixels; whichever pointer moved last
    uint8_t buttons, buttons_press; // MOUSE_* bits: held, and gone down this tick
    int wheel;                      // notches this tick, positive away from the user
    bool ctrl, shift;
    int keystroke_count;
    Keystroke keystrokes[KEYSTROKES_MAX]; // this tick's, auto-repeat included
} Desk;

typedef struct {
    Command commands[PLAYER_COUNT];     // buttons already down at start are held, except Enter
    bool clicked[PLAYER_COUNT];         // the fire now held began as a click or a touch
    bool controller_lost[PLAYER_COUNT]; // this tick
    RawPress press;                     // this tick's first
    Desk desk;
} Input;

typedef struct {
    // On failure, says the cause and the cure on stderr.
    bool (*open)(const InputOptions *options);
    void (*close)(void);
    // Cheap. When the bindings change, whatever is held counts as released.
    void (*configure)(const InputOptions *options);
    // Once a tick.
    void (*poll)(Input *input);
    // For --list-devices; works without `open`.
    void (*list)(FILE *out);
} InputDriver;

typedef struct {
    char name[INPUT_NAME_MAX];
    char use[INPUT_NAME_MAX]; // such as "p2 pad", "keyboard, p1 mouse" or "not used: a sensor"
    bool in_use;
} DeviceSummary;

// The devices that the open driver has now. Returns how many.
int input_devices(DeviceSummary devices[INPUT_DEVICES_MAX]);

// In lower case, such as "fire".
const char *input_action_name(Action action);

// For --show-input: a flushed line for each difference, such as "p1 left down".
void input_print_changes(const Input *before, const Input *now, FILE *out);
