// The front end maps whatever is plugged in onto two RetroPads, and also shows its mouse, keyboard
// and touch screen. All are attached whether they exist or not, and all that is remembered of them
// is in the panel, so that a save state can take it back.
#include "platform/controls/panel/panel.h"
#include "platform/libretro/front_end.h"

typedef struct {
    unsigned id;
    Control code;
    Control key;     // that presses it on the first pad, as RetroArch comes
    const char *use; // for the front end's menu of controls
} Button;

static const Button pad_buttons[] = {
    {RETRO_DEVICE_ID_JOYPAD_UP, BTN_DPAD_UP, KEY_UP, "Up"},
    {RETRO_DEVICE_ID_JOYPAD_DOWN, BTN_DPAD_DOWN, KEY_DOWN, "Down"},
    {RETRO_DEVICE_ID_JOYPAD_LEFT, BTN_DPAD_LEFT, KEY_LEFT, "Left"},
    {RETRO_DEVICE_ID_JOYPAD_RIGHT, BTN_DPAD_RIGHT, KEY_RIGHT, "Right"},
    {RETRO_DEVICE_ID_JOYPAD_B, BTN_SOUTH, KEY_Z, "Fire"},
    {RETRO_DEVICE_ID_JOYPAD_A, BTN_EAST, KEY_X, "Missile"},
    {RETRO_DEVICE_ID_JOYPAD_Y, BTN_WEST, KEY_A, "Flare"},
    {RETRO_DEVICE_ID_JOYPAD_X, BTN_NORTH, KEY_S, "Flare"},
    {RETRO_DEVICE_ID_JOYPAD_START, BTN_START, KEY_ENTER, "Start, pause"},
    {RETRO_DEVICE_ID_JOYPAD_SELECT, BTN_SELECT, KEY_RIGHTSHIFT, "Coin"},
    {RETRO_DEVICE_ID_JOYPAD_L, BTN_TL, KEY_Q, "Spare, to bind"},
    {RETRO_DEVICE_ID_JOYPAD_R, BTN_TR, KEY_W, "Spare, to bind"},
};

static const Button mouse_buttons[] = {
    {RETRO_DEVICE_ID_MOUSE_LEFT, BTN_LEFT},
    {RETRO_DEVICE_ID_MOUSE_RIGHT, BTN_RIGHT},
    {RETRO_DEVICE_ID_MOUSE_MIDDLE, BTN_MIDDLE},
};

// The function keys are left to the front end, which saves and loads states with them.
#define SAME(name)                                                                                 \
    {                                                                                              \
        RETROK_##name, KEY_##name                                                                  \
    }
#define KEY(retro_name, name)                                                                      \
    {                                                                                              \
        RETROK_##retro_name, KEY_##name                                                            \
    }
// clang-format off
static const Button keys[] = {
    KEY(LCTRL, LEFTCTRL), KEY(LSHIFT, LEFTSHIFT), KEY(LALT, LEFTALT), KEY(RCTRL, RIGHTCTRL),
    KEY(RSHIFT, RIGHTSHIFT), KEY(RALT, RIGHTALT),
    KEY(a, A), KEY(b, B), KEY(c, C), KEY(d, D), KEY(e, E), KEY(f, F), KEY(g, G), KEY(h, H),
    KEY(i, I), KEY(j, J), KEY(k, K), KEY(l, L), KEY(m, M), KEY(n, N), KEY(o, O), KEY(p, P),
    KEY(q, Q), KEY(r, R), KEY(s, S), KEY(t, T), KEY(u, U), KEY(v, V), KEY(w, W), KEY(x, X),
    KEY(y, Y), KEY(z, Z), SAME(1), SAME(2), SAME(3), SAME(4), SAME(5), SAME(6), SAME(7), SAME(8),
    SAME(9), SAME(0), SAME(BACKSPACE), SAME(TAB), SAME(SPACE), SAME(MINUS), SAME(BACKSLASH),
    SAME(SEMICOLON), SAME(COMMA), SAME(SLASH), SAME(HOME), SAME(END), SAME(PAGEUP), SAME(PAGEDOWN),
    SAME(DELETE), SAME(UP), SAME(DOWN), SAME(LEFT), SAME(RIGHT),
    KEY(RETURN, ENTER), KEY(ESCAPE, ESC), KEY(EQUALS, EQUAL), KEY(LEFTBRACKET, LEFTBRACE),
    KEY(RIGHTBRACKET, RIGHTBRACE), KEY(PERIOD, DOT), KEY(QUOTE, APOSTROPHE), KEY(BACKQUOTE, GRAVE),
};
// clang-format on

static struct {
    Device *pads[PLAYER_COUNT], *mouse, *keyboard, *screen;
    Rumble rumbles[PLAYER_COUNT];
    struct retro_rumble_interface motors;
} ports;

static void describe_buttons(void)
{
    static struct retro_input_descriptor list[PLAYER_COUNT * COUNT_OF(pad_buttons) + 1];
    for (int i = 0; i < COUNT_OF(list) - 1; i++) {
        const Button *button = &pad_buttons[i % COUNT_OF(pad_buttons)];
        list[i] = (struct retro_input_descriptor){(unsigned)(i / COUNT_OF(pad_buttons)),
                                                  RETRO_DEVICE_JOYPAD, 0, button->id, button->use};
    }
    front_end.environment(RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS, list);
}

static Device *attach(Capabilities *caps, const Button *buttons, int count)
{
    for (int i = 0; i < count; i++)
        control_set_put(&caps->keys, buttons[i].code, true);
    return panel_attach(caps);
}

static bool input_open(const InputOptions *options)
{
    panel_configure(options);
    for (int port = 0; port < PLAYER_COUNT; port++) {
        Capabilities pad = {.name = "RetroPad", .is_premapped = true, .has_fixed_port = true};
        snprintf(pad.location, sizeof pad.location, "port %d", port + 1);
        pad.axes[ABS_X] = pad.axes[ABS_Y] = (AxisRange){INT16_MIN, INT16_MAX, 0};
        ports.pads[port] = attach(&pad, pad_buttons, COUNT_OF(pad_buttons));
        ports.pads[port]->profile.letters = LETTERS_NINTENDO;
    }
    ports.mouse = attach(&(Capabilities){.name = "Mouse", .moves_x = true, .moves_y = true},
                         mouse_buttons, COUNT_OF(mouse_buttons));
    ports.keyboard = attach(&(Capabilities){.name = "Keyboard"}, keys, COUNT_OF(keys));
    Capabilities screen = {.name = "Touch screen", .is_direct = true, .is_multitouch = true};
    screen.axes[ABS_X] = screen.axes[ABS_Y] = (AxisRange){0, FIXED_ONE - 1, 0};
    ports.screen = attach(&screen, &(Button){.code = BTN_TOUCH}, 1);
    // Hints name the pad's buttons until something else is used, as there may be no keyboard.
    ports.pads[0]->used_by[0] = true;
    describe_buttons();
    if (!front_end.environment(RETRO_ENVIRONMENT_GET_RUMBLE_INTERFACE, &ports.motors))
        ports.motors.set_rumble_state = NULL;
    return true;
}

static void shake(unsigned port, Rumble rumble)
{
    if (rumble == ports.rumbles[port] || !ports.motors.set_rumble_state)
        return;
    ports.rumbles[port] = rumble;
    ports.motors.set_rumble_state(port, RETRO_RUMBLE_STRONG, rumble_motors(rumble).strong);
    ports.motors.set_rumble_state(port, RETRO_RUMBLE_WEAK, rumble_motors(rumble).weak);
}

static void input_close(void)
{
    for (unsigned port = 0; port < PLAYER_COUNT; port++)
        shake(port, RUMBLE_NONE);
    panel_clear();
}

// Only changes: the panel lets go of everything when the bindings change, and a button that is
// still held must not press again.
static void set_button(Device *device, Control code, bool down)
{
    if (down != control_set_has(&device->caps.held, code))
        panel_key(device, code, down ? PANEL_KEY_DOWN : PANEL_KEY_UP);
    control_set_put(&device->caps.held, code, down);
}

static void read_buttons(Device *device, unsigned port, unsigned kind, const Button *buttons,
                         int count)
{
    for (int i = 0; i < count; i++)
        set_button(device, buttons[i].code, front_end.input_state(port, kind, 0, buttons[i].id));
}

static int mouse_state(unsigned id)
{
    return front_end.input_state(0, RETRO_DEVICE_MOUSE, 0, id);
}

// A key that goes down together with the pad button that it is mapped to acts only as that button.
// With RetroArch's Game Focus on, keys are not mapped.
static void skip_mapped_keys(void)
{
    for (const Button *button = pad_buttons; button < pad_buttons + COUNT_OF(pad_buttons); button++)
        if (!control_set_has(&ports.pads[0]->caps.held, button->code) &&
            front_end.input_state(0, RETRO_DEVICE_JOYPAD, 0, button->id))
            control_set_put(&ports.keyboard->caps.held, button->key, true);
}

static int pointer_state(int finger, unsigned id)
{
    return front_end.input_state(0, RETRO_DEVICE_POINTER, (unsigned)finger, id);
}

// On a desktop, the front end also reports a click as a touch.
static void read_touches(void)
{
    bool clicking = mouse_state(RETRO_DEVICE_ID_MOUSE_LEFT);
    for (int finger = 0; finger < TOUCHES_MAX; finger++) {
        int x = pointer_state(finger, RETRO_DEVICE_ID_POINTER_X);
        int y = pointer_state(finger, RETRO_DEVICE_ID_POINTER_Y);
        bool in_picture = x != INT16_MIN && y != INT16_MIN;
        bool down =
            pointer_state(finger, RETRO_DEVICE_ID_POINTER_PRESSED) && in_picture && !clicking;
        Vec place = {x - INT16_MIN, y - INT16_MIN};
        // A finger that has lifted has no place, and stays where it left.
        if (down)
            panel_touch(ports.screen, finger, true, place);
        else
            panel_set_finger(ports.screen, finger, false);
        if (finger == 0 && down) {
            panel_axis(ports.screen, ABS_X, place.x);
            panel_axis(ports.screen, ABS_Y, place.y);
        }
        if (finger == 0)
            set_button(ports.screen, BTN_TOUCH, down);
    }
}

static void input_poll(Input *input)
{
    front_end.input_poll();
    skip_mapped_keys();
    read_buttons(ports.keyboard, 0, RETRO_DEVICE_KEYBOARD, keys, COUNT_OF(keys));
    read_touches();
    for (unsigned port = 0; port < PLAYER_COUNT; port++) {
        Device *pad = ports.pads[port];
        read_buttons(pad, port, RETRO_DEVICE_JOYPAD, pad_buttons, COUNT_OF(pad_buttons));
        for (unsigned axis = ABS_X; axis <= ABS_Y; axis++) // libretro numbers them alike
            panel_axis(pad, (int)axis,
                       front_end.input_state(port, RETRO_DEVICE_ANALOG,
                                             RETRO_DEVICE_INDEX_ANALOG_LEFT, axis));
        shake(port, panel_rumble(pad));
    }
    panel_motion(ports.mouse, (Point){mouse_state(RETRO_DEVICE_ID_MOUSE_X),
                                      mouse_state(RETRO_DEVICE_ID_MOUSE_Y)});
    read_buttons(ports.mouse, 0, RETRO_DEVICE_MOUSE, mouse_buttons, COUNT_OF(mouse_buttons));
    panel_wheel(ports.mouse, !!mouse_state(RETRO_DEVICE_ID_MOUSE_WHEELUP) -
                                 !!mouse_state(RETRO_DEVICE_ID_MOUSE_WHEELDOWN));
    panel_poll(input);
    input->hotkeys = (Hotkeys){0}; // the front end has its own
}

const InputDriver libretro_input = {
    .open = input_open,
    .close = input_close,
    .configure = panel_configure,
    .poll = input_poll,
};
