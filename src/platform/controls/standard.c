#include "platform/controls/standard.h"

typedef struct {
    Action action;
    Control controls[4]; // zero is no key
} Row;

static const Row first_player[] = {
    {ACTION_UP, {CODE_UP}},
    {ACTION_DOWN, {CODE_DOWN}},
    {ACTION_LEFT, {CODE_LEFT}},
    {ACTION_RIGHT, {CODE_RIGHT}},
    {ACTION_FIRE, {CODE_Z, CODE_LEFT_CTRL}},
    {ACTION_MISSILE, {CODE_X, CODE_LEFT_ALT}},
    {ACTION_FLARE, {CODE_C, CODE_SPACE}},
    {ACTION_START, {CODE_1, CODE_ENTER, CODE_KEYPAD_ENTER}},
    {ACTION_COIN, {CODE_5}},
    {ACTION_PAUSE, {CODE_P, CODE_ESCAPE}},
    {ACTION_SERVICE, {CODE_F2}},
    {ACTION_OVERLAY, {CODE_F3}},
};

static const Row second_player[] = {
    {ACTION_UP, {CODE_R}},    {ACTION_DOWN, {CODE_F}},  {ACTION_LEFT, {CODE_D}},
    {ACTION_RIGHT, {CODE_G}}, {ACTION_FIRE, {CODE_A}},  {ACTION_MISSILE, {CODE_S}},
    {ACTION_FLARE, {CODE_Q}}, {ACTION_START, {CODE_2}}, {ACTION_COIN, {CODE_6}},
};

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
    {ACTION_START, {CODE_PAD_START}},
    {ACTION_COIN, {CODE_PAD_SELECT}},
    {ACTION_PAUSE, {CODE_PAD_GUIDE}},
};

// By button number.
static const Row encoder[] = {
    {ACTION_FIRE, {1}}, {ACTION_MISSILE, {2}}, {ACTION_FLARE, {3}},
    {ACTION_COIN, {9}}, {ACTION_START, {10}},
};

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

static Action pad_action(const Traits *traits, Control control)
{
    Action action = FIND(pad, control);
    // An encoder that calls itself a gamepad has its buttons dealt the pad codes in order, so it
    // has a C, which real pads lack. Android's layout has one too, but also a gas pedal.
    bool dealt = traits_has_key(traits, CODE_PAD_C) && !traits_has_axis(traits, AXIS_GAS);
    if (action == ACTION_COUNT && dealt && control >= CODE_PAD_SOUTH)
        return FIND(encoder, control - CODE_PAD_SOUTH + 1);
    return action;
}

Meaning standard_meaning(const Device *device, Control control)
{
    const Traits *traits = &device->traits;
    if (control < CODE_MISC_FIRST) {
        Action second = FIND(second_player, control);
        return second != ACTION_COUNT ? (Meaning){1, second}
                                      : (Meaning){0, FIND(first_player, control)};
    }
    if (FIND(mouse, control) != ACTION_COUNT)
        return (Meaning){device_player(device), FIND(mouse, control)};

    int number = traits_button_number(traits, control);
    switch (device->role.stick) {
    case STICK_PAD:
        return (Meaning){device->seat, pad_action(traits, control)};
    case STICK_ENCODER:
        return (Meaning){device->seat, number ? FIND(encoder, number) : FIND(pad, control)};
    case STICK_TWIN:
        return twin_meaning(traits, control);
    default:
        return (Meaning){device->seat, ACTION_COUNT};
    }
}
