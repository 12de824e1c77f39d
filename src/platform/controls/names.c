#include "platform/controls/names.h"

#include <strings.h>

// By code, which runs along the rows of the keyboard. A space stands for a key that is not here.
static const char characters[2][CODE_RIGHT_SHIFT + 1] = {
    "  1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./",
    "  !@#$%^&*()_+  QWERTYUIOP{}  ASDFGHJKL:\"~ |ZXCVBNM<>?",
};

static const char keypad[] = "789-456+1230.";

enum {
    CODE_F1 = CODE_F2 - 1,
    CODE_F10 = CODE_F1 + 9,
    CODE_KEYPAD_7 = 71,
    CODE_KEYPAD_DOT = CODE_KEYPAD_7 + sizeof keypad - 2,
};

typedef struct {
    const char *name;
    Control control;
    uint8_t typed;
} Named;

static const Named named[] = {
    {"escape", CODE_ESCAPE, TYPED_ESCAPE},
    {"backspace", 14, TYPED_BACKSPACE},
    {"tab", CODE_TAB, TYPED_TAB},
    {"enter", CODE_ENTER, TYPED_ENTER},
    {"keypad enter", CODE_KEYPAD_ENTER, TYPED_ENTER},
    {"space", CODE_SPACE, ' '},
    {"f1", CODE_F1, TYPED_F1},
    {"home", 102, TYPED_HOME},
    {"up", CODE_UP, TYPED_UP},
    {"page up", 104, TYPED_PAGE_UP},
    {"left", CODE_LEFT, TYPED_LEFT},
    {"right", CODE_RIGHT, TYPED_RIGHT},
    {"end", 107, TYPED_END},
    {"down", CODE_DOWN, TYPED_DOWN},
    {"page down", 109, TYPED_PAGE_DOWN},
    {"delete", CODE_DELETE, TYPED_DELETE},
    {"left ctrl", CODE_LEFT_CTRL, 0},
    {"right ctrl", CODE_RIGHT_CTRL, 0},
    {"left shift", CODE_LEFT_SHIFT, 0},
    {"right shift", CODE_RIGHT_SHIFT, 0},
    {"left alt", CODE_LEFT_ALT, 0},
    {"right alt", CODE_RIGHT_ALT, 0},
    {"left click", CODE_MOUSE_LEFT, 0},
    {"right click", CODE_MOUSE_RIGHT, 0},
    {"middle click", CODE_MOUSE_MIDDLE, 0},
    {"d-pad up", CODE_DPAD_UP, 0},
    {"d-pad down", CODE_DPAD_DOWN, 0},
    {"d-pad left", CODE_DPAD_LEFT, 0},
    {"d-pad right", CODE_DPAD_RIGHT, 0},
    {"knob", CONTROL_KNOB, 0},
    {"mouse x", CONTROL_MOUSE_X, 0},
    {"mouse y", CONTROL_MOUSE_Y, 0},
    {"wheel", CONTROL_WHEEL, 0},
};

static const char *const pad_buttons[] = {"south",  "east",  "c",     "north", "west",
                                          "z",      "l1",    "r1",    "l2",    "r2",
                                          "select", "start", "guide", "l3",    "r3"};

static const char *const axes[AXIS_COUNT] = {
    "axis x", "axis y", "axis z", "axis rx", "axis ry", "axis rz", [AXIS_HAT_X] = "hat x", "hat y"};

static const Named *find_named(Control control)
{
    for (int i = 0; i < COUNT_OF(named); i++)
        if (named[i].control == control)
            return &named[i];
    return NULL;
}

uint8_t names_typed(Control control, bool shifted)
{
    if (control < CODE_RIGHT_SHIFT && characters[shifted][control] != ' ')
        return (uint8_t)characters[shifted][control];
    if (control >= CODE_KEYPAD_7 && control <= CODE_KEYPAD_DOT)
        return (uint8_t)keypad[control - CODE_KEYPAD_7];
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

void names_control(const Traits *traits, Control control, char name[CONTROL_NAME_MAX])
{
    const Named *key = find_named(control);
    uint8_t number = (uint8_t)traits_button_number(traits, control);
    uint8_t typed = names_typed(control, false);
    if (key)
        snprintf(name, CONTROL_NAME_MAX, "%s", key->name);
    else if (control >= CONTROL_BUTTON(1))
        snprintf(name, CONTROL_NAME_MAX, "button %d", control - CONTROL_BUTTON(0));
    else if (control >= CONTROL_AXES)
        name_axis(control, name);
    else if (number)
        snprintf(name, CONTROL_NAME_MAX, "button %d", number);
    else if (control >= CODE_PAD_SOUTH && control <= CODE_PAD_R3)
        snprintf(name, CONTROL_NAME_MAX, "%s", pad_buttons[control - CODE_PAD_SOUTH]);
    else if (control >= CODE_F1 && control <= CODE_F10)
        snprintf(name, CONTROL_NAME_MAX, "f%d", control - CODE_F1 + 1);
    else if (typed)
        snprintf(name, CONTROL_NAME_MAX, "%s %c", control < CODE_KEYPAD_7 ? "key" : "keypad",
                 typed);
    else
        snprintf(name, CONTROL_NAME_MAX, "code %d", control);
}

static Control find_by_name(const char *text)
{
    static const Traits no_buttons;
    for (int control = 1; control <= CONTROL_BUTTON(BUTTON_NUMBER_MAX); control++) {
        char name[CONTROL_NAME_MAX];
        names_control(&no_buttons, (Control)control, name);
        if (strcasecmp(text, name) == 0)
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
