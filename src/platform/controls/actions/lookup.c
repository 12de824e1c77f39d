#include "platform/controls/actions/actions.h"

#include "platform/controls/actions/names.h"

#include <ctype.h>
#include <string.h>

static bool rule_names_device(const BindingRule *rule, const Device *device)
{
    if (*rule->device)
        return strcasestr(device->caps.name, rule->device) ||
               strcasestr(device->caps.location, rule->device);
    // Unless told which pad, it means that player's. An encoder for two is both players'.
    bool anybodys = rule->control <= KEYBOARD_LAST || control_is_click(rule->control) ||
                    device->role.stick == STICK_NONE || device->role.stick == STICK_TWIN ||
                    rule->action == BINDING_SPIN;
    return anybodys || device_seat(device) == rule->player;
}

static bool rule_names_control(const BindingRule *rule, const Device *device, Control control)
{
    if (rule->control >= CONTROL_BUTTON(1))
        return rule->control == CONTROL_BUTTON(caps_button_number(&device->caps, control));
    Control position = pad_layout_position(&device->profile.layout, control);
    return rule->control == (position ? position : control);
}

// One for this device in particular beats one for any.
static const BindingRule *find_rule(const InputOptions *options, const Device *device,
                                    Control control)
{
    const BindingRule *found = NULL;
    for (int i = 0; options->rules && i < options->rules->count; i++) {
        const BindingRule *rule = &options->rules->list[i];
        if (rule_names_control(rule, device, control) && rule_names_device(rule, device) &&
            (!found || *rule->device || !*found->device))
            found = rule;
    }
    return found;
}

static bool find_bound(const InputOptions *options, const Device *device, Control control,
                       PlayerAction *meaning)
{
    const Binding *binding = bindings_find(&options->bindings, device->id, control);
    const BindingRule *rule = binding ? NULL : find_rule(options, device, control);
    if (binding)
        *meaning = (PlayerAction){binding->player, binding->action};
    else if (rule)
        *meaning = (PlayerAction){rule->player, rule->action};
    return binding || rule;
}

bool action_is_bound(const InputOptions *options, const Device *device, Control control)
{
    return find_bound(options, device, control, &(PlayerAction){0});
}

int action_bound_player(const InputOptions *options, const Device *device)
{
    bool bound[PLAYER_COUNT] = {0};
    for (int i = 0; i < options->bindings.count; i++) {
        const Binding *binding = &options->bindings.list[i];
        bound[binding->player] |= binding->device == device->id && binding->action <= ACTION_FLARE;
    }
    for (int i = 0; options->rules && i < options->rules->count; i++) {
        const BindingRule *rule = &options->rules->list[i];
        bound[rule->player] |=
            *rule->device && rule->action <= ACTION_FLARE && rule_names_device(rule, device);
    }
    return bound[0] == bound[1] ? NO_SEAT : bound[1];
}

int action_pointer_player(const InputOptions *options, const Device *device)
{
    PlayerAction meaning = {.player = device_player(device)};
    find_bound(options, device, BTN_LEFT, &meaning);
    return meaning.player;
}

int action_spinner_player(const InputOptions *options, const Device *device, Control source)
{
    PlayerAction meaning = {.player = device_player(device)};
    bool is_knob = source == CONTROL_WHEEL ? device->profile.knob == KNOB_WHEEL
                                           : device->role.motion == MOTION_SPINNER;
    if (options->spinner != SPINNER_AUTO && device->role.motion != MOTION_TOUCHPAD)
        is_knob |= source == CONTROL_MOUSE_X + (options->spinner - SPINNER_MOUSE_X);
    is_knob |= find_bound(options, device, source, &meaning);
    find_bound(options, device, CONTROL_KNOB, &meaning);
    return is_knob ? meaning.player : NO_SEAT;
}

static bool is_letter(Control key)
{
    uint8_t typed = names_typed(key, KEYMAP_PLAIN);
    return typed < TYPED_LEFT && isalpha(typed);
}

// In public the digits may be coin switches, until their device sends a key that no panel has.
static bool is_typed_digit(const InputOptions *options, const Device *device, Control key)
{
    return options->typing_digits && key >= KEY_1 && key <= KEY_0 &&
           (device->was_typed_on || !options->kiosk);
}

// An encoder that nobody has heard of looks just like a keyboard. Until it sends a key that no
// panel has, its digits are Start and coin, and once player 2 has played on it so are its letters
// their stick and buttons.
bool action_key_is_text(const InputOptions *options, const Device *device, Control key)
{
    if (device->profile.is_keyboard_encoder)
        return false;
    if (device->was_typed_on || is_typed_digit(options, device, key) || !default_is_wired(key))
        return true;
    if (!is_letter(key))
        return key == KEY_ENTER || key == KEY_KPENTER;
    return options->wasd || options->key_layout == KEYS_SPLIT || !device->used_by[1];
}

PlayerAction action_of(const InputOptions *options, const Device *device, Control control)
{
    PlayerAction meaning = {NO_SEAT, ACTION_COUNT};
    bool may_be_text =
        (options->typing && is_letter(control)) || is_typed_digit(options, device, control);
    if ((may_be_text && action_key_is_text(options, device, control)) ||
        (options->raw_touch && device->role.motion == MOTION_TOUCH_SCREEN && control == BTN_LEFT) ||
        find_bound(options, device, control, &meaning))
        return meaning;
    meaning = default_action(options, device, control);
    if (control_is_click(control))
        meaning.player = action_pointer_player(options, device);
    return meaning;
}
