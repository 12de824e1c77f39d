#include "platform/controls/actions/actions.h"

enum {
    ENCODER_BUTTONS_MAX = 12
};

typedef struct {
    Action action;
    Control controls[4]; // zero is no key
} Row;

static const Row first_player[] = {
    {ACTION_UP, {KEY_UP, KEY_KP8}}, // an X-Arcade's stick is on the keypad
    {ACTION_DOWN, {KEY_DOWN, KEY_KP2}},
    {ACTION_LEFT, {KEY_LEFT, KEY_KP4}},
    {ACTION_RIGHT, {KEY_RIGHT, KEY_KP6}},
    {ACTION_FIRE, {KEY_Z, KEY_LEFTCTRL}},
    {ACTION_MISSILE, {KEY_X, KEY_LEFTALT}},
    {ACTION_FLARE, {KEY_C, KEY_SPACE}},
    {ACTION_START, {KEY_1, KEY_ENTER, KEY_KPENTER}},
    {ACTION_COIN, {KEY_5}},
    {ACTION_PAUSE, {KEY_P, KEY_ESC}},
    {ACTION_SERVICE, {KEY_F2}},
    {ACTION_OVERLAY, {KEY_F3}},
    {ACTION_COIN_3, {KEY_7}},
    {ACTION_COIN_4, {KEY_8}},
    {ACTION_SERVICE_CREDIT, {KEY_9}},
};

static const Row second_player[] = {
    {ACTION_UP, {KEY_R}},    {ACTION_DOWN, {KEY_F}},  {ACTION_LEFT, {KEY_D}},
    {ACTION_RIGHT, {KEY_G}}, {ACTION_FIRE, {KEY_A}},  {ACTION_MISSILE, {KEY_S}},
    {ACTION_FLARE, {KEY_Q}}, {ACTION_START, {KEY_2}}, {ACTION_COIN, {KEY_6}},
};

// Player 1's while alone at the keyboard.
static const Row wasd[] = {
    {ACTION_UP, {KEY_W}},    {ACTION_DOWN, {KEY_S}}, {ACTION_LEFT, {KEY_A}},
    {ACTION_RIGHT, {KEY_D}}, {ACTION_FIRE, {KEY_J}}, {ACTION_MISSILE, {KEY_K}},
    {ACTION_FLARE, {KEY_L}},
};

static const Row split_first_player[] = {
    {ACTION_FIRE, {KEY_COMMA}},
    {ACTION_MISSILE, {KEY_DOT}},
    {ACTION_FLARE, {KEY_SLASH}},
};

static const Row split_second_player[] = {
    {ACTION_UP, {KEY_W}},    {ACTION_DOWN, {KEY_S}}, {ACTION_LEFT, {KEY_A}},
    {ACTION_RIGHT, {KEY_D}}, {ACTION_FIRE, {KEY_F}}, {ACTION_MISSILE, {KEY_G}},
    {ACTION_FLARE, {KEY_H}},
};

// The Picade HAT has no digits.
static const Row picade[] = {{ACTION_COIN, {KEY_I}}, {ACTION_START, {KEY_O}}};

static const Row mouse[] = {
    {ACTION_FIRE, {BTN_LEFT}},
    {ACTION_MISSILE, {BTN_RIGHT}},
    {ACTION_FLARE, {BTN_MIDDLE}},
};

static const Row remote[] = {
    {ACTION_FIRE, {KEY_OK, KEY_SELECT}},
    {ACTION_PAUSE, {KEY_BACK, KEY_EXIT, KEY_PLAYPAUSE}},
};

// An encoder's mode button moves its stick between the axes and the hat, so both always count.
static const Row pad[] = {
    {ACTION_UP, {CONTROL_LOW(ABS_Y), CONTROL_LOW(ABS_HAT0Y), BTN_DPAD_UP}},
    {ACTION_DOWN, {CONTROL_HIGH(ABS_Y), CONTROL_HIGH(ABS_HAT0Y), BTN_DPAD_DOWN}},
    {ACTION_LEFT, {CONTROL_LOW(ABS_X), CONTROL_LOW(ABS_HAT0X), BTN_DPAD_LEFT}},
    {ACTION_RIGHT, {CONTROL_HIGH(ABS_X), CONTROL_HIGH(ABS_HAT0X), BTN_DPAD_RIGHT}},
    {ACTION_FIRE, {BTN_SOUTH}},
    {ACTION_MISSILE, {BTN_EAST}},
    {ACTION_FLARE, {BTN_WEST, BTN_NORTH, BTN_C}},
    {ACTION_START, {BTN_START, KEY_NEXT}},
    {ACTION_COIN, {BTN_SELECT, KEY_PREVIOUS, KEY_BACK}},
    {ACTION_PAUSE, {BTN_MODE, KEY_MENU, KEY_HOMEPAGE}},
};

// Handhelds whose drivers name the other buttons leave these two among the extra ones.
static const Row handheld[] = {{ACTION_COIN, {BTN_TRIGGER_HAPPY1}},
                               {ACTION_START, {BTN_TRIGGER_HAPPY1 + 1}}};

// By button number.
static const Row encoder[] = {
    {ACTION_FIRE, {1}}, {ACTION_MISSILE, {2}}, {ACTION_FLARE, {3}},
    {ACTION_COIN, {9}}, {ACTION_START, {10}},
};

// PlayStation adapters with two sticks and no hat end with the d-pad.
static const Row dpad_buttons[] = {
    {ACTION_UP, {13}}, {ACTION_RIGHT, {14}}, {ACTION_DOWN, {15}}, {ACTION_LEFT, {16}}};

static const Control also_wired[] = {KEY_LEFTSHIFT, KEY_W, KEY_I,   KEY_K, KEY_J,
                                     KEY_L,         KEY_V, KEY_TAB, KEY_3, KEY_4};

static Action find_in(const Row *rows, int count, int control)
{
    for (int row = 0; control && row < count; row++)
        for (int i = 0; i < COUNT_OF(rows->controls); i++)
            if (rows[row].controls[i] == control)
                return rows[row].action;
    return ACTION_COUNT;
}

#define FIND(rows, control) find_in(rows, COUNT_OF(rows), control)

static PlayerAction twin_action(const Capabilities *caps, Control control)
{
    int number = caps_button_number(caps, control);
    int each = (caps_button_count(caps) + 1) / 2;
    if (number)
        return (PlayerAction){number > each, FIND(encoder, (number - 1) % each + 1)};
    if (control < CONTROL_LOW(ABS_Z))
        return (PlayerAction){0, FIND(pad, control)};
    return (PlayerAction){1, FIND(pad, control - CONTROL_LOW(ABS_Z) + CONTROL_LOW(ABS_X))};
}

static Action unmapped_pad_action(const Capabilities *caps, Control control)
{
    Action action = FIND(pad, control);
    if (action == ACTION_COUNT && caps_are_sequential(caps) && control >= BTN_SOUTH)
        return FIND(encoder, control - BTN_SOUTH + 1);
    if (action == ACTION_COUNT && caps->is_built_in && !caps_has_key(caps, BTN_START))
        return FIND(handheld, control);
    return action;
}

static Action encoder_action(const Capabilities *caps, Control control)
{
    int number = caps_button_number(caps, control);
    if (FIND(dpad_buttons, number) != ACTION_COUNT && caps_button_count(caps) == 16 &&
        caps_has_axis(caps, ABS_RZ) && !caps_has_axis(caps, ABS_HAT0X))
        return FIND(dpad_buttons, number);
    return number ? FIND(encoder, number) : FIND(pad, control);
}

static bool layout_has(const PadLayout *layout, Action action)
{
    for (int i = 0; i < PAD_POSITION_COUNT; i++)
        if (layout->controls[i] && FIND(pad, pad_positions[i].control) == action)
            return true;
    return false;
}

static Action pad_action(const Device *device, Control control)
{
    const Capabilities *caps = &device->caps;
    const PadLayout *layout = &device->profile.layout;
    Control position = pad_layout_position(layout, control);
    if (position)
        return FIND(pad, position);
    Action action = caps_button_number(caps, control) && device->profile.origin
                        ? encoder_action(caps, control)
                        : unmapped_pad_action(caps, control);
    // A guess only fills a gap in the mapping, but a d-pad is one however the driver reports it.
    bool dpad =
        control >= CONTROL_LOW(ABS_HAT0X) || (control >= BTN_DPAD_UP && control <= BTN_DPAD_RIGHT);
    return dpad || !layout_has(layout, action) ? action : ACTION_COUNT;
}

// False if it is not one of the keys that a real keyboard has its own use for.
static bool shared_key_action(const InputOptions *options, Control key, PlayerAction *meaning)
{
    bool split = options->key_layout == KEYS_SPLIT;
    if (!options->wasd && !split)
        return false;
    *meaning = options->wasd ? (PlayerAction){0, FIND(wasd, key)}
                             : (PlayerAction){1, FIND(split_second_player, key)};
    if (meaning->action == ACTION_COUNT && split)
        *meaning = (PlayerAction){0, FIND(split_first_player, key)};
    // Player 1's left-hand buttons would lie under player 2's wrist.
    Action first = FIND(first_player, key);
    bool in_the_way = !options->wasd && first >= ACTION_FIRE && first <= ACTION_FLARE;
    return meaning->action != ACTION_COUNT || FIND(second_player, key) < ACTION_START || in_the_way;
}

static PlayerAction key_action(const InputOptions *options, const Device *device, Control key)
{
    const DeviceProfile *profile = &device->profile;
    PlayerAction meaning;
    if (!profile->is_keyboard_encoder && shared_key_action(options, key, &meaning))
        return meaning;
    if (profile->is_x_arcade && (key == KEY_3 || key == KEY_4)) // its side buttons
        return (PlayerAction){key - KEY_3, ACTION_COIN};
    if (FIND(picade, key) != ACTION_COUNT && !caps_has_key(&device->caps, KEY_5))
        return (PlayerAction){0, FIND(picade, key)};
    // Some pads and handhelds send their d-pad or their buttons as keys.
    bool on_pad =
        profile->is_keyboard_encoder && (device->role.stick == STICK_PAD || device->parent);
    int player = on_pad ? device_seat(device) : 0;
    Action second = FIND(second_player, key);
    if (second == ACTION_COUNT)
        return (PlayerAction){player, FIND(first_player, key)};
    // With arrows but no stick for player 2, its A, S and Q are no second player's buttons.
    bool for_one = caps_has_key(&device->caps, KEY_UP) && !caps_has_key(&device->caps, KEY_R);
    return (PlayerAction){for_one && second <= ACTION_FLARE ? player : 1, second};
}

bool default_is_guess(const Device *device, Control control)
{
    const Capabilities *caps = &device->caps;
    bool sequential = caps_are_sequential(caps) && control >= BTN_SOUTH && control <= BTN_THUMBR;
    return (sequential || caps_button_number(caps, control)) && !device->profile.is_arcade_board &&
           !pad_layout_position(&device->profile.layout, control);
}

// An unknown device with no more buttons than an encoder is taken to be wired as one. On any other,
// a guessed coin may be a direction or a trigger.
static bool may_pay(const Device *device, Control control)
{
    return !default_is_guess(device, control) ||
           (!device->profile.origin &&
            control_set_count(&device->caps.keys, BTN_MISC, KEY_MAX) <= ENCODER_BUTTONS_MAX);
}

PlayerAction default_action(const InputOptions *options, const Device *device, Control control)
{
    if (!pad_layout_position(&device->profile.layout, control)) {
        if (control <= KEYBOARD_LAST)
            return key_action(options, device, control);
        if (FIND(mouse, control) != ACTION_COUNT)
            return (PlayerAction){device_player(device), FIND(mouse, control)};
    }
    if (device->role.stick == STICK_TWIN)
        return twin_action(&device->caps, control);
    if (device->role.stick == STICK_NONE || control == KEY_OK || control == KEY_SELECT)
        return (PlayerAction){device_player(device), FIND(remote, control)};
    Action action = control == device->profile.fallback_fire ? ACTION_FIRE
                    : device->role.stick == STICK_PAD        ? pad_action(device, control)
                                                      : encoder_action(&device->caps, control);
    if (action == ACTION_COIN && !may_pay(device, control))
        action = ACTION_COUNT;
    return (PlayerAction){device_seat(device), action};
}

Control default_position(const Device *device, Control control)
{
    if (device->profile.origin)
        return pad_layout_position(&device->profile.layout, control);
    return device->role.stick == STICK_PAD && control >= BTN_SOUTH ? control : 0;
}

// Of a button's uses, those that a pad can best do without come last.
static int ease_of_sparing(Action action)
{
    if (action <= ACTION_RIGHT)
        return 0;
    return action == ACTION_COUNT ? 3 : action <= ACTION_FLARE ? 2 : 1;
}

Control default_fallback_fire(const Device *device)
{
    if (device->role.stick != STICK_PAD || layout_has(&device->profile.layout, ACTION_FIRE))
        return 0;
    // One node of several may have its fire on another, so it gives up only an unused button.
    int best = device->caps.is_built_in || device->parent ? ease_of_sparing(ACTION_FLARE) : 0;
    Control chosen = 0;
    for (int button = BTN_MISC; button < KEY_CNT; button++) {
        if (!caps_has_key(&device->caps, button) || control_is_click(button))
            continue;
        Action action = pad_action(device, (Control)button);
        if (action == ACTION_FIRE)
            return 0;
        if (ease_of_sparing(action) > best) {
            best = ease_of_sparing(action);
            chosen = (Control)button;
        }
    }
    return chosen;
}

bool default_is_wired(Control key)
{
    for (int i = 0; i < COUNT_OF(also_wired); i++)
        if (also_wired[i] == key)
            return true;
    return FIND(first_player, key) != ACTION_COUNT || FIND(second_player, key) != ACTION_COUNT;
}
