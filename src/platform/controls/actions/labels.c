#include "platform/controls/actions/names.h"

#include "platform/controls/actions/actions.h"

#include <ctype.h>
#include <string.h>

static const char *const keyboard_labels[PLAYER_COUNT][ACTION_COUNT] = {
    {"UP", "DOWN", "LEFT", "RIGHT", "Z", "X", "C", "ENTER", "5", "ESCAPE", "F2", "F3", "7", "8",
     "9"},
    {"R", "F", "D", "G", "A", "S", "Q", "2", "6", "", "", "", "", "", ""},
};

// Hints name a panel's buttons by their place, whichever keys the owner has wired them to.
static const char *const panel_labels[ACTION_COUNT] = {
    "UP", "DOWN", "LEFT", "RIGHT", "BUTTON 1", "BUTTON 2", "BUTTON 3", "START", "COIN"};

// From BTN_SOUTH: south, east, C, north, west.
static const char *const face_buttons[][5] = {
    [LETTERS_XBOX] = {"A", "B", "C", "Y", "X"},
    [LETTERS_NINTENDO] = {"B", "A", "C", "X", "Y"},
    [LETTERS_SONY] = {"CROSS", "CIRCLE", "C", "TRIANGLE", "SQUARE"},
};

// Where several controls do one thing, these are the ones to name.
static const Control preferred[] = {KEY_UP, KEY_DOWN, KEY_LEFT,  KEY_RIGHT, KEY_Z,
                                    KEY_X,  KEY_C,    KEY_ENTER, KEY_ESC,   BTN_WEST};
static const Control with_wasd[] = {KEY_W, KEY_A, KEY_S, KEY_D, KEY_J, KEY_K, KEY_L};

const char *input_label(const Input *input, int player, Action action)
{
    const Labels *labels = &input->labels[player];
    return labels->known ? labels->names[action] : keyboard_labels[player][action];
}

DeviceKind labels_kind(const Device *device, Control control)
{
    DeviceRole role = device->role;
    if (role.motion == MOTION_TOUCH_SCREEN)
        return DEVICE_TOUCH;
    if (role.stick == STICK_NONE &&
        (control == KEY_OK || control == KEY_SELECT || control == KEY_BACK))
        return DEVICE_KEYBOARD;
    if (role.motion == MOTION_SPINNER)
        return DEVICE_ENCODER;
    if (control_is_click(control) || (!role.keyboard && role.stick == STICK_NONE))
        return DEVICE_MOUSE;
    bool is_key = control <= KEYBOARD_LAST || role.stick == STICK_NONE;
    if (is_key && !device->profile.is_keyboard_encoder)
        return DEVICE_KEYBOARD;
    // A handheld's stick is a node with no buttons.
    bool is_part = device->caps.is_built_in && role.stick == STICK_ENCODER &&
                   !caps_button_count(&device->caps);
    return is_part || (role.stick == STICK_PAD && !device_is_guessed(device)) ? DEVICE_PAD
                                                                              : DEVICE_ENCODER;
}

static void name_control(const InputOptions *options, const Device *device, Control control,
                         Action action, char label[CONTROL_NAME_MAX])
{
    DeviceKind kind = labels_kind(device, control);
    Control position = kind == DEVICE_PAD ? default_position(device, control) : 0;
    bool bound = action_is_bound(options, device, control);
    bool is_stick = action <= ACTION_RIGHT && kind != DEVICE_KEYBOARD && !bound;
    bool is_key = control <= KEYBOARD_LAST && !position;
    char name[CONTROL_NAME_MAX];
    names_control(position ? &(Capabilities){0} : &device->caps, position ? position : control,
                  name);
    if (is_key && keymap_cap(control))
        snprintf(name, sizeof name, "%c", keymap_cap(control));
    const char *text = control == KEY_SELECT ? "OK" : name;

    if (is_stick || (kind == DEVICE_ENCODER && panel_labels[action] && !control_is_click(control) &&
                     (!bound || is_key || action >= ACTION_START)))
        text = panel_labels[action];
    else if (kind == DEVICE_TOUCH)
        text = "TOUCH";
    else if (position >= BTN_SOUTH && position <= BTN_WEST)
        text = face_buttons[device->profile.letters][position - BTN_SOUTH];
    else if (kind == DEVICE_PAD && !bound && (action == ACTION_START || action == ACTION_COIN))
        text = action == ACTION_START ? "START" : "SELECT";
    for (int i = 0; i == 0 || text[i - 1]; i++)
        label[i] = (char)toupper((unsigned char)text[i]);
}

static bool is_among(Control control, const Control *controls, int count)
{
    for (int i = 0; i < count; i++)
        if (controls[i] == control)
            return true;
    return false;
}

// Higher is better. A player who has not touched anything is taken to be at a keyboard, unless
// this is a cabinet or they are player 2.
static int rank_of(const InputOptions *options, const Device *device, Control control, int player,
                   const Device *last, DeviceKind last_kind)
{
    DeviceKind kind = labels_kind(device, control);
    bool held = kind == DEVICE_PAD || kind == DEVICE_ENCODER;
    int rank = 1 + (last && kind == last_kind);
    rank = 2 * rank + (device == last);
    rank = 2 * rank + device->used_by[player];
    rank = 3 * rank + (kind == DEVICE_KEYBOARD ? 1 : held && (options->kiosk || player) ? 2 : 0);
    rank = 2 * rank + held;
    rank = 2 * rank + action_is_bound(options, device, control);
    rank = 2 * rank + (device->on_wasd && is_among(control, with_wasd, COUNT_OF(with_wasd)));
    Control position = default_position(device, control);
    return 2 * rank + is_among(position ? position : control, preferred, COUNT_OF(preferred));
}

static bool has_control(const Device *device, Control control)
{
    if (control >= CONTROL_AXES)
        return device->role.stick != STICK_NONE &&
               caps_has_axis(&device->caps, (control - CONTROL_AXES) / 2);
    return caps_has_key(&device->caps, control) ||
           (control == BTN_LEFT && device->role.motion == MOTION_TOUCH_SCREEN) ||
           (control_is_click(control) && device->role.motion == MOTION_TOUCHPAD);
}

void labels_make(Labels *labels, const InputOptions *options, DeviceList *list, int player,
                 const Device *last)
{
    InputOptions playing = *options;
    playing.typing = playing.typing_digits = playing.raw_touch = false;
    DeviceKind kind = last ? labels->kind : DEVICE_KEYBOARD;
    *labels = (Labels){.kind = kind};
    int best[ACTION_COUNT] = {0};
    FOR_EACH_DEVICE (device, list) {
        for (int code = 1; code < CONTROL_KNOB; code++) {
            Control control = (Control)code;
            if (!has_control(device, control))
                continue;
            PlayerAction meaning = action_of(&playing, device, control);
            if (!action_is_live(meaning) || meaning.player != player ||
                device_refusal(list, device))
                continue;
            int rank = rank_of(&playing, device, control, player, last, kind);
            if (rank <= best[meaning.action])
                continue;
            best[meaning.action] = rank;
            labels->known = true;
            name_control(&playing, device, control, meaning.action, labels->names[meaning.action]);
            if (!last && meaning.action == ACTION_FIRE)
                labels->kind = labels_kind(device, control);
        }
    }
}
