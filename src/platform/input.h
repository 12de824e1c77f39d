// Controls: every device's events, folded into one command a player a tick.
#pragma once

#include "core/rect.h"
#include "platform/bindings.h"
#include "platform/calibration.h"

#include <stdio.h>

// How two players share a keyboard. A keyboard encoder is always read as KEYS_MAME.
typedef enum {
    KEYS_MAME,
    KEYS_SPLIT, // W A S D and F G H for player 2; the arrows and , . / for player 1
} KeyLayout;

// What every mouse turns like a spinner's knob.
typedef enum {
    SPINNER_AUTO, // nothing, unless it is known to be a spinner
    SPINNER_MOUSE_X,
    SPINNER_MOUSE_Y,
    SPINNER_WHEEL,
} SpinnerSource;

typedef enum {
    RUMBLE_NONE,
    RUMBLE_LIGHT,
    RUMBLE_HEAVY,
    RUMBLE_COUNT,
} Rumble;

enum {
    RUMBLE_MILLISECONDS_MAX = 1000 // so that a stalled game does not shake for ever
};

typedef struct {
    uint16_t strong, weak;
} Motors;

static inline Motors rumble_motors(Rumble rumble)
{
    static const Motors motors[RUMBLE_COUNT] = {{0, 0}, {0x2000, 0x9000}, {0xe000, 0xc000}};
    return motors[rumble];
}

typedef enum {
    LAMP_START_1,
    LAMP_START_2,
    LAMP_COIN_COUNTER,
    LAMP_COUNT,
} Lamp;

// What goes back to the controls. Each stays as it is set.
typedef struct {
    Rumble rumble[PLAYER_COUNT];
    bool lit[LAMP_COUNT];
    // "num lock", "caps lock", "scroll lock" or a name in /sys/class/leds; NULL or "" for none.
    const char *leds[LAMP_COUNT];
} Feedback;

typedef struct {
    int screen_width, screen_height; // before rotation
    int rotation;                    // of the picture, in degrees clockwise
    Rect picture;                    // where the canvas lies on the screen once rotated
    int canvas_width, canvas_height;
    int pointer_percent, spinner_percent; // sensitivity; 100 is normal
    int dead_zone_percent;                // of a stick's travel
    Calibration calibration;              // of touch screens and absolute pointers
    SpinnerSource spinner;
    KeyLayout key_layout;
    bool wasd;          // W A S D and J K L are player 1's, until player 2 needs the keyboard
    bool two_players;   // player 2 has joined
    bool typing;        // letter keys that give text do nothing else
    bool typing_digits; // nor do the number keys, unless they are a known encoder's
    bool raw_touch;     // fingers only fill `touches`; otherwise the first is also a mouse
    bool cocktail;      // player 2 sits across the table, so their mouse is turned round
    bool kiosk;         // ignore Ctrl+Alt+Fn and the ways to quit, and wait for permission
    bool watch_only; // for --show-input: grab nothing, so Ctrl+C works, and name devices on stderr
    Bindings bindings;
    const BindingRules *rules; // NULL for none; they must not change while the driver is open
    Feedback feedback;
} InputOptions;

enum {
    INPUT_DEVICES_MAX = 32,
    INPUT_NAME_MAX = 80,
    CONTROL_NAME_MAX = 16,
    KEYSTROKES_MAX = 8,
    TOUCHES_MAX = 10,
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
    uint8_t
        key; // printable ASCII by the keyboard's layout, or TYPED_*; with ctrl it is never shifted
    bool ctrl, shift;
    bool is_text; // from what may be a real keyboard, rather than a stick wired to its keys
} Keystroke;

enum {
    MOUSE_LEFT = 1, // or a finger on the screen
    MOUSE_RIGHT = 2,
    MOUSE_MIDDLE = 4,
};

// Keyboards and mice as menus and the editor want them, whatever they are bound to.
typedef struct {
    Point pointer;                  // canvas pixels; whichever pointer moved last
    uint8_t buttons, buttons_press; // MOUSE_* bits: held, and gone down this tick
    int wheel;                      // notches this tick, positive away from the user
    bool ctrl, shift;
    int keystroke_count;
    Keystroke keystrokes[KEYSTROKES_MAX]; // this tick's, auto-repeat included
} UiInput;

// A finger keeps its slot from landing to lifting.
typedef struct {
    bool down;  // a tap shorter than a tick is down for that tick
    bool began; // this tick
    Point at;   // canvas pixels; it stays where the finger left
} Touch;

// A touch as the device reports it, for calibrating.
typedef struct {
    bool down;
    Vec place; // 0 to FIXED_ONE along the device's own axes
} RawTouch;

typedef enum {
    DEVICE_KEYBOARD,
    DEVICE_ENCODER, // an arcade panel, whether it reports buttons or keys
    DEVICE_PAD,
    DEVICE_MOUSE, // or a trackball or touchpad
    DEVICE_TOUCH,
} DeviceKind;

// What a player used last, for hints. Read the names with `input_label`.
typedef struct {
    DeviceKind kind;
    char names[ACTION_COUNT][CONTROL_NAME_MAX];
    bool known;
} Labels;

// What is printed on each key, by the unshifted character that a US keyboard has there; or 0.
typedef struct {
    char of[128];
} KeyCaps;

// Requests to the program rather than the game, this tick.
typedef struct {
    int volume_steps;
    bool quit;      // Select+Start, Guide+Start or Alt+F4, outside a kiosk
    bool power_off; // the power key has been held
    // A pad whose buttons are only guessed has held one for a while; 0 if none has.
    DeviceId pad_to_bind;
    int pad_player;
    bool pad_lacks_start; // a button was pressed on a pad that has none
} Hotkeys;

// The switches of a coin door. The first two are the players' ACTION_COIN.
typedef enum {
    COIN_SLOT_1,
    COIN_SLOT_2,
    COIN_SLOT_3,
    COIN_SLOT_4,
    COIN_SLOT_COUNT,
} CoinSlot;

// How often each closed in one tick. Take money from here, never from a command: a switch that is
// found closed, when its device arrives or after lost events, is held there and counts nothing
// here.
typedef struct {
    int slots[COIN_SLOT_COUNT];
    int service_credits;
} Coins;

static inline bool coins_arrived(const Coins *coins)
{
    int count = coins->service_credits;
    for (CoinSlot slot = 0; slot < COIN_SLOT_COUNT; slot++)
        count += coins->slots[slot];
    return count > 0;
}

typedef struct {
    Command commands[PLAYER_COUNT];     // buttons already down at start are held, except Enter
    bool clicked[PLAYER_COUNT];         // the fire now held began as a click or a touch
    bool controller_lost[PLAYER_COUNT]; // this tick
    RawPress press;                     // this tick's first
    Coins coins;
    UiInput ui;
    Touch touches[TOUCHES_MAX];
    RawTouch raw_touch;
    KeyCaps key_caps;
    Labels labels[PLAYER_COUNT];
    Hotkeys hotkeys;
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
    bool is_controller; // it can play, unlike a power button
} DeviceSummary;

// The devices that the open driver has now. Returns how many.
int input_devices(DeviceSummary devices[INPUT_DEVICES_MAX]);

// The control to name in a hint, in capitals: "Z", "LEFT CLICK", "A", "BUTTON 1". It is on the
// device that the player used last or, failing that, on another of theirs. Empty if they have none.
const char *input_label(const Input *input, int player, Action action);

// Counts one press of that action, if it is a switch of the coin door.
void input_count_coin(Coins *coins, int player, Action action);

// In lower case, such as "fire".
const char *input_action_name(Action action);

// For --show-input: a flushed line for each difference, such as "p1 left down".
void input_print_changes(const Input *before, const Input *now, FILE *out);
// And the name of what was pressed, as the settings file would bind it, or where a finger landed.
void input_print_presses(const Input *now, FILE *out);
