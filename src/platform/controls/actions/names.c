#include "platform/controls/actions/names.h"

#include <strings.h>

static const char keypad[] = "789-456+1230.";

typedef struct {
    const char *name;
    Control control;
    uint8_t typed;
} Named;

static const Named named[] = {
    {"escape", KEY_ESC, TYPED_ESCAPE},
    {"backspace", KEY_BACKSPACE, TYPED_BACKSPACE},
    {"tab", KEY_TAB, TYPED_TAB},
    {"enter", KEY_ENTER, TYPED_ENTER},
    {"keypad enter", KEY_KPENTER, TYPED_ENTER},
    {"space", KEY_SPACE, ' '},
    {"f1", KEY_F1, TYPED_F1},
    {"home", KEY_HOME, TYPED_HOME},
    {"up", KEY_UP, TYPED_UP},
    {"page up", KEY_PAGEUP, TYPED_PAGE_UP},
    {"left", KEY_LEFT, TYPED_LEFT},
    {"right", KEY_RIGHT, TYPED_RIGHT},
    {"end", KEY_END, TYPED_END},
    {"down", KEY_DOWN, TYPED_DOWN},
    {"page down", KEY_PAGEDOWN, TYPED_PAGE_DOWN},
    {"delete", KEY_DELETE, TYPED_DELETE},
    {"left ctrl", KEY_LEFTCTRL, 0},
    {"right ctrl", KEY_RIGHTCTRL, 0},
    {"left shift", KEY_LEFTSHIFT, 0},
    {"right shift", KEY_RIGHTSHIFT, 0},
    {"left alt", KEY_LEFTALT, 0},
    {"right alt", KEY_RIGHTALT, 0},
    {"ok", KEY_OK, 0},
    {"menu select", KEY_SELECT, 0},
    {"back", KEY_BACK, 0},
    {"left click", BTN_LEFT, 0},
    {"right click", BTN_RIGHT, 0},
    {"middle click", BTN_MIDDLE, 0},
    {"d-pad up", BTN_DPAD_UP, 0},
    {"d-pad down", BTN_DPAD_DOWN, 0},
    {"d-pad left", BTN_DPAD_LEFT, 0},
    {"d-pad right", BTN_DPAD_RIGHT, 0},
    {"knob", CONTROL_KNOB, 0},
    {"mouse x", CONTROL_MOUSE_X, 0},
    {"mouse y", CONTROL_MOUSE_Y, 0},
    {"wheel", CONTROL_WHEEL, 0},
};

static const char *const pad_buttons[] = {"south",  "east",  "c",     "north", "west",
                                          "z",      "l1",    "r1",    "l2",    "r2",
                                          "select", "start", "guide", "l3",    "r3"};

static const char *const axes[AXIS_COUNT] = {
    "axis x", "axis y", "axis z", "axis rx", "axis ry", "axis rz", [ABS_HAT0X] = "hat x", "hat y"};

static const Named *find_named(Control control)
{
    for (int i = 0; i < COUNT_OF(named); i++)
        if (named[i].control == control)
            return &named[i];
    return NULL;
}

uint8_t names_typed(Control control, KeymapLevel level)
{
    if (keymap_character(control, level))
        return (uint8_t)keymap_character(control, level);
    if (control >= KEY_KP7 && control <= KEY_KPDOT)
        return (uint8_t)keypad[control - KEY_KP7];
    const Named *key = find_named(control);
    return key ? key->typed : 0;
}

static void name_axis(Control control, char name[CONTROL_NAME_MAX])
{
    int axis = (control - CONTROL_AXES) / 2;
    char sign = control == CONTROL_LOW(axis) ? '-' : '+';
    if (axes[axis])
        snprintf(name, CONTROL_NAME_MAX, "%s%c", axes[axis], sign);
    else
        snprintf(name, CONTROL_NAME_MAX, "axis %d%c", axis, sign);
}

void names_control(const Capabilities *caps, Control control, char name[CONTROL_NAME_MAX])
{
    const Named *key = find_named(control);
    uint8_t number = (uint8_t)caps_button_number(caps, control);
    char us_key = keymap_us_character(control, KEYMAP_PLAIN);
    if (key)
        snprintf(name, CONTROL_NAME_MAX, "%s", key->name);
    else if (control >= CONTROL_BUTTON(1))
        snprintf(name, CONTROL_NAME_MAX, "button %d", control - CONTROL_BUTTON(0));
    else if (control >= CONTROL_AXES)
        name_axis(control, name);
    else if (number)
        snprintf(name, CONTROL_NAME_MAX, "button %d", number);
    else if (control >= BTN_SOUTH && control <= BTN_THUMBR)
        snprintf(name, CONTROL_NAME_MAX, "%s", pad_buttons[control - BTN_SOUTH]);
    else if (control >= KEY_F1 && control <= KEY_F10)
        snprintf(name, CONTROL_NAME_MAX, "f%d", control - KEY_F1 + 1);
    else if (us_key)
        snprintf(name, CONTROL_NAME_MAX, "key %c", us_key);
    else if (control >= KEY_KP7 && control <= KEY_KPDOT)
        snprintf(name, CONTROL_NAME_MAX, "keypad %c", keypad[control - KEY_KP7]);
    else
        snprintf(name, CONTROL_NAME_MAX, "code %d", control);
}

static Control find_by_name(const char *text)
{
    static const Capabilities no_buttons;
    for (int control = 1; control <= CONTROL_BUTTON(BUTTON_NUMBER_MAX); control++) {
        char name[CONTROL_NAME_MAX], code[sizeof "code -2147483648"];
        names_control(&no_buttons, (Control)control, name);
        snprintf(code, sizeof code, "code %d", control);
        if (strcasecmp(text, name) == 0 || (control < KEY_CNT && strcasecmp(text, code) == 0))
            return (Control)control;
    }
    return 0;
}

Control names_find(const char *text)
{
    // A lone letter is a key, though some pads have a C and a Z.
    char key[] = {'k', 'e', 'y', ' ', text[0], '\0'};
    return find_by_name(text[0] && !text[1] ? key : text);
}
