#include "machine/cabinet/lock.h"

#include "machine/play/gameplay.h"

enum {
    // Chords never use Start, which an I-PAC only sends on release.
    SAFE_CHORD = ACTION_BIT(ACTION_MISSILE) | ACTION_BIT(ACTION_FLARE),
    SERVICE_CHORD = SAFE_CHORD | ACTION_BIT(ACTION_FIRE),
    CHORD_TICKS = SECONDS(3),
    START_UP_TICKS = SECONDS(15), // long enough for a slow USB hub to bring the controls up
    // For the other two buttons to join the fire that started a game, and be held.
    FALSE_START_TICKS = 2 * CHORD_TICKS,
};

bool lock_is_on(const Machine *machine)
{
    return !machine_setting(machine, SETTING_FREE_PLAY) || machine_setting(machine, SETTING_PUBLIC);
}

bool lock_needs_code_for(const Machine *machine, SettingId id)
{
    bool locks = (id == SETTING_FREE_PLAY && machine_setting(machine, id)) ||
                 (id == SETTING_PUBLIC && !machine_setting(machine, id));
    return locks && !*settings_text(&machine->saved.settings, SETTING_CODE);
}

// Whatever could leave the owner with no picture, no sound or no working controls.
static void restore_safe_settings(Machine *machine)
{
    static const SettingId risky[] = {
        SETTING_MODE,          SETTING_ROTATE,       SETTING_SAFE_AREA,
        SETTING_PIXEL_SHAPE,   SETTING_SOUND_DEVICE, SETTING_POINTER_SPEED,
        SETTING_SPINNER_SPEED, SETTING_SPINNER,      SETTING_DEAD_ZONE};
    for (int i = 0; i < COUNT_OF(risky); i++)
        settings_change(&machine->saved.settings, risky[i], setting_table[risky[i]].default_text);
    machine->saved.bindings = (Bindings){0};
    machine_say(machine, "the screen, the sound output and the controls are back to safe settings");
}

Route lock_open(Machine *machine, OwnerTask task)
{
    machine->saved.audit.counts[COUNTER_WRONG_CODES] = 0;
    machine->cabinet.code_wait_ticks = 0;
    machine_save_soon(machine);
    if (task == OWNER_OPENS_SERVICE)
        return GO(SCREEN_SERVICE);
    restore_safe_settings(machine);
    return GO(SCREEN_TITLE);
}

Route lock_guard(Machine *machine, OwnerTask task)
{
    return lock_is_on(machine) ? (Route){SCREEN_ENTER_CODE, .task = task}
                               : lock_open(machine, task);
}

bool service_chord_held(const Machine *machine)
{
    return controls_chord(&machine->controls, SERVICE_CHORD, CHORD_TICKS);
}

Route lock_step_entrances(Machine *machine)
{
    CabinetState *cabinet = &machine->cabinet;
    cabinet->code_wait_ticks -= cabinet->code_wait_ticks > 0;
    cabinet->may_be_false_start &= machine->controls.held & ACTION_BIT(ACTION_FIRE) &&
                                   machine->route.screen == SCREEN_PLAY &&
                                   machine->screen_ticks < FALSE_START_TICKS;
    // A replay from the command line has nowhere to come back to.
    if (machine->launch.replay)
        return STAY;
    if (controls_pressed(&machine->controls, ACTION_SERVICE)) {
        cabinet->has_service_button = true;
        bool asked = machine->route.screen == SCREEN_ENTER_CODE;
        return lock_open(machine, asked ? machine->route.task : OWNER_OPENS_SERVICE);
    }
    if (!machine_setting(machine, SETTING_CHORDS))
        return STAY;

    // Of three buttons fire may land first, and start a game that nobody wanted.
    if (cabinet->may_be_false_start && service_chord_held(machine))
        gameplay_cancel(machine);
    else if (machine_screen(machine)->part == PART_GAME)
        return STAY;
    if (machine->ticks < START_UP_TICKS &&
        controls_chord(&machine->controls, SAFE_CHORD, CHORD_TICKS))
        return lock_guard(machine, OWNER_RESTORES_SAFE_SETTINGS);
    return service_chord_held(machine) ? lock_guard(machine, OWNER_OPENS_SERVICE) : STAY;
}
