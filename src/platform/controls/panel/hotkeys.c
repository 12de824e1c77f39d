// Presses that speak to the program rather than the game: quit, volume, power, and a pad that
// wants binding. The grab keeps them from whatever would have acted on them otherwise.
#include "platform/controls/panel/state.h"

#include "platform/controls/actions/actions.h"

enum {
    POWER_HOLD_TICKS = SECONDS(1), // a Picade cuts the power by itself after three
    BIND_HOLD_TICKS = SECONDS(2),
    ANY_PLAYER = PLAYER_COUNT,
};

static bool are_one_controller(const Device *a, const Device *b)
{
    return (a->parent ? a->parent : a) == (b->parent ? b->parent : b);
}

static bool may_quit(const InputOptions *options, const Device *device, Control control)
{
    return !control_set_has(&device->unmoved, control) &&
           (action_is_bound(options, device, control) || !default_is_guess(device, control));
}

// The ACTION_BITs that the controller has controls for, or only those held down that may quit.
static int actions_of(const InputOptions *options, DeviceList *list, const Device *controller,
                      int player, bool held)
{
    int actions = 0;
    FOR_EACH_DEVICE (device, list) {
        const ControlSet *controls = held ? &device->down : &device->caps.keys;
        for (int code = 1; are_one_controller(device, controller) && code < CONTROL_KNOB; code++) {
            Control control = (Control)code;
            bool is_axis = !held && control >= CONTROL_AXES &&
                           caps_has_axis(&device->caps, (control - CONTROL_AXES) / 2);
            if (!is_axis && !control_set_has(controls, control))
                continue;
            if (held && !may_quit(options, device, control))
                continue;
            PlayerAction meaning = action_of(options, device, control);
            if (meaning.action != ACTION_COUNT &&
                (meaning.player == player || player == ANY_PLAYER))
                actions |= ACTION_BIT(meaning.action);
        }
    }
    return actions;
}

static bool has_start(const InputOptions *options, DeviceList *list, const Device *device)
{
    return actions_of(options, list, device, ANY_PLAYER, false) & ACTION_BIT(ACTION_START);
}

static bool asks_to_quit(const InputOptions *options, DeviceList *list, const Device *device,
                         Control control)
{
    if (control == KEY_F4)
        return control_set_has(&device->down, KEY_LEFTALT) ||
               control_set_has(&device->down, KEY_RIGHTALT);
    // Coin and Start do not quit on a keyboard, where 5 and 1 are often rolled together.
    PlayerAction meaning = action_of(options, device, control);
    if ((control <= KEYBOARD_LAST && !device->profile.is_keyboard_encoder) ||
        meaning.action < ACTION_START || meaning.action > ACTION_PAUSE)
        return false;
    int held = actions_of(options, list, device, meaning.player, true);
    return held & ACTION_BIT(ACTION_START) &&
           held & (ACTION_BIT(ACTION_COIN) | ACTION_BIT(ACTION_PAUSE));
}

void hotkeys_repeat(HotkeyWatch *watch, Control control)
{
    watch->pending.volume_steps += (control == KEY_VOLUMEUP) - (control == KEY_VOLUMEDOWN);
}

void hotkeys_press(HotkeyWatch *watch, const InputOptions *options, DeviceList *list,
                   const Device *device, Control control)
{
    if (!action_is_live(action_of(options, device, control))) {
        hotkeys_repeat(watch, control);
        watch->power_ticks = control == KEY_POWER ? 1 : watch->power_ticks;
    }
    watch->pending.quit |= !options->kiosk && asks_to_quit(options, list, device, control);
    bool is_button = control >= BTN_MISC && control < KEY_CNT && !control_is_click(control);
    watch->holder = is_button && device->role.stick != STICK_NONE ? device->id : 0;
    watch->pending.pad_lacks_start |= watch->holder && !has_start(options, list, device);
    watch->held = control;
    watch->held_ticks = 0;
}

// Any passer-by can hold a cabinet's button, so there it takes a pad with no Start at all.
static bool wants_binding(const InputOptions *options, DeviceList *list, const Device *device)
{
    if (device->role.stick == STICK_TWIN ||
        control_set_count(&device->down, 0, CONTROL_COUNT - 1) != 1)
        return false;
    return !has_start(options, list, device) || (!options->kiosk && device_is_guessed(device));
}

Hotkeys hotkeys_take(HotkeyWatch *watch, const InputOptions *options, DeviceList *list)
{
    Hotkeys hotkeys = watch->pending;
    watch->pending = (Hotkeys){0};
    bool power = false;
    FOR_EACH_DEVICE (device, list) {
        power |= control_set_has(&device->down, KEY_POWER);
        if (device->id != watch->holder || !control_set_has(&device->down, watch->held) ||
            ++watch->held_ticks < BIND_HOLD_TICKS)
            continue;
        watch->holder = 0;
        hotkeys.pad_to_bind = wants_binding(options, list, device) ? device->id : 0;
        hotkeys.pad_player = device_player(device);
    }
    hotkeys.power_off = power && watch->power_ticks == POWER_HOLD_TICKS;
    watch->power_ticks =
        power && watch->power_ticks && !hotkeys.power_off ? watch->power_ticks + 1 : 0;
    return hotkeys;
}
