#include "platform/controls/labels.h"

#include "platform/controls/meaning.h"
#include "platform/controls/names.h"

#include <ctype.h>
#include <string.h>

static const char *const keyboard_labels[PLAYER_COUNT][ACTION_COUNT] = {
    {"UP", "DOWN", "LEFT", "RIGHT", "Z", "X", "C", "ENTER", "5", "ESCAPE", "F2", "F3", "7", "8",
     "9"},
    {"R", "F", "D", "G", "A", "S", "Q", "2", "6", "", "", "", "", "", ""},
};

// An owner chooses the wiring, but a panel's buttons are still its first three.
static const char *const panel_labels[ACTION_COUNT] = {
    "UP", "DOWN", "LEFT", "RIGHT", "BUTTON 1", "BUTTON 2", "BUTTON 3", "START", "COIN"};

// From CODE_PAD_SOUTH: south, east, C, north, west.
static const char *const face_buttons[][5] = {
    [LETTERS_XBOX] = {"A", "B", "C", "Y", "X"},
    [LETTERS_NINTENDO] = {"B", "A", "C", "X", "Y"},
    [LETTERS_SONY] = {"CROSS", "CIRCLE", "C", "TRIANGLE", "SQUARE"},
};

// Where several controls do one thing, these are the ones to name.
static const Control usual[] = {CODE_UP, CODE_DOWN, CODE_LEFT,  CODE_RIGHT,  CODE_Z,
                                CODE_X,  CODE_C,    CODE_ENTER, CODE_ESCAPE, CODE_PAD_WEST};
static const Control with_wasd[] = {CODE_W, CODE_A, CODE_S, CODE_D, CODE_J, CODE_K, CODE_L};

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
    if (role.motion == MOTION_SPINNER)
        return DEVICE_ENCODER;
    if (control_is_click(control) || (!role.keyboard && role.stick == STICK_NONE))
        return DEVICE_MOUSE;
    bool is_key = control <= CODE_DELETE || role.stick == STICK_NONE;
    if (is_key && !device->profile.is_keyboard_encoder)
        return DEVICE_KEYBOARD;
    // A handheld's stick is a node with no buttons.
    bool is_part = device->traits.is_built_in && role.stick == STICK_ENCODER &&
                   !traits_button_count(&device->traits);
    return is_part || (role.stick == STICK_PAD && !default_is_guessed(device)) ? DEVICE_PAD
                                                                               : DEVICE_ENCODER;
}

static void name_control(const InputOptions *options, const Device *device, Control control,
                         Action action, char label[CONTROL_NAME_MAX])
{
    DeviceKind kind = labels_kind(device, control);
    Control position = kind == DEVICE_PAD ? default_position(device, control) : 0;
    bool bound = meaning_is_bound(options, device, control);
    bool is_stick = action <= ACTION_RIGHT && kind != DEVICE_KEYBOARD && !bound;
    bool is_key = control <= CODE_DELETE && !position;
    char name[CONTROL_NAME_MAX];
    names_control(position ? &(Traits){0} : &device->traits, position ? position : control, name);
    const char *text = name + (strncmp(name, "key ", 4) == 0 ? 4 : 0);

    if (is_stick || (kind == DEVICE_ENCODER && panel_labels[action] && !control_is_click(control) &&
                     (!bound || is_key || action >= ACTION_START)))
        text = panel_labels[action];
    else if (kind == DEVICE_TOUCH)
        text = "TOUCH";
    else if (position >= CODE_PAD_SOUTH && position <= CODE_PAD_WEST)
        text = face_buttons[device->profile.letters][position - CODE_PAD_SOUTH];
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
    rank = 2 * rank + meaning_is_bound(options, device, control);
    rank = 2 * rank + (device->on_wasd && is_among(control, with_wasd, COUNT_OF(with_wasd)));
    Control position = default_position(device, control);
    return 2 * rank + is_among(position ? position : control, usual, COUNT_OF(usual));
}

static bool has_control(const Device *device, Control control)
{
    if (control >= CONTROL_AXES)
        return device->role.stick != STICK_NONE &&
               traits_has_axis(&device->traits, (control - CONTROL_AXES) / 2);
    return traits_has_key(&device->traits, control) ||
           (control == CODE_MOUSE_LEFT && device->role.motion == MOTION_TOUCH_SCREEN) ||
           (control_is_click(control) && device->role.motion == MOTION_TOUCHPAD);
}

void labels_make(Labels *labels, const InputOptions *options, Roster *roster, int player,
                 const Device *last)
{
    InputOptions playing = *options;
    playing.typing = playing.raw_touch = false;
    DeviceKind kind = last ? labels->kind : DEVICE_KEYBOARD;
    *labels = (Labels){.kind = kind};
    int best[ACTION_COUNT] = {0};
    FOR_EACH_DEVICE (device, roster) {
        for (int code = 1; code < CONTROL_KNOB; code++) {
            Control control = (Control)code;
            if (!has_control(device, control))
                continue;
            Meaning meaning = meaning_of(&playing, device, control);
            if (!meaning_acts(meaning) || meaning.player != player ||
                roster_refusal(roster, device))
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
