#include "platform/controls/defaults.h"

typedef struct {
    Action action;
    Control controls[4]; // zero is no key
} Row;

static const Row first_player[] = {
    {ACTION_UP, {CODE_UP, CODE_KEYPAD_8}}, // an X-Arcade's stick is on the keypad
    {ACTION_DOWN, {CODE_DOWN, CODE_KEYPAD_2}},
    {ACTION_LEFT, {CODE_LEFT, CODE_KEYPAD_4}},
    {ACTION_RIGHT, {CODE_RIGHT, CODE_KEYPAD_6}},
    {ACTION_FIRE, {CODE_Z, CODE_LEFT_CTRL}},
    {ACTION_MISSILE, {CODE_X, CODE_LEFT_ALT}},
    {ACTION_FLARE, {CODE_C, CODE_SPACE}},
    {ACTION_START, {CODE_1, CODE_ENTER, CODE_KEYPAD_ENTER}},
    {ACTION_COIN, {CODE_5}},
    {ACTION_PAUSE, {CODE_P, CODE_ESCAPE}},
    {ACTION_SERVICE, {CODE_F2}},
    {ACTION_OVERLAY, {CODE_F3}},
    {ACTION_COIN_3, {CODE_7}},
    {ACTION_COIN_4, {CODE_8}},
    {ACTION_SERVICE_CREDIT, {CODE_9}},
};

static const Row second_player[] = {
    {ACTION_UP, {CODE_R}},    {ACTION_DOWN, {CODE_F}},  {ACTION_LEFT, {CODE_D}},
    {ACTION_RIGHT, {CODE_G}}, {ACTION_FIRE, {CODE_A}},  {ACTION_MISSILE, {CODE_S}},
    {ACTION_FLARE, {CODE_Q}}, {ACTION_START, {CODE_2}}, {ACTION_COIN, {CODE_6}},
};

// Player 1's while alone at the keyboard.
static const Row wasd[] = {
    {ACTION_UP, {CODE_W}},    {ACTION_DOWN, {CODE_S}}, {ACTION_LEFT, {CODE_A}},
    {ACTION_RIGHT, {CODE_D}}, {ACTION_FIRE, {CODE_J}}, {ACTION_MISSILE, {CODE_K}},
    {ACTION_FLARE, {CODE_L}},
};

static const Row split_first_player[] = {
    {ACTION_FIRE, {CODE_COMMA}},
    {ACTION_MISSILE, {CODE_DOT}},
    {ACTION_FLARE, {CODE_SLASH}},
};

static const Row split_second_player[] = {
    {ACTION_UP, {CODE_W}},    {ACTION_DOWN, {CODE_S}}, {ACTION_LEFT, {CODE_A}},
    {ACTION_RIGHT, {CODE_D}}, {ACTION_FIRE, {CODE_F}}, {ACTION_MISSILE, {CODE_G}},
    {ACTION_FLARE, {CODE_H}},
};

// The Picade HAT has no digits.
static const Row picade[] = {{ACTION_COIN, {CODE_I}}, {ACTION_START, {CODE_O}}};

static const Row mouse[] = {
    {ACTION_FIRE, {CODE_MOUSE_LEFT}},
    {ACTION_MISSILE, {CODE_MOUSE_RIGHT}},
    {ACTION_FLARE, {CODE_MOUSE_MIDDLE}},
};

// An encoder's mode button moves its stick between the axes and the hat, so both always count.
static const Row pad[] = {
    {ACTION_UP, {CONTROL_LOW(AXIS_Y), CONTROL_LOW(AXIS_HAT_Y), CODE_DPAD_UP}},
    {ACTION_DOWN, {CONTROL_HIGH(AXIS_Y), CONTROL_HIGH(AXIS_HAT_Y), CODE_DPAD_DOWN}},
    {ACTION_LEFT, {CONTROL_LOW(AXIS_X), CONTROL_LOW(AXIS_HAT_X), CODE_DPAD_LEFT}},
    {ACTION_RIGHT, {CONTROL_HIGH(AXIS_X), CONTROL_HIGH(AXIS_HAT_X), CODE_DPAD_RIGHT}},
    {ACTION_FIRE, {CODE_PAD_SOUTH}},
    {ACTION_MISSILE, {CODE_PAD_EAST}},
    {ACTION_FLARE, {CODE_PAD_WEST, CODE_PAD_NORTH, CODE_PAD_C}},
    {ACTION_START, {CODE_PAD_START, CODE_NEXT}},
    {ACTION_COIN, {CODE_PAD_SELECT, CODE_PREVIOUS, CODE_BACK}},
    {ACTION_PAUSE, {CODE_PAD_GUIDE, CODE_MENU, CODE_HOME_PAGE}},
};

// Handhelds whose drivers name the other buttons leave these two among the extra ones.
static const Row handheld[] = {{ACTION_COIN, {CODE_EXTRA_FIRST}},
                               {ACTION_START, {CODE_EXTRA_FIRST + 1}}};

// By button number.
static const Row encoder[] = {
    {ACTION_FIRE, {1}}, {ACTION_MISSILE, {2}}, {ACTION_FLARE, {3}},
    {ACTION_COIN, {9}}, {ACTION_START, {10}},
};

// PlayStation adapters with two sticks and no hat end with the d-pad.
static const Row dpad_buttons[] = {
    {ACTION_UP, {13}}, {ACTION_RIGHT, {14}}, {ACTION_DOWN, {15}}, {ACTION_LEFT, {16}}};

static const Control also_wired[] = {CODE_LEFT_SHIFT, CODE_W, CODE_I,   CODE_K, CODE_J,
                                     CODE_L,          CODE_V, CODE_TAB, CODE_3, CODE_4};

static Action find_in(const Row *rows, int count, int control)
{
    for (int row = 0; control && row < count; row++)
        for (int i = 0; i < COUNT_OF(rows->controls); i++)
            if (rows[row].controls[i] == control)
                return rows[row].action;
    return ACTION_COUNT;
}

#define FIND(rows, control) find_in(rows, COUNT_OF(rows), control)

static Meaning twin_meaning(const Traits *traits, Control control)
{
    int number = traits_button_number(traits, control);
    int each = (traits_button_count(traits) + 1) / 2;
    if (number)
        return (Meaning){number > each, FIND(encoder, (number - 1) % each + 1)};
    if (control < CONTROL_LOW(AXIS_Z))
        return (Meaning){0, FIND(pad, control)};
    return (Meaning){1, FIND(pad, control - CONTROL_LOW(AXIS_Z) + CONTROL_LOW(AXIS_X))};
}

// An encoder that calls itself a gamepad has its buttons dealt the pad codes in order, so it has a
// C, which real pads lack. Android's layout has one too, but also a gas pedal.
static bool is_dealt(const Traits *traits)
{
    return traits_has_key(traits, CODE_PAD_C) && !traits_has_axis(traits, AXIS_GAS);
}

static Action unmapped_pad_action(const Traits *traits, Control control)
{
    Action action = FIND(pad, control);
    if (action == ACTION_COUNT && is_dealt(traits) && control >= CODE_PAD_SOUTH)
        return FIND(encoder, control - CODE_PAD_SOUTH + 1);
    if (action == ACTION_COUNT && traits->is_built_in && !traits_has_key(traits, CODE_PAD_START))
        return FIND(handheld, control);
    return action;
}

static Action encoder_action(const Traits *traits, Control control)
{
    int number = traits_button_number(traits, control);
    if (FIND(dpad_buttons, number) != ACTION_COUNT && traits_button_count(traits) == 16 &&
        traits_has_axis(traits, AXIS_RZ) && !traits_has_axis(traits, AXIS_HAT_X))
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
    const Traits *traits = &device->traits;
    const PadLayout *layout = &device->profile.layout;
    Control position = pad_layout_position(layout, control);
    if (position)
        return FIND(pad, position);
    Action action = traits_button_number(traits, control) && device->profile.origin
                        ? encoder_action(traits, control)
                        : unmapped_pad_action(traits, control);
    // A guess only fills a gap in the mapping, but a d-pad is one however the driver reports it.
    bool dpad = control >= CONTROL_LOW(AXIS_HAT_X) ||
                (control >= CODE_DPAD_UP && control <= CODE_DPAD_RIGHT);
    return dpad || !layout_has(layout, action) ? action : ACTION_COUNT;
}

// False if it is not one of the keys that a real keyboard has its own use for.
static bool shared_key_meaning(const InputOptions *options, Control key, Meaning *meaning)
{
    bool split = options->key_layout == KEYS_SPLIT;
    if (!options->wasd && !split)
        return false;
    *meaning = options->wasd ? (Meaning){0, FIND(wasd, key)}
                             : (Meaning){1, FIND(split_second_player, key)};
    if (meaning->action == ACTION_COUNT && split)
        *meaning = (Meaning){0, FIND(split_first_player, key)};
    // Player 1's left-hand buttons would lie under player 2's wrist.
    Action first = FIND(first_player, key);
    bool in_the_way = !options->wasd && first >= ACTION_FIRE && first <= ACTION_FLARE;
    return meaning->action != ACTION_COUNT || FIND(second_player, key) < ACTION_START || in_the_way;
}

static Meaning key_meaning(const InputOptions *options, const Device *device, Control key)
{
    const Profile *profile = &device->profile;
    Meaning meaning;
    if (!profile->is_keyboard_encoder && shared_key_meaning(options, key, &meaning))
        return meaning;
    if (profile->is_x_arcade && (key == CODE_3 || key == CODE_4)) // its side buttons
        return (Meaning){key - CODE_3, ACTION_COIN};
    if (FIND(picade, key) != ACTION_COUNT && !traits_has_key(&device->traits, CODE_5))
        return (Meaning){0, FIND(picade, key)};
    Action second = FIND(second_player, key);
    if (second != ACTION_COUNT)
        return (Meaning){1, second};
    // Some pads report their d-pad as the arrow keys.
    bool on_pad = device->role.stick == STICK_PAD && profile->is_keyboard_encoder;
    return (Meaning){on_pad ? device_seat(device) : 0, FIND(first_player, key)};
}

Meaning default_meaning(const InputOptions *options, const Device *device, Control control)
{
    int seat = device_seat(device);
    if (!pad_layout_position(&device->profile.layout, control)) {
        if (control <= CODE_DELETE)
            return key_meaning(options, device, control);
        if (FIND(mouse, control) != ACTION_COUNT)
            return (Meaning){device_player(device), FIND(mouse, control)};
    }
    switch (device->role.stick) {
    case STICK_PAD:
        return (Meaning){seat, pad_action(device, control)};
    case STICK_ENCODER:
        return (Meaning){seat, encoder_action(&device->traits, control)};
    case STICK_TWIN:
        return twin_meaning(&device->traits, control);
    default:
        return (Meaning){seat, ACTION_COUNT};
    }
}

Control default_position(const Device *device, Control control)
{
    if (device->profile.origin)
        return pad_layout_position(&device->profile.layout, control);
    return device->role.stick == STICK_PAD && control >= CODE_PAD_SOUTH ? control : 0;
}

bool default_is_guessed(const Device *device)
{
    Stick stick = device->role.stick;
    return !device->profile.origin &&
           (stick == STICK_ENCODER || (stick == STICK_PAD && is_dealt(&device->traits)));
}

bool default_is_wired(Control key)
{
    for (int i = 0; i < COUNT_OF(also_wired); i++)
        if (also_wired[i] == key)
            return true;
    return FIND(first_player, key) != ACTION_COUNT || FIND(second_player, key) != ACTION_COUNT;
}
