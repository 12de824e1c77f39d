#include "platform/controls/panel.h"

#include "platform/controls/desk.h"
#include "platform/controls/names.h"
#include "platform/controls/player.h"
#include "platform/controls/report.h"
#include "platform/controls/seats.h"
#include "platform/controls/standard.h"

#include <string.h>

enum {
    KNOB_PRESS_COUNTS = 64,       // a deliberate turn rather than a knock
    TOUCHPAD_WIDTH_COUNTS = 1000, // as a mouse would count them
};

static InputOptions options;

static struct {
    Roster roster;
    PlayerControls players[PLAYER_COUNT];
    int last_to_point;
    RawPress press;
    Desk desk;
} panel;

static int owner_of(const Device *device, Control control)
{
    const Binding *bound = bindings_find(&options.bindings, device->id, control);
    return bound ? bound->player : device_player(device);
}

static Meaning meaning_of(const Device *device, Control control)
{
    const Binding *bound = bindings_find(&options.bindings, device->id, control);
    if (bound)
        return (Meaning){bound->player, bound->action};
    Meaning meaning = standard_meaning(device, control);
    if (control_is_click(control))
        meaning.player = owner_of(device, CODE_MOUSE_LEFT);
    return meaning;
}

static bool is_acted_on(Meaning meaning)
{
    return meaning.action != ACTION_COUNT && meaning.player != NO_SEAT;
}

// Works out afresh what is down, so that no count of presses and releases can drift.
static void gather(void)
{
    uint16_t down[PLAYER_COUNT] = {0};
    ControlSet all = {0};
    FOR_EACH_DEVICE (device, &panel.roster) {
        for (int word = 0; word < COUNT_OF(all.words); word++) {
            all.words[word] |= device->down.words[word];
            for (uint32_t bits = device->down.words[word]; bits; bits &= bits - 1) {
                Meaning meaning = meaning_of(device, (Control)(word * 32 + __builtin_ctz(bits)));
                if (is_acted_on(meaning))
                    down[meaning.player] |= ACTION_BIT(meaning.action);
            }
        }
    }
    for (int player = 0; player < PLAYER_COUNT; player++)
        player_hold(&panel.players[player], down[player]);
    desk_hold(&panel.desk, &all);
}

// An axis that is still pushed over must come back before it presses again.
static void release_buttons(void)
{
    FOR_EACH_DEVICE (device, &panel.roster)
        device->down = (ControlSet){0};
    gather();
}

void panel_release_all(void)
{
    FOR_EACH_DEVICE (device, &panel.roster)
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            device->axes[axis].side = device->axes[axis].lean = 0;
    release_buttons();
}

void panel_configure(const InputOptions *new_options)
{
    bool rebound = memcmp(&options.bindings, &new_options->bindings, sizeof(Bindings)) != 0;
    options = *new_options;
    // Or the button that was just bound would act at once, in the menu that bound it.
    if (rebound)
        release_buttons();
}

void panel_clear(void)
{
    memset(&panel, 0, sizeof panel);
}

Device *panel_attach(const Traits *traits)
{
    Device *device = roster_add(&panel.roster, traits);
    if (device) {
        seats_welcome(&panel.roster, device);
        gather();
    }
    return device;
}

void panel_detach(Device *device)
{
    device->attached = false;
    for (int player = 0; player < PLAYER_COUNT; player++)
        panel.players[player].lost |= device->used_by[player];
    seats_vacate(&panel.roster, device);
    gather();
}

bool panel_uses(const Device *device)
{
    return !roster_refusal(&panel.roster, device);
}

static void note_press(const Device *device, Control control)
{
    if (panel.press.happened)
        return;
    panel.press = (RawPress){.happened = true, .device = device->id, .control = control};
    memcpy(panel.press.device_name, device->traits.name, INPUT_NAME_MAX);
    names_control(&device->traits, control, panel.press.control_name);
}

static PlayerControls *take_pointer(Device *device)
{
    panel.last_to_point = owner_of(device, CODE_MOUSE_LEFT);
    device->used_by[panel.last_to_point] = true;
    return &panel.players[panel.last_to_point];
}

// The middle of the step that the axis is on, from 0 to FIXED_ONE.
static Fixed place_along(const AxisRange *range)
{
    int64_t steps = (int64_t)range->maximum - range->minimum + 1;
    return (Fixed)((((int64_t)range->value - range->minimum) * FIXED_ONE + FIXED_HALF) / steps);
}

static bool is_absolute(const Device *device)
{
    return device->role.motion == MOTION_TOUCH_SCREEN || device->role.motion == MOTION_ABSOLUTE;
}

static void point(Device *device)
{
    const AxisRange *axes = device->traits.axes;
    if (is_absolute(device))
        player_point(take_pointer(device), &options,
                     (Vec){place_along(&axes[AXIS_X]), place_along(&axes[AXIS_Y])});
    else
        take_pointer(device)->pointing = true;
}

static void press(Device *device, Control control)
{
    note_press(device, control);
    desk_press(&panel.desk, control);
    bool click = control_is_click(control) && device->role.motion != MOTION_SPINNER;
    if (click)
        point(device);
    if (meaning_of(device, control).action != ACTION_COUNT)
        seats_claim(&panel.roster, device);

    Meaning meaning = meaning_of(device, control);
    if (is_acted_on(meaning)) {
        device->used_by[meaning.player] = true;
        if (meaning.action == ACTION_FIRE)
            panel.players[meaning.player].clicked = click;
    }
}

static void set_control(Device *device, Control control, bool down)
{
    if (down == control_set_has(&device->down, control))
        return;
    control_set_put(&device->down, control, down);
    if (down)
        press(device, control);
    gather();
}

void panel_key(Device *device, int code, KeyState state)
{
    if (code <= 0 || code >= CODE_COUNT || !panel_uses(device))
        return;
    if (code == CODE_TOUCH && is_absolute(device))
        code = CODE_MOUSE_LEFT;

    if (code >= CODE_TOOL_PEN && code <= CODE_TOOL_LAST)
        device->tracking[AXIS_X] = device->tracking[AXIS_Y] = false; // a finger landed or left
    else if (state != PANEL_KEY_REPEAT)
        set_control(device, (Control)code, state == PANEL_KEY_DOWN);
    else if (control_set_has(&device->down, code))
        desk_press(&panel.desk, (Control)code);
}

static void move_stick(Device *device, int axis, int32_t value)
{
    Axis *state = &device->axes[axis];
    int before = (int)state->side;
    axis_move(state, &device->traits.axes[axis], value);
    if (state->side != before) {
        set_control(device, before < 0 ? CONTROL_LOW(axis) : CONTROL_HIGH(axis), false);
        if (state->side)
            set_control(device, state->side < 0 ? CONTROL_LOW(axis) : CONTROL_HIGH(axis), true);
    }
}

// Both axes are scaled by the width, as a touchpad's units are square.
static int touchpad_counts(const Device *device, int32_t value)
{
    const AxisRange *across = &device->traits.axes[AXIS_X];
    return (int)((int64_t)value * TOUCHPAD_WIDTH_COUNTS /
                 ((int64_t)across->maximum - across->minimum));
}

void panel_axis(Device *device, int axis, int32_t value)
{
    if (axis < 0 || axis >= AXIS_COUNT || !traits_has_axis(&device->traits, axis) ||
        !panel_uses(device))
        return;
    AxisRange *range = &device->traits.axes[axis];
    int32_t before = range->value;
    range->value = int_clamp(value, range->minimum, range->maximum);

    if (device->role.stick != STICK_NONE) {
        move_stick(device, axis, value);
    } else if (axis <= AXIS_Y && is_absolute(device)) {
        point(device);
    } else if (axis <= AXIS_Y && device->role.motion == MOTION_TOUCHPAD) {
        int counts = touchpad_counts(device, range->value) - touchpad_counts(device, before);
        if (device->tracking[axis])
            panel_motion(device, axis == AXIS_X ? (Point){counts, 0} : (Point){0, counts});
        device->tracking[axis] = true;
    }
}

static void turn_knob(Device *device, int counts)
{
    seats_claim(&panel.roster, device);
    int player = owner_of(device, CONTROL_KNOB);
    device->used_by[player] = true;
    player_spin(&panel.players[player], &options, counts);

    device->knob_travel += int_clamp(counts, -KNOB_PRESS_COUNTS, KNOB_PRESS_COUNTS);
    if (int_abs(device->knob_travel) >= KNOB_PRESS_COUNTS) {
        device->knob_travel = 0;
        note_press(device, CONTROL_KNOB);
    }
}

void panel_motion(Device *device, Point counts)
{
    if (!panel_uses(device) || (!counts.x && !counts.y))
        return;
    if (device->role.motion == MOTION_SPINNER)
        turn_knob(device, counts.x ? counts.x : counts.y);
    else
        player_nudge(take_pointer(device), &options, counts);
}

void panel_wheel(int notches)
{
    panel.desk.wheel += int_clamp(notches, INT8_MIN, INT8_MAX);
}

static void lean_towards(Command *command, Action direction, int amount)
{
    if (direction > ACTION_RIGHT)
        return;
    int8_t *stick = direction >= ACTION_LEFT ? &command->stick_x : &command->stick_y;
    int sign = direction == ACTION_UP || direction == ACTION_LEFT ? -1 : 1;
    *stick = (int8_t)int_clamp(*stick + sign * amount, -STICK_FULL, STICK_FULL);
}

static void add_sticks(const Device *device, Command commands[PLAYER_COUNT])
{
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        int lean = (int)device->axes[axis].lean;
        if (!lean)
            continue;
        Meaning meaning = meaning_of(device, lean < 0 ? CONTROL_LOW(axis) : CONTROL_HIGH(axis));
        if (is_acted_on(meaning))
            lean_towards(&commands[meaning.player], meaning.action, int_abs(lean));
    }
}

void panel_poll(Input *input)
{
    *input = (Input){.press = panel.press, .desk = desk_take(&panel.desk)};
    input->desk.pointer = player_pointer(&panel.players[panel.last_to_point], &options);
    panel.press.happened = false;
    for (int i = 0; i < PLAYER_COUNT; i++) {
        PlayerControls *player = &panel.players[i];
        input->commands[i] = player_take_command(player, &options);
        input->clicked[i] = player->clicked && command_holds(&input->commands[i], ACTION_FIRE);
        input->controller_lost[i] = player->lost;
        player->lost = false;
    }
    FOR_EACH_DEVICE (device, &panel.roster) {
        add_sticks(device, input->commands);
    }
}

DeviceSummary panel_summary(const Device *device)
{
    Control owned = device->role.motion == MOTION_SPINNER ? CONTROL_KNOB : CODE_MOUSE_LEFT;
    return report_device(device, owner_of(device, owned), roster_refusal(&panel.roster, device));
}

int input_devices(DeviceSummary devices[INPUT_DEVICES_MAX])
{
    int count = 0;
    FOR_EACH_DEVICE (device, &panel.roster) {
        devices[count++] = panel_summary(device);
    }
    return count;
}
