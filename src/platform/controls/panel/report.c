// Devices and actions in words, for --list-devices, --show-input and the service menu.
#include "platform/controls/actions/actions.h"
#include "platform/controls/panel/state.h"

#include <string.h>

const char *input_action_name(Action action)
{
    static const char *const names[ACTION_COUNT] = {
        "up",   "down",  "left",    "right",   "fire",  "missile", "flare",  "start",
        "coin", "pause", "service", "overlay", "coin3", "coin4",   "credit",
    };
    return names[action];
}

static void add_use(DeviceSummary *summary, const char *whose, const char *what)
{
    size_t length = strlen(summary->use);
    snprintf(summary->use + length, sizeof summary->use - length, "%s%s%s", length ? ", " : "",
             whose, what);
}

DeviceSummary panel_unused_summary(const char *refusal)
{
    DeviceSummary summary = {0};
    add_use(&summary, "not used: ", refusal);
    return summary;
}

DeviceSummary panel_summary(const Device *device)
{
    static const char *const players[PLAYER_COUNT] = {"p1 ", "p2 "};
    static const char *const motions[] = {
        [MOTION_MOUSE] = "mouse",       [MOTION_SPINNER] = "spinner",
        [MOTION_TOUCHPAD] = "touchpad", [MOTION_TOUCH_SCREEN] = "touch screen",
        [MOTION_ABSOLUTE] = "pointer",
    };
    const char *refusal = device_refusal(&panel.list, device);
    DeviceSummary summary =
        refusal ? panel_unused_summary(refusal) : (DeviceSummary){.in_use = true};
    memcpy(summary.name, device->caps.name, sizeof summary.name);
    if (refusal)
        return summary;
    DeviceRole role = device->role;
    int mover = role.motion == MOTION_SPINNER
                    ? action_spinner_player(&panel.options, device, CONTROL_MOUSE_X)
                    : action_pointer_player(&panel.options, device);
    if (role.keyboard)
        add_use(&summary, "", "keyboard");
    if (role.stick == STICK_TWIN)
        add_use(&summary, "p1 and p2 ", "encoder");
    else if (role.stick != STICK_NONE)
        add_use(&summary, device_seat(device) == NO_SEAT ? "spare " : players[device_seat(device)],
                role.stick == STICK_PAD ? "pad" : "encoder");
    if (role.motion != MOTION_NONE)
        add_use(&summary, players[mover], motions[role.motion]);
    summary.is_controller = *summary.use;
    if (!*summary.use)
        add_use(&summary, "", "volume or power keys");
    return summary;
}

int input_devices(DeviceSummary devices[INPUT_DEVICES_MAX])
{
    int count = 0;
    FOR_EACH_DEVICE (device, &panel.list) {
        devices[count++] = panel_summary(device);
    }
    return count;
}

void panel_print_mapping(const Device *device, FILE *out)
{
    static const char *const origins[] = {
        [ORIGIN_NONE] = "no mapping",
        [ORIGIN_BUILT_IN] = "built-in mapping",
        [ORIGIN_FILE] = "mapping from a file",
        [ORIGIN_ENVIRONMENT] = "mapping from SDL_GAMECONTROLLERCONFIG",
    };
    if (device->role.stick == STICK_NONE)
        return;
    fputs("    ", out);
    for (int i = 0; i < GUID_BYTES; i++)
        fprintf(out, "%02x", device->caps.guid[i]);
    fprintf(out, ", %s%s\n",
            device->caps.is_premapped ? "SDL's mapping" : origins[device->profile.origin],
            device->profile.has_misfit ? "; one of yours names controls that it lacks" : "");
}

// Whether the stick says more than the directions do.
static bool is_partly_pushed(const Command *command)
{
    int right = command_holds(command, ACTION_RIGHT) - command_holds(command, ACTION_LEFT);
    int down = command_holds(command, ACTION_DOWN) - command_holds(command, ACTION_UP);
    return (command->stick_x || command->stick_y) &&
           (command->stick_x != STICK_FULL * right || command->stick_y != STICK_FULL * down);
}

static void print_command(int number, const Command *before, const Command *now, FILE *out)
{
    bool moved = now->pointer_x != before->pointer_x || now->pointer_y != before->pointer_y;
    if (now->pointing && (moved || !before->pointing))
        fprintf(out, "p%d pointer %d %d\n", number, now->pointer_x, now->pointer_y);
    bool leant = now->stick_x != before->stick_x || now->stick_y != before->stick_y;
    if (leant && (is_partly_pushed(now) || is_partly_pushed(before)))
        fprintf(out, "p%d stick %d %d\n", number, now->stick_x, now->stick_y);
    if (now->spin)
        fprintf(out, "p%d spin %d\n", number, now->spin);
    // Releases first, so that a stick thrown across is never shown as holding both ways.
    for (int down = 0; down <= 1; down++)
        for (Action action = 0; action < ACTION_COUNT; action++)
            if (command_holds(now, action) == down && command_holds(before, action) != down)
                fprintf(out, "p%d %s %s\n", number, input_action_name(action),
                        down ? "down" : "up");
}

void input_print_presses(const Input *now, FILE *out)
{
    if (now->press.happened)
        fprintf(out, "pressed: %s\n", now->press.control_name);
    if (now->ui.wheel)
        fprintf(out, "wheel: %+d\n", now->ui.wheel);
    for (int slot = 0; slot < TOUCHES_MAX; slot++)
        if (now->touches[slot].began)
            fprintf(out, "finger %d: %d %d\n", slot + 1, now->touches[slot].at.x,
                    now->touches[slot].at.y);
}

void input_print_changes(const Input *before, const Input *now, FILE *out)
{
    for (int player = 0; player < PLAYER_COUNT; player++) {
        print_command(player + 1, &before->commands[player], &now->commands[player], out);
        if (now->controller_lost[player])
            fprintf(out, "p%d controller lost\n", player + 1);
    }
    const Hotkeys *hotkeys = &now->hotkeys;
    if (hotkeys->volume_steps)
        fprintf(out, "volume %+d\n", hotkeys->volume_steps);
    if (hotkeys->quit)
        fputs("quit\n", out);
    if (hotkeys->power_off)
        fputs("power off\n", out);
    fflush(out);
}
