#include "platform/window/window_input.h"

#include "platform/controls/panel/panel.h"
#include "platform/terminal.h"
#include "platform/window/window_input_touch.h"

#include <SDL.h>
#include <string.h>

enum {
    POINTER_STEPS = 65536, // across the window, whatever its size
    PADS_MAX = 8,
};

// Linux's code for each of SDL's scancodes. The desktop keeps the two logo keys.
#define SAME(name) [SDL_SCANCODE_##name] = KEY_##name
#define KEY(sdl_name, name) [SDL_SCANCODE_##sdl_name] = KEY_##name
// clang-format off
static const Control key_codes[SDL_NUM_SCANCODES] = {
    SAME(A), SAME(B), SAME(C), SAME(D), SAME(E), SAME(F), SAME(G), SAME(H), SAME(I), SAME(J),
    SAME(K), SAME(L), SAME(M), SAME(N), SAME(O), SAME(P), SAME(Q), SAME(R), SAME(S), SAME(T),
    SAME(U), SAME(V), SAME(W), SAME(X), SAME(Y), SAME(Z), SAME(1), SAME(2), SAME(3), SAME(4),
    SAME(5), SAME(6), SAME(7), SAME(8), SAME(9), SAME(0), SAME(F1), SAME(F2), SAME(F3), SAME(F4),
    SAME(F5), SAME(F6), SAME(F7), SAME(F8), SAME(F9), SAME(F10), SAME(F11), SAME(F12),
    SAME(BACKSPACE), SAME(TAB), SAME(SPACE), SAME(MINUS), SAME(BACKSLASH), SAME(SEMICOLON),
    SAME(APOSTROPHE), SAME(GRAVE), SAME(COMMA), SAME(SLASH), SAME(CAPSLOCK), SAME(SCROLLLOCK),
    SAME(PAUSE), SAME(INSERT), SAME(HOME), SAME(PAGEUP), SAME(DELETE), SAME(END), SAME(PAGEDOWN),
    SAME(RIGHT), SAME(LEFT), SAME(DOWN), SAME(UP),
    KEY(RETURN, ENTER), KEY(ESCAPE, ESC), KEY(EQUALS, EQUAL), KEY(LEFTBRACKET, LEFTBRACE),
    KEY(RIGHTBRACKET, RIGHTBRACE), KEY(NONUSHASH, BACKSLASH), KEY(PERIOD, DOT),
    KEY(NONUSBACKSLASH, 102ND),
    KEY(PRINTSCREEN, SYSRQ), KEY(NUMLOCKCLEAR, NUMLOCK), KEY(KP_DIVIDE, KPSLASH),
    KEY(KP_MULTIPLY, KPASTERISK), KEY(KP_MINUS, KPMINUS), KEY(KP_PLUS, KPPLUS),
    KEY(KP_ENTER, KPENTER), KEY(KP_PERIOD, KPDOT), KEY(LCTRL, LEFTCTRL), KEY(LSHIFT, LEFTSHIFT),
    KEY(LALT, LEFTALT), KEY(RCTRL, RIGHTCTRL), KEY(RSHIFT, RIGHTSHIFT), KEY(RALT, RIGHTALT),
    KEY(KP_0, KP0), KEY(KP_1, KP1), KEY(KP_2, KP2), KEY(KP_3, KP3), KEY(KP_4, KP4), KEY(KP_5, KP5),
    KEY(KP_6, KP6), KEY(KP_7, KP7), KEY(KP_8, KP8), KEY(KP_9, KP9),
};
// clang-format on

// By SDL_GameControllerButton.
static const Control pad_codes[] = {
    BTN_SOUTH, BTN_EAST,    BTN_WEST,      BTN_NORTH,     BTN_SELECT,
    BTN_MODE,  BTN_START,   BTN_THUMBL,    BTN_THUMBR,    BTN_TL,
    BTN_TR,    BTN_DPAD_UP, BTN_DPAD_DOWN, BTN_DPAD_LEFT, BTN_DPAD_RIGHT,
};

// By SDL_GameControllerAxis.
static const int pad_axes[] = {ABS_X, ABS_Y, ABS_RX, ABS_RY, ABS_Z, ABS_RZ};

// SDL gives the layout of pads that it knows. Encoders, pads that it does not know and pads that
// the user has a mapping for are read as plain joysticks, and the panel lays them out.
typedef struct {
    SDL_Joystick *joystick;
    SDL_GameController *layout;
    Device *device;
    Rumble rumble;
} Pad;

static Device *keyboard, *mouse;
static Pad pads[PADS_MAX];

static int joystick_code(int button)
{
    int first_extra = BTN_DEAD - BTN_JOYSTICK + 1;
    if (button < first_extra)
        return BTN_JOYSTICK + button;
    return int_min(BTN_TRIGGER_HAPPY1 + button - first_extra, BTN_TRIGGER_HAPPY40);
}

static void describe_pad(const Pad *pad, Capabilities *caps)
{
    const AxisRange stick = {INT16_MIN, INT16_MAX, 0};
    const char *name = SDL_JoystickName(pad->joystick);
    *caps = (Capabilities){.model = (uint32_t)SDL_JoystickGetVendor(pad->joystick) << 16 |
                                    SDL_JoystickGetProduct(pad->joystick)};
    snprintf(caps->name, sizeof caps->name, "%s", name ? name : "Pad");
    memcpy(caps->guid, SDL_JoystickGetGUID(pad->joystick).data, GUID_BYTES);
    if (pad->layout) {
        caps->is_premapped = true;
        for (int i = 0; i < COUNT_OF(pad_codes); i++)
            control_set_put(&caps->keys, pad_codes[i], true);
        for (int i = 0; i < COUNT_OF(pad_axes); i++)
            caps->axes[pad_axes[i]] =
                i < SDL_CONTROLLER_AXIS_TRIGGERLEFT ? stick : (AxisRange){0, INT16_MAX, 0};
        for (int i = 0; i < COUNT_OF(pad_axes); i++)
            caps->axes[pad_axes[i]].value = SDL_GameControllerGetAxis(pad->layout, i);
        return;
    }
    for (int i = 0; i < SDL_JoystickNumButtons(pad->joystick); i++)
        control_set_put(&caps->keys, joystick_code(i), true);
    for (int i = 0; i < int_min(SDL_JoystickNumAxes(pad->joystick), ABS_HAT0X); i++) {
        caps->axes[i] = stick;
        caps->axes[i].value = SDL_JoystickGetAxis(pad->joystick, i);
    }
    if (SDL_JoystickNumHats(pad->joystick) > 0)
        caps->axes[ABS_HAT0X] = caps->axes[ABS_HAT0Y] = (AxisRange){-1, 1, 0};
}

static Pad *find_pad(SDL_JoystickID id)
{
    for (Pad *pad = pads; pad < pads + PADS_MAX; pad++)
        if (pad->joystick && SDL_JoystickInstanceID(pad->joystick) == id)
            return pad;
    return NULL;
}

static void add_pad(int index)
{
    Pad *pad = pads;
    while (pad < pads + PADS_MAX && pad->joystick)
        pad++;
    if (pad == pads + PADS_MAX || find_pad(SDL_JoystickGetDeviceInstanceID(index)))
        return;
    pad->joystick = SDL_JoystickOpen(index);
    if (!pad->joystick)
        return;
    Capabilities caps;
    describe_pad(pad, &caps);
    if (!quirk_is_encoder(&caps) && pad_mappings_find(&caps).origin <= ORIGIN_BUILT_IN)
        pad->layout = SDL_GameControllerOpen(index);
    // SDL does not say which socket it is in, so pads are seated in order of arrival.
    describe_pad(pad, &caps);
    pad->device = panel_attach(&caps);
}

static void remove_pad(Pad *pad)
{
    if (!pad || !pad->joystick)
        return;
    panel_detach(pad->device);
    SDL_GameControllerClose(pad->layout);
    SDL_JoystickClose(pad->joystick);
    *pad = (Pad){0};
}

static KeyState key_state(uint8_t sdl_state)
{
    return sdl_state == SDL_PRESSED ? PANEL_KEY_DOWN : PANEL_KEY_UP;
}

static int hat_axis(int hat, int less, int more)
{
    return !!(hat & more) - !!(hat & less);
}

// A pad with a layout sends everything twice, once as a joystick.
static void take_pad_event(const SDL_Event *event)
{
    const Pad *pad = find_pad(event->jdevice.which); // all these events begin alike
    if (!pad || (event->type >= SDL_CONTROLLERAXISMOTION) != (pad->layout != NULL))
        return;
    switch (event->type) {
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button < COUNT_OF(pad_codes))
            panel_key(pad->device, pad_codes[event->cbutton.button],
                      key_state(event->cbutton.state));
        break;
    case SDL_CONTROLLERAXISMOTION:
        if (event->caxis.axis < COUNT_OF(pad_axes))
            panel_axis(pad->device, pad_axes[event->caxis.axis], event->caxis.value);
        break;
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
        panel_key(pad->device, joystick_code(event->jbutton.button),
                  key_state(event->jbutton.state));
        break;
    case SDL_JOYAXISMOTION:
        if (event->jaxis.axis < ABS_HAT0X)
            panel_axis(pad->device, event->jaxis.axis, event->jaxis.value);
        break;
    case SDL_JOYHATMOTION:
        panel_axis(pad->device, ABS_HAT0X,
                   hat_axis(event->jhat.value, SDL_HAT_LEFT, SDL_HAT_RIGHT));
        panel_axis(pad->device, ABS_HAT0Y, hat_axis(event->jhat.value, SDL_HAT_UP, SDL_HAT_DOWN));
        break;
    default:
        break;
    }
}

// Window coordinates are not pixels on a dense screen, so the panel is given proportions.
static void move_mouse(uint32_t window, int x, int y)
{
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(SDL_GetWindowFromID(window), &width, &height);
    if (width <= 0 || height <= 0)
        return;
    panel_axis(mouse, ABS_X, (int32_t)((2 * (int64_t)x + 1) * (POINTER_STEPS / 2) / width));
    panel_axis(mouse, ABS_Y, (int32_t)((2 * (int64_t)y + 1) * (POINTER_STEPS / 2) / height));
}

// SDL tells only what a key types unshifted. The US symbols stand in for the rest until they are
// typed.
static void read_keymap(void)
{
    Keymap keymap = {0};
    for (int scancode = 0; scancode < SDL_NUM_SCANCODES; scancode++) {
        int key = key_codes[scancode];
        char plain = keymap_printable(SDL_GetKeyFromScancode(scancode));
        if (key >= KEYMAP_KEYS || !plain)
            continue;
        bool as_in_us = plain == keymap_us_character(key, KEYMAP_PLAIN);
        keymap.characters[KEYMAP_PLAIN][key] = plain;
        keymap.characters[KEYMAP_SHIFT][key] =
            (char)(as_in_us ? keymap_us_character(key, KEYMAP_SHIFT) : SDL_toupper(plain));
    }
    panel_set_keymap(&keymap);
}

// The text that a key typed follows its press.
static void learn_key(const SDL_KeyboardEvent *press)
{
    SDL_Event next;
    if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) <= 0 ||
        next.type != SDL_TEXTINPUT)
        return;
    bool alt_gr = control_set_has(&keyboard->down, KEY_RIGHTALT);
    if (alt_gr || press->keysym.mod & KMOD_SHIFT)
        keymap_learn(key_codes[press->keysym.scancode], alt_gr ? KEYMAP_ALT_GR : KEYMAP_SHIFT,
                     (unsigned char)next.text.text[0]);
}

// An input method would swallow keys, so text is asked for only while Shift or AltGr is down.
// Stopping it drops any text that is still queued, so the queue must have been read.
static void ask_for_text(void)
{
    bool wanted = SDL_GetModState() & (KMOD_SHIFT | KMOD_RALT | KMOD_MODE);
    if (!SDL_WasInit(SDL_INIT_VIDEO) || wanted == SDL_IsTextInputActive())
        return;
    if (wanted)
        SDL_StartTextInput();
    else
        SDL_StopTextInput();
}

static void take_event(const SDL_Event *event)
{
    static const Control mouse_codes[] = {[SDL_BUTTON_LEFT] = BTN_LEFT,
                                          [SDL_BUTTON_MIDDLE] = BTN_MIDDLE,
                                          [SDL_BUTTON_RIGHT] = BTN_RIGHT};
    switch (event->type) {
    case SDL_KEYMAPCHANGED:
        read_keymap();
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: // SDL releases every key itself when the window loses focus
        learn_key(&event->key);
        panel_key(keyboard, key_codes[event->key.keysym.scancode],
                  event->key.repeat ? PANEL_KEY_REPEAT : key_state(event->key.state));
        break;
    case SDL_MOUSEMOTION:
        // A window that opens under a resting mouse reports it, and that should not steer.
        if (event->motion.xrel != 0 || event->motion.yrel != 0)
            move_mouse(event->motion.windowID, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        move_mouse(event->button.windowID, event->button.x, event->button.y);
        if (event->button.button < COUNT_OF(mouse_codes))
            panel_key(mouse, mouse_codes[event->button.button], key_state(event->button.state));
        break;
    case SDL_MOUSEWHEEL:
        panel_wheel(mouse, event->wheel.y);
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        window_touch_take(&event->tfinger);
        break;
    case SDL_JOYDEVICEADDED:
        add_pad(event->jdevice.which);
        break;
    case SDL_JOYDEVICEREMOVED:
        remove_pad(find_pad(event->jdevice.which));
        break;
    default:
        if (event->type >= SDL_JOYAXISMOTION && event->type <= SDL_CONTROLLERBUTTONUP)
            take_pad_event(event);
    }
}

static void shake_pads(void)
{
    for (Pad *pad = pads; pad < pads + PADS_MAX; pad++) {
        if (!pad->joystick || panel_rumble(pad->device) == pad->rumble)
            continue;
        pad->rumble = panel_rumble(pad->device);
        Motors motors = rumble_motors(pad->rumble);
        SDL_JoystickRumble(pad->joystick, motors.strong, motors.weak, RUMBLE_MILLISECONDS_MAX);
    }
}

static void window_input_poll(Input *input)
{
    shake_pads();
    SDL_PumpEvents();
    // A key that was down before the window had the focus arrives as a press.
    static const SDL_Window *focus;
    if (focus != SDL_GetKeyboardFocus()) {
        keyboard->catch_up_ticks = CATCH_UP_TICKS;
        read_keymap();
    }
    focus = SDL_GetKeyboardFocus();
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_KEYDOWN, SDL_MULTIGESTURE) > 0)
        take_event(&event);
    ask_for_text();
    panel_poll(input);
}

static void attach_all(void)
{
    Capabilities keys = {.name = "Keyboard"};
    for (int scancode = 0; scancode < SDL_NUM_SCANCODES; scancode++)
        control_set_put(&keys.keys, key_codes[scancode], true);
    keyboard = panel_attach(&keys);

    Capabilities pointer = {.name = "Mouse", .is_calibrated = true};
    pointer.axes[ABS_X] = pointer.axes[ABS_Y] = (AxisRange){0, POINTER_STEPS - 1, 0};
    for (int button = BTN_LEFT; button <= BTN_MIDDLE; button++)
        control_set_put(&pointer.keys, button, true);
    mouse = panel_attach(&pointer);

    // By position, as the console build has them, rather than by a Nintendo pad's letters.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        terminal_complain("no pads, so use the keyboard: %s", SDL_GetError());
    for (int index = 0; index < SDL_NumJoysticks(); index++)
        add_pad(index);
}

static bool window_input_open(const InputOptions *options)
{
    panel_configure(options);
    attach_all();
    return true;
}

static void window_input_close(void)
{
    for (Pad *pad = pads; pad < pads + PADS_MAX; pad++)
        remove_pad(pad);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    window_touch_forget();
    panel_clear();
}

static void print_device(const Device *device, FILE *out)
{
    terminal_line(out, "\"%s\": %s", device->caps.name, panel_summary(device).use);
    panel_print_mapping(device, out);
}

static void window_input_list(FILE *out)
{
    attach_all();
    print_device(keyboard, out);
    print_device(mouse, out);
    for (const Pad *pad = pads; pad < pads + PADS_MAX && pad->joystick; pad++)
        print_device(pad->device, out);
    window_input_close();
}

const InputDriver window_input = {
    .open = window_input_open,
    .close = window_input_close,
    .configure = panel_configure,
    .poll = window_input_poll,
    .list = window_input_list,
};
