#include "platform/window/window_input.h"

#include "platform/controls/panel.h"
#include "platform/controls/report.h"
#include "platform/terminal.h"
#include "platform/window/window_input_touch.h"

#include <SDL.h>
#include <string.h>

enum {
    POINTER_STEPS = 65536, // across the window, whatever its size
    PADS_MAX = 8,
};

// SDL numbers keys as USB does, from A at 4. These are the panel's codes for them, in that order.
static const uint8_t key_codes[SDL_SCANCODE_KP_PERIOD - SDL_SCANCODE_A + 1] = {
    30, 48, 46,  32,  18,  33,  34,  35,  23,  36,  37,  38,  50,      // A to M
    49, 24, 25,  16,  19,  31,  20,  22,  47,  17,  45,  21,  44,      // N to Z
    2,  3,  4,   5,   6,   7,   8,   9,   10,  11,                     // 1 to 0
    28, 1,  14,  15,  57,                                              // Enter to Space
    12, 13, 26,  27,  43,  43,  39,  40,  41,  51,  52,  53,  58,      // - to Caps Lock
    59, 60, 61,  62,  63,  64,  65,  66,  67,  68,  87,  88,           // F1 to F12
    99, 70, 119, 110, 102, 104, 111, 107, 109, 106, 105, 108, 103,     // Print Screen to Up
    69, 98, 55,  74,  78,  96,  79,  80,  81,  75,  76,  77,  71,  72, // Num Lock to keypad 8
    73, 82, 83,                                                        // keypad 9 to dot
};

// From SDL_SCANCODE_LCTRL on. The desktop keeps the two logo keys.
static const uint8_t modifier_codes[] = {CODE_LEFT_CTRL,  CODE_LEFT_SHIFT,  CODE_LEFT_ALT, 0,
                                         CODE_RIGHT_CTRL, CODE_RIGHT_SHIFT, CODE_RIGHT_ALT};

// By SDL_GameControllerButton.
static const Control pad_codes[] = {
    CODE_PAD_SOUTH, CODE_PAD_EAST,  CODE_PAD_WEST,  CODE_PAD_NORTH, CODE_PAD_SELECT,
    CODE_PAD_GUIDE, CODE_PAD_START, CODE_PAD_L3,    CODE_PAD_R3,    CODE_PAD_L1,
    CODE_PAD_R1,    CODE_DPAD_UP,   CODE_DPAD_DOWN, CODE_DPAD_LEFT, CODE_DPAD_RIGHT,
};

// By SDL_GameControllerAxis.
static const int pad_axes[] = {AXIS_X, AXIS_Y, AXIS_RX, AXIS_RY, AXIS_Z, AXIS_RZ};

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

static int key_code(int scancode)
{
    int key = scancode - SDL_SCANCODE_A;
    int modifier = scancode - SDL_SCANCODE_LCTRL;
    if (key >= 0 && key < COUNT_OF(key_codes))
        return key_codes[key];
    return modifier >= 0 && modifier < COUNT_OF(modifier_codes) ? modifier_codes[modifier] : 0;
}

static int joystick_code(int button)
{
    int first_extra = CODE_JOYSTICK_LAST - CODE_JOYSTICK_FIRST + 1;
    if (button < first_extra)
        return CODE_JOYSTICK_FIRST + button;
    return int_min(CODE_EXTRA_FIRST + button - first_extra, CODE_EXTRA_LAST);
}

static void describe_pad(const Pad *pad, Traits *traits)
{
    const AxisRange stick = {INT16_MIN, INT16_MAX, 0};
    const char *name = SDL_JoystickName(pad->joystick);
    *traits = (Traits){.model = (uint32_t)SDL_JoystickGetVendor(pad->joystick) << 16 |
                                SDL_JoystickGetProduct(pad->joystick)};
    snprintf(traits->name, sizeof traits->name, "%s", name ? name : "Pad");
    memcpy(traits->guid, SDL_JoystickGetGUID(pad->joystick).data, GUID_BYTES);
    if (pad->layout) {
        traits->is_positioned = true;
        for (int i = 0; i < COUNT_OF(pad_codes); i++)
            control_set_put(&traits->keys, pad_codes[i], true);
        for (int i = 0; i < COUNT_OF(pad_axes); i++)
            traits->axes[pad_axes[i]] =
                i < SDL_CONTROLLER_AXIS_TRIGGERLEFT ? stick : (AxisRange){0, INT16_MAX, 0};
        return;
    }
    for (int i = 0; i < SDL_JoystickNumButtons(pad->joystick); i++)
        control_set_put(&traits->keys, joystick_code(i), true);
    for (int i = 0; i < int_min(SDL_JoystickNumAxes(pad->joystick), AXIS_HAT_X); i++) {
        traits->axes[i] = stick;
        traits->axes[i].value = SDL_JoystickGetAxis(pad->joystick, i);
    }
    if (SDL_JoystickNumHats(pad->joystick) > 0)
        traits->axes[AXIS_HAT_X] = traits->axes[AXIS_HAT_Y] = (AxisRange){-1, 1, 0};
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
    Traits traits;
    describe_pad(pad, &traits);
    if (!known_encoder(&traits) && pad_mappings_find(&traits).origin <= ORIGIN_BUILT_IN)
        pad->layout = SDL_GameControllerOpen(index);
    // SDL does not say which socket it is in, so pads are seated in order of arrival.
    describe_pad(pad, &traits);
    pad->device = panel_attach(&traits);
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
        if (event->jaxis.axis < AXIS_HAT_X)
            panel_axis(pad->device, event->jaxis.axis, event->jaxis.value);
        break;
    case SDL_JOYHATMOTION:
        panel_axis(pad->device, AXIS_HAT_X,
                   hat_axis(event->jhat.value, SDL_HAT_LEFT, SDL_HAT_RIGHT));
        panel_axis(pad->device, AXIS_HAT_Y, hat_axis(event->jhat.value, SDL_HAT_UP, SDL_HAT_DOWN));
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
    panel_axis(mouse, AXIS_X, (int32_t)((2 * (int64_t)x + 1) * (POINTER_STEPS / 2) / width));
    panel_axis(mouse, AXIS_Y, (int32_t)((2 * (int64_t)y + 1) * (POINTER_STEPS / 2) / height));
}

static void take_event(const SDL_Event *event)
{
    static const Control mouse_codes[] = {[SDL_BUTTON_LEFT] = CODE_MOUSE_LEFT,
                                          [SDL_BUTTON_MIDDLE] = CODE_MOUSE_MIDDLE,
                                          [SDL_BUTTON_RIGHT] = CODE_MOUSE_RIGHT};
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: // SDL releases every key itself when the window loses focus
        panel_key(keyboard, key_code(event->key.keysym.scancode),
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
    // SDL starts it with the video. An input method would swallow keys, and we go by scancodes.
    if (SDL_WasInit(SDL_INIT_VIDEO) && SDL_IsTextInputActive())
        SDL_StopTextInput();
    shake_pads();
    SDL_PumpEvents();
    // A key that was down before the window had the focus arrives as a press.
    static const SDL_Window *focus;
    if (focus != SDL_GetKeyboardFocus())
        keyboard->catch_up_ticks = CATCH_UP_TICKS;
    focus = SDL_GetKeyboardFocus();
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_KEYDOWN, SDL_MULTIGESTURE) > 0)
        take_event(&event);
    panel_poll(input);
}

static void attach_all(void)
{
    Traits keys = {.name = "Keyboard"};
    for (int scancode = 0; scancode < SDL_NUM_SCANCODES; scancode++)
        control_set_put(&keys.keys, key_code(scancode), true);
    keyboard = panel_attach(&keys);

    Traits pointer = {.name = "Mouse"};
    pointer.axes[AXIS_X] = pointer.axes[AXIS_Y] = (AxisRange){0, POINTER_STEPS - 1, 0};
    for (int button = CODE_MOUSE_LEFT; button <= CODE_MOUSE_MIDDLE; button++)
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
    terminal_line(out, "\"%s\": %s", device->traits.name, panel_summary(device).use);
    report_mapping(device, out);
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
