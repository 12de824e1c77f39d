#include "machine/input/control_names.h"

#include "game/rules/ruleset.h"
#include "machine/cabinet/credit.h"
#include "machine/play/touch_play.h"

#include <ctype.h>
#include <string.h>

static const char *const on_a_panel[ACTION_COUNT] = {
    "UP",   "DOWN",  "LEFT",    "RIGHT",   "BUTTON 1", "BUTTON 2", "BUTTON 3", "START",
    "COIN", "START", "SERVICE", "OVERLAY", "COIN 3",   "COIN 4",   "CREDIT"};

DeviceKind control_device(const Machine *machine, int player)
{
    DeviceKind kind = machine->input.labels[player].kind;
    if (player == 0 && machine->touch.in_use && machine_screen(machine)->takes_play)
        return DEVICE_TOUCH;
    bool wired = kind == DEVICE_KEYBOARD && machine_setting(machine, SETTING_KIOSK) &&
                 !machine->names.typed_on;
    return wired ? DEVICE_ENCODER : kind;
}

const char *control_name(const Machine *machine, int player, Action action)
{
    DeviceKind kind = control_device(machine, player);
    bool wired = kind == DEVICE_ENCODER && machine->input.labels[player].kind == DEVICE_KEYBOARD;
    // Start pauses too, and is what pads and panels all have.
    if (action == ACTION_PAUSE && (kind == DEVICE_PAD || kind == DEVICE_ENCODER))
        action = ACTION_START;
    const char *label = input_label(&machine->input, player, action);
    return *label && !wired ? label : on_a_panel[action];
}

const char *control_back_name(const Machine *machine)
{
    int player = machine->controls.presser;
    DeviceKind kind = control_device(machine, player);
    if (kind == DEVICE_MOUSE || kind == DEVICE_TOUCH)
        return "";
    bool has_escape = kind == DEVICE_KEYBOARD && player == 0;
    return control_name(machine, player, has_escape ? ACTION_PAUSE : ACTION_MISSILE);
}

const char *control_name_in_game(const Machine *machine, int player, Action action)
{
    DeviceKind kind = control_device(machine, player);
    const World *world = &machine->session.world;
    bool steers = modes[world->mode].steers;
    if (kind == DEVICE_TOUCH && action == ACTION_FIRE &&
        rect_is_empty(touch_play_button(machine, action)))
        return steers ? "TAP" : touch_play_label(ACTION_FLARE);
    if (kind == DEVICE_TOUCH && !rect_is_empty(touch_play_button(machine, action)))
        return touch_play_label(action);
    if (kind == DEVICE_TOUCH)
        return steers || action > ACTION_RIGHT ? "TOUCH" : "DRAG";
    if (kind == DEVICE_MOUSE && steers && action <= ACTION_DOWN)
        return action == ACTION_UP ? "WHEEL UP" : "WHEEL DOWN";
    if (kind == DEVICE_MOUSE && action <= ACTION_RIGHT)
        return "MOUSE";
    if (kind == DEVICE_MOUSE && action == ACTION_PAUSE)
        return "CLICK II"; // the sign that touch_play.c draws
    return control_name(machine, player, action);
}

static void note_typing(ControlNames *names, const UiInput *ui)
{
    for (const Keystroke *key = ui->keystrokes; key < ui->keystrokes + ui->keystroke_count; key++)
        names->typed_on |= key->is_text && (key->key == TYPED_ENTER || isalpha(key->key));
}

void control_names_step(Machine *machine)
{
    static const Action reading_order[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    ControlNames *names = &machine->names;
    note_typing(names, &machine->input.ui);
    for (int player = 0; player < PLAYER_COUNT; player++) {
        for (int i = 0; i < COUNT_OF(reading_order); i++) {
            const char *label = input_label(&machine->input, player, reading_order[i]);
            names->keys[player][i] = (char)(strlen(label) == 1 ? *label : 0);
        }
    }
    int absent = session_has_player(&machine->session, 0);
    if (credit_covers(machine, BUY_GAME))
        snprintf(names->invitation, sizeof names->invitation, "PRESS %s",
                 control_name(machine, absent, ACTION_START));
    else
        snprintf(names->invitation, sizeof names->invitation, "%s", credit_invitation(machine));
}

const char *control_stick_name(const Machine *machine, int player)
{
    const char *left = control_name_in_game(machine, player, ACTION_LEFT);
    DeviceKind kind = control_device(machine, player);
    if (kind == DEVICE_MOUSE || kind == DEVICE_TOUCH)
        return left;
    if (kind != DEVICE_KEYBOARD)
        return kind == DEVICE_PAD ? "STICK" : NULL;
    if (strlen(machine->names.keys[player]) == sizeof machine->names.keys[player] - 1)
        return machine->names.keys[player];
    return strcmp(left, "LEFT") == 0 ? "ARROWS" : "YOUR KEYS";
}

static void name_hints(const Machine *machine, int player, const char *names[HINT_CONTROL_COUNT])
{
    static const Action actions[HINT_CONTROL_COUNT] = {
        [HINT_FIRE] = ACTION_FIRE, [HINT_MISSILE] = ACTION_MISSILE, [HINT_FLARE] = ACTION_FLARE,
        [HINT_UP] = ACTION_UP,     [HINT_DOWN] = ACTION_DOWN,       [HINT_PAUSE] = ACTION_PAUSE};
    names[HINT_STICK] = control_stick_name(machine, player);
    for (HintControl hint = HINT_FIRE; hint < HINT_CONTROL_COUNT; hint++) {
        const char *name = control_name_in_game(machine, player, actions[hint]);
        bool by_default = control_device(machine, player) == DEVICE_ENCODER &&
                          strcmp(name, on_a_panel[actions[hint]]) == 0;
        names[hint] = by_default ? NULL : name;
    }
}

void control_names_for_view(const Machine *machine, ViewOptions *options)
{
    options->gun_stays_on = touch_play_gun_stays_on(machine);
    bool anybody = false;
    for (int player = 0; player < PLAYER_COUNT; player++) {
        if (session_has_player(&machine->session, player)) {
            name_hints(machine, player, options->control_names[player]);
            anybody = true;
        }
    }
    // With nobody left flying, the results card does the asking.
    if (options->invitation)
        options->invitation = anybody ? machine->names.invitation : NULL;
}
