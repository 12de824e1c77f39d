#include "platform/controls/actions/actions.h"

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

// An encoder that calls itself a gamepad gets the pad codes in order, so it has a
// C, which real pads lack. Android's layout has one too, but also a gas pedal.
static bool has_sequential_codes(const Capabilities *caps)
{
    return caps_has_key(caps, BTN_C) && !caps_has_axis(caps, ABS_GAS);
}

static Action unmapped_pad_action(const Capabilities *caps, Control control)
{
    Action action = FIND(pad, control);
    if (action == ACTION_COUNT && has_sequential_codes(caps) && control >= BTN_SOUTH)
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
    const Profile *profile = &device->profile;
    PlayerAction meaning;
    if (!profile->is_keyboard_encoder && shared_key_action(options, key, &meaning))
        return meaning;
    if (profile->is_x_arcade && (key == KEY_3 || key == KEY_4)) // its side buttons
        return (PlayerAction){key - KEY_3, ACTION_COIN};
    if (FIND(picade, key) != ACTION_COUNT && !caps_has_key(&device->caps, KEY_5))
        return (PlayerAction){0, FIND(picade, key)};
    Action second = FIND(second_player, key);
    if (second != ACTION_COUNT)
        return (PlayerAction){1, second};
    // Some pads report their d-pad as the arrow keys.
    bool on_pad = device->role.stick == STICK_PAD && profile->is_keyboard_encoder;
    return (PlayerAction){on_pad ? device_seat(device) : 0, FIND(first_player, key)};
}

PlayerAction default_action(const InputOptions *options, const Device *device, Control control)
{
    int seat = device_seat(device);
    if (!pad_layout_position(&device->profile.layout, control)) {
        if (control <= KEYBOARD_LAST)
            return key_action(options, device, control);
        if (FIND(mouse, control) != ACTION_COUNT)
            return (PlayerAction){device_player(device), FIND(mouse, control)};
    }
    switch (device->role.stick) {
    case STICK_PAD:
        return (PlayerAction){seat, pad_action(device, control)};
    case STICK_ENCODER:
        return (PlayerAction){seat, encoder_action(&device->caps, control)};
    case STICK_TWIN:
        return twin_action(&device->caps, control);
    default:
        return (PlayerAction){seat, ACTION_COUNT};
    }
}

Control default_position(const Device *device, Control control)
{
    if (device->profile.origin)
        return pad_layout_position(&device->profile.layout, control);
    return device->role.stick == STICK_PAD && control >= BTN_SOUTH ? control : 0;
}

bool default_is_guessed(const Device *device)
{
    Stick stick = device->role.stick;
    return !device->profile.origin &&
           (stick == STICK_ENCODER || (stick == STICK_PAD && has_sequential_codes(&device->caps)));
}

bool default_is_wired(Control key)
{
    for (int i = 0; i < COUNT_OF(also_wired); i++)
        if (also_wired[i] == key)
            return true;
    return FIND(first_player, key) != ACTION_COUNT || FIND(second_player, key) != ACTION_COUNT;
}
