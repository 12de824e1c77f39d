// The front end has already mapped whatever is plugged in, keyboards too, onto two RetroPads.
#include "platform/controls/panel/panel.h"
#include "platform/libretro/front_end.h"

typedef struct {
    unsigned id;
    Control code;
    const char *use; // for the front end's menu of controls
} Button;

static const Button pad_buttons[] = {
    {RETRO_DEVICE_ID_JOYPAD_UP, BTN_DPAD_UP, "Up"},
    {RETRO_DEVICE_ID_JOYPAD_DOWN, BTN_DPAD_DOWN, "Down"},
    {RETRO_DEVICE_ID_JOYPAD_LEFT, BTN_DPAD_LEFT, "Left"},
    {RETRO_DEVICE_ID_JOYPAD_RIGHT, BTN_DPAD_RIGHT, "Right"},
    {RETRO_DEVICE_ID_JOYPAD_B, BTN_SOUTH, "Fire"},
    {RETRO_DEVICE_ID_JOYPAD_A, BTN_EAST, "Missile"},
    {RETRO_DEVICE_ID_JOYPAD_Y, BTN_WEST, "Flare"},
    {RETRO_DEVICE_ID_JOYPAD_X, BTN_NORTH, "Flare"},
    {RETRO_DEVICE_ID_JOYPAD_START, BTN_START, "Start, pause"},
    {RETRO_DEVICE_ID_JOYPAD_SELECT, BTN_SELECT, "Coin"},
    {RETRO_DEVICE_ID_JOYPAD_L, BTN_TL, "Spare, to bind"},
    {RETRO_DEVICE_ID_JOYPAD_R, BTN_TR, "Spare, to bind"},
};

static const Button mouse_buttons[] = {
    {RETRO_DEVICE_ID_MOUSE_LEFT, BTN_LEFT},
    {RETRO_DEVICE_ID_MOUSE_RIGHT, BTN_RIGHT},
    {RETRO_DEVICE_ID_MOUSE_MIDDLE, BTN_MIDDLE},
};

static struct {
    Device *pads[PLAYER_COUNT], *mouse;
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

static void read_buttons(Device *device, unsigned port, unsigned kind, const Button *buttons,
                         int count)
{
    // Only changes: the panel lets go of everything when the bindings change, and a button that is
    // still held must not press again.
    ControlSet *held = &device->caps.held;
    for (int i = 0; i < count; i++) {
        bool down = front_end.input_state(port, kind, 0, buttons[i].id);
        if (down != control_set_has(held, buttons[i].code))
            panel_key(device, buttons[i].code, down ? PANEL_KEY_DOWN : PANEL_KEY_UP);
        control_set_put(held, buttons[i].code, down);
    }
}

static int mouse_state(unsigned id)
{
    return front_end.input_state(0, RETRO_DEVICE_MOUSE, 0, id);
}

static void input_poll(Input *input)
{
    front_end.input_poll();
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
