#include "platform/controls/panel/panel.h"

#include "platform/controls/actions/actions.h"
#include "platform/controls/actions/names.h"
#include "platform/controls/panel/state.h"

#include <string.h>

Panel panel;

static bool is_analogue(const Device *device, Control control)
{
    return control >= CONTROL_AXES &&
           axis_is_analogue(&device->caps.axes[(control - CONTROL_AXES) / 2]);
}

// Works out afresh what is down, so that no count of presses and releases can drift.
static void update_held_actions(void)
{
    uint16_t by_switch[PLAYER_COUNT] = {0}, by_stick[PLAYER_COUNT] = {0};
    ControlSet all = {0};
    FOR_EACH_DEVICE (device, &panel.list) {
        for (int word = 0; word < COUNT_OF(all.words); word++) {
            all.words[word] |= device->down.words[word];
            for (uint32_t bits = device->down.words[word]; bits; bits &= bits - 1) {
                Control control = (Control)(word * 32 + __builtin_ctz(bits));
                PlayerAction meaning = action_of(&panel.options, device, control);
                uint16_t *down = is_analogue(device, control) ? by_stick : by_switch;
                if (action_is_live(meaning))
                    down[meaning.player] |= ACTION_BIT(meaning.action);
            }
        }
    }
    for (int player = 0; player < PLAYER_COUNT; player++)
        player_hold(&panel.players[player], by_switch[player], by_stick[player]);
    ui_input_hold(&panel.ui, &all);
}

// An axis that is still pushed over must come back before it presses again.
static void release_buttons(void)
{
    FOR_EACH_DEVICE (device, &panel.list)
        device->down = device->unmoved = (ControlSet){0};
    update_held_actions();
}

void panel_release_all(void)
{
    FOR_EACH_DEVICE (device, &panel.list)
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            device->axes[axis].side = device->axes[axis].lean = 0;
    fingers_lift_all(&panel.fingers);
    panel.raw_finger.down = false;
    release_buttons();
}

// A key that is down when its meaning changes must come up before it acts again.
static void drop_changed_keys(const InputOptions *next)
{
    FOR_EACH_DEVICE (device, &panel.list) {
        for (int key = 1; key <= BTN_LEFT; key++) {
            if (!control_set_has(&device->down, key))
                continue;
            PlayerAction before = action_of(&panel.options, device, (Control)key);
            PlayerAction after = action_of(next, device, (Control)key);
            control_set_put(&device->down, key,
                            before.player == after.player && before.action == after.action);
        }
    }
}

void panel_configure(const InputOptions *new_options)
{
    InputOptions next = *new_options;
    bool second_has_keys = !panel.last_used[1] || panel.last_used[1]->role.keyboard;
    next.wasd &= !(next.two_players && second_has_keys);

    bool rebound = memcmp(&panel.options.bindings, &next.bindings, sizeof(Bindings)) != 0;
    bool rekeyed = next.wasd != panel.options.wasd || next.key_layout != panel.options.key_layout ||
                   next.typing != panel.options.typing ||
                   next.typing_digits != panel.options.typing_digits ||
                   next.raw_touch != panel.options.raw_touch || next.rules != panel.options.rules;
    if (rekeyed)
        drop_changed_keys(&next);
    panel.options = next;
    panel.labels_are_fresh &= !rebound && !rekeyed;
    // Everything is released, so that a button just bound does not act in the menu that bound it.
    if (rebound)
        release_buttons();
    else if (rekeyed)
        update_held_actions();
}

void panel_clear(void)
{
    InputOptions options_kept = panel.options;
    memset(&panel, 0, sizeof panel);
    panel.options = options_kept;
}

void panel_set_keymap(const Keymap *keymap)
{
    keymap_set(keymap);
    panel.labels_are_fresh = false;
}

Device *panel_attach(const Capabilities *caps)
{
    Device *device = device_list_add(&panel.list, caps);
    if (device) {
        device->catch_up_ticks = CATCH_UP_TICKS;
        device->profile.fallback_fire = default_fallback_fire(device);
        seats_attach(&panel.list, device, panel.options.kiosk);
        panel.labels_are_fresh = false;
        update_held_actions();
    }
    return device;
}

void panel_detach(Device *device)
{
    device_list_remove(&panel.list, device);
    for (int player = 0; player < PLAYER_COUNT; player++) {
        panel.players[player].lost |= device->used_by[player];
        if (panel.last_used[player] == device)
            panel.last_used[player] = NULL;
    }
    if (device->role.motion == MOTION_TOUCH_SCREEN)
        fingers_lift_all(&panel.fingers);
    panel.raw_finger.down &= !device_is_absolute(device);
    panel.labels_are_fresh = false;
    seats_detach(&panel.list, device);
    update_held_actions();
}

bool panel_uses(const Device *device)
{
    return !device_refusal(&panel.list, device);
}

void panel_note_press(const Device *device, Control control)
{
    if (panel.press.happened)
        return;
    panel.press = (RawPress){.happened = true, .device = device->id, .control = control};
    memcpy(panel.press.device_name, device->caps.name, INPUT_NAME_MAX);
    Control position = pad_layout_position(&device->profile.layout, control);
    names_control(position ? &(Capabilities){0} : &device->caps, position ? position : control,
                  panel.press.control_name);
}

void panel_note_use(Device *device, Control control, int player)
{
    DeviceKind kind = labels_kind(device, control);
    panel.labels_are_fresh &=
        panel.last_used[player] == device && panel.labels[player].kind == kind;
    panel.last_used[player] = device;
    panel.labels[player].kind = kind;
    device->used_by[player] = true;
    device_root(device)->used_by[player] = true;
}

void panel_claim_seat(Device *device, bool plays)
{
    Device *root = device_root(device);
    if (seats_claim(&panel.list, root, action_bound_player(&panel.options, root),
                    panel.options.two_players)) {
        for (int player = 0; player < PLAYER_COUNT; player++)
            if (panel.last_used[player] && !panel.last_used[player]->used_by[player])
                panel.last_used[player] = NULL;
        panel.labels_are_fresh = false;
    }
    if (plays) {
        root->played = root->seat != NO_SEAT;
        root->idle_ticks = 0;
    }
}

static void note_keystroke(Device *device, Control control)
{
    device->was_typed_on |= control <= KEYBOARD_LAST && !default_is_wired(control) &&
                            !action_is_bound(&panel.options, device, control);
    ui_input_press(&panel.ui, control, control_set_has(&device->down, KEY_RIGHTALT),
                   action_key_is_text(&panel.options, device, control));
}

void input_count_coin(Coins *coins, int player, Action action)
{
    if (action == ACTION_COIN) // a coin door's own encoder may have no seat
        coins->slots[player == 1 ? COIN_SLOT_2 : COIN_SLOT_1]++;
    else if (action == ACTION_COIN_3 || action == ACTION_COIN_4)
        coins->slots[action == ACTION_COIN_3 ? COIN_SLOT_3 : COIN_SLOT_4]++;
    else if (action == ACTION_SERVICE_CREDIT)
        coins->service_credits++;
}

// A button that has been down since its device was found may be the owner's chord at power-on. Once
// its player steers, it is taken to be stuck.
static void release_stuck_buttons(int player)
{
    FOR_EACH_DEVICE (device, &panel.list) {
        for (int word = 0; word < COUNT_OF(device->unmoved.words); word++) {
            for (uint32_t bits = device->unmoved.words[word]; bits; bits &= bits - 1) {
                Control control = (Control)(word * 32 + __builtin_ctz(bits));
                PlayerAction meaning = action_of(&panel.options, device, control);
                if (meaning.player == player && meaning.action <= ACTION_FLARE)
                    control_set_put(&device->down, control, false);
            }
        }
    }
}

static void press(Device *device, Control control)
{
    panel_note_press(device, control);
    note_keystroke(device, control);
    bool click = control_is_click(control) && panel_has_pointer(device);
    if (click)
        panel_point(device);
    Action action = action_of(&panel.options, device, control).action;
    if (action != ACTION_COUNT)
        panel_claim_seat(device, action <= ACTION_START || action == ACTION_PAUSE);
    hotkeys_press(&panel.hotkeys, &panel.options, &panel.list, device, control);

    PlayerAction meaning = action_of(&panel.options, device, control);
    if (!device->catch_up_ticks)
        input_count_coin(&panel.coins, meaning.player, meaning.action);
    if (!action_is_live(meaning))
        return;
    panel_note_use(device, control, meaning.player);
    panel.last_press_tick[meaning.player] = panel.tick;
    if (meaning.action == ACTION_FIRE)
        panel.players[meaning.player].clicked = click;
    if (meaning.action <= ACTION_RIGHT)
        release_stuck_buttons(meaning.player);
    if (meaning.player == 0 && meaning.action <= ACTION_RIGHT) {
        bool on_wasd = control <= KEY_D;
        panel.labels_are_fresh &= device->on_wasd == on_wasd;
        device->on_wasd = on_wasd;
    }
}

static void set_control(Device *device, Control control, bool down)
{
    if (down == control_set_has(&device->down, control))
        return;
    control_set_put(&device->down, control, down);
    control_set_put(&device->unmoved, control, false);
    if (down)
        press(device, control);
    update_held_actions();
}

static void take_touchpad_key(Device *device, int code, bool down)
{
    if (code == BTN_LEFT) {
        set_control(device, touchpad_click(&device->touchpad, down), down);
        return;
    }
    Control tapped = touchpad_finger(&device->touchpad, code, down, panel.tick);
    if (tapped && !control_set_has(&device->down, tapped)) {
        set_control(device, tapped, true);
        set_control(device, tapped, false);
    }
}

void panel_key(Device *device, int code, KeyState state)
{
    if (code <= 0 || code >= KEY_CNT || !panel_uses(device))
        return;
    Motion motion = device->role.motion;
    if (code == BTN_TOUCH && device_is_absolute(device))
        code = BTN_LEFT;
    bool is_tool = code >= BTN_TOOL_PEN && code <= BTN_TOOL_QUADTAP && motion >= MOTION_TOUCHPAD;
    bool down = state == PANEL_KEY_DOWN;

    if (state == PANEL_KEY_REPEAT) {
        if (control_set_has(&device->down, code)) {
            note_keystroke(device, (Control)code);
            hotkeys_repeat(&panel.hotkeys, (Control)code);
        }
    } else if (motion == MOTION_TOUCHPAD && (is_tool || code == BTN_LEFT)) {
        take_touchpad_key(device, code, down);
    } else if (!is_tool) {
        if (motion == MOTION_TOUCH_SCREEN && code == BTN_LEFT && !device->caps.is_multitouch)
            panel_set_finger(device, 0, down);
        if (code == BTN_LEFT)
            panel_set_raw_finger(device, down);
        set_control(device, (Control)code, down);
    }
}

static void follow_side(Device *device, int axis, int before)
{
    int side = (int)device->axes[axis].side;
    if (side == before)
        return;
    set_control(device, before < 0 ? CONTROL_LOW(axis) : CONTROL_HIGH(axis), false);
    if (side)
        set_control(device, side < 0 ? CONTROL_LOW(axis) : CONTROL_HIGH(axis), true);
}

static void move_stick(Device *device, int axis, int32_t value)
{
    Axis *state = &device->axes[axis];
    int before = (int)state->side;
    axis_move(state, &device->caps.axes[axis], value, panel.options.dead_zone_percent);
    follow_side(device, axis, before);
}

void panel_axis(Device *device, int axis, int32_t value)
{
    if (axis < 0 || axis >= AXIS_COUNT || !caps_has_axis(&device->caps, axis) ||
        !panel_uses(device))
        return;
    AxisRange *range = &device->caps.axes[axis];
    int32_t before = range->value;
    if (device->role.stick != STICK_NONE)
        move_stick(device, axis, value);
    range->value = int_clamp(value, range->minimum, range->maximum);

    if (axis <= ABS_Y && device_is_absolute(device)) {
        panel_point(device);
    } else if (axis <= ABS_Y && device->role.motion == MOTION_TOUCHPAD) {
        int counts = touchpad_move(&device->touchpad, &device->caps, axis, before, range->value);
        panel_motion(device, axis == ABS_X ? (Point){counts, 0} : (Point){0, counts});
    }
}

static void add_sticks(const Device *device, Point leans[PLAYER_COUNT])
{
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        int lean = (int)device->axes[axis].lean;
        if (!lean)
            continue;
        PlayerAction meaning =
            action_of(&panel.options, device, lean < 0 ? CONTROL_LOW(axis) : CONTROL_HIGH(axis));
        if (!action_is_live(meaning) || meaning.action > ACTION_RIGHT)
            continue;
        int *sum =
            meaning.action >= ACTION_LEFT ? &leans[meaning.player].x : &leans[meaning.player].y;
        bool less = meaning.action == ACTION_UP || meaning.action == ACTION_LEFT;
        *sum += less ? -int_abs(lean) : int_abs(lean);
    }
}

static void step_device(Device *device)
{
    device->catch_up_ticks -= device->catch_up_ticks > 0;
    device->idle_ticks = int_min(device->idle_ticks + 1, SEAT_IDLE_TICKS);
    if (device->role.stick == STICK_NONE)
        return;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        int before = (int)device->axes[axis].side;
        if (caps_has_axis(&device->caps, axis))
            axis_learn_rest(&device->axes[axis]);
        follow_side(device, axis, before);
    }
    // Holding fire is playing too.
    for (int word = 0; word < COUNT_OF(device->down.words); word++)
        if (device->down.words[word] & ~device->unmoved.words[word])
            device_root(device)->idle_ticks = 0;
}

void panel_poll(Input *input)
{
    panel.tick = (panel.tick + 1) % INT32_MAX;
    *input = (Input){.press = panel.press, .coins = panel.coins, .ui = ui_input_take(&panel.ui)};
    input->ui.pointer = player_pointer(&panel.players[panel.last_to_point], &panel.options);
    input->hotkeys = hotkeys_take(&panel.hotkeys, &panel.options, &panel.list);
    fingers_take(&panel.fingers, &panel.options, input->touches);
    panel.press.happened = false;
    panel.coins = (Coins){0};
    input->raw_touch =
        (RawTouch){panel.raw_finger.down || panel.raw_finger.landed, panel.raw_finger.place};
    panel.raw_finger.landed = false;
    Point leans[PLAYER_COUNT] = {0};
    FOR_EACH_DEVICE (device, &panel.list) {
        step_device(device);
        add_sticks(device, leans);
    }
    for (int i = 0; i < PLAYER_COUNT; i++) {
        PlayerControls *player = &panel.players[i];
        input->commands[i] = player_take_command(player, &panel.options, leans[i]);
        input->clicked[i] = player->clicked && command_holds(&input->commands[i], ACTION_FIRE);
        input->controller_lost[i] = player->lost;
        player->lost = false;
        if (!panel.labels_are_fresh)
            labels_make(&panel.labels[i], &panel.options, &panel.list, i, panel.last_used[i]);
        input->labels[i] = panel.labels[i];
    }
    if (!panel.labels_are_fresh)
        panel.key_caps = keymap_caps();
    input->key_caps = panel.key_caps;
    panel.labels_are_fresh = true;
}

Rumble panel_rumble(const Device *device)
{
    int seat = device_seat(device);
    const Device *last = seat == NO_SEAT ? NULL : panel.last_used[seat];
    // A pad that lies on the desk while its player uses the keyboard stays still.
    bool in_hand = last && last->role.stick != STICK_NONE && device_seat(last) == seat;
    return in_hand ? panel.options.feedback.rumble[seat] : RUMBLE_NONE;
}
