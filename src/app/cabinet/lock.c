#include "app/cabinet/lock.h"

#include "app/gameplay.h"

enum {
    // Chords never use Start, which an I-PAC only sends on release.
    SAFE_CHORD = ACTION_BIT(ACTION_MISSILE) | ACTION_BIT(ACTION_FLARE),
    SERVICE_CHORD = SAFE_CHORD | ACTION_BIT(ACTION_FIRE),
    CHORD_TICKS = SECONDS(3),
    START_UP_TICKS = SECONDS(15), // long enough for a slow USB hub to bring the controls up
    // For the other two buttons to join the fire that started a game, and be held.
    FALSE_START_TICKS = 2 * CHORD_TICKS,
};

bool lock_is_on(const App *app)
{
    return !app_setting(app, SETTING_FREE_PLAY) || app_setting(app, SETTING_PUBLIC);
}

bool lock_needs_code_for(const App *app, SettingId id)
{
    bool locks = (id == SETTING_FREE_PLAY && app_setting(app, id)) ||
                 (id == SETTING_PUBLIC && !app_setting(app, id));
    return locks && !*settings_text(&app->saved.settings, SETTING_CODE);
}

// Whatever could leave the owner with no picture, no sound or no working controls.
static void restore_safe_settings(App *app)
{
    static const SettingId risky[] = {
        SETTING_MODE,          SETTING_ROTATE,       SETTING_SAFE_AREA,
        SETTING_PIXEL_SHAPE,   SETTING_SOUND_DEVICE, SETTING_POINTER_SPEED,
        SETTING_SPINNER_SPEED, SETTING_SPINNER,      SETTING_DEAD_ZONE};
    for (int i = 0; i < COUNT_OF(risky); i++)
        settings_change(&app->saved.settings, risky[i], setting_table[risky[i]].default_text);
    app->saved.bindings = (Bindings){0};
    notice_post(&app->notices,
                "the screen, the sound output and the controls are back to safe settings");
}

Route lock_open(App *app, OwnerTask task)
{
    app->saved.audit.counts[COUNTER_WRONG_CODES] = 0;
    app->cabinet.code_wait_ticks = 0;
    archive_changed(&app->archive);
    if (task == OWNER_OPENS_SERVICE)
        return GO(SCREEN_SERVICE);
    restore_safe_settings(app);
    return GO(SCREEN_TITLE);
}

Route lock_guard(App *app, OwnerTask task)
{
    return lock_is_on(app) ? (Route){SCREEN_ENTER_CODE, .task = task} : lock_open(app, task);
}

bool service_chord_held(const App *app)
{
    return controls_chord(&app->controls, SERVICE_CHORD, CHORD_TICKS);
}

Route lock_step_entrances(App *app)
{
    CabinetState *cabinet = &app->cabinet;
    cabinet->code_wait_ticks -= cabinet->code_wait_ticks > 0;
    cabinet->may_be_false_start &= app->controls.held & ACTION_BIT(ACTION_FIRE) &&
                                   app->route.screen == SCREEN_PLAY &&
                                   app->screen_ticks < FALSE_START_TICKS;
    // A replay from the command line has nowhere to come back to.
    if (app->options.replay)
        return STAY;
    if (controls_pressed(&app->controls, ACTION_SERVICE)) {
        cabinet->has_service_button = true;
        bool asked = app->route.screen == SCREEN_ENTER_CODE;
        return lock_open(app, asked ? app->route.task : OWNER_OPENS_SERVICE);
    }
    if (!app_setting(app, SETTING_CHORDS))
        return STAY;

    // Of three buttons fire may land first, and start a game that nobody wanted.
    if (cabinet->may_be_false_start && service_chord_held(app))
        gameplay_cancel(app);
    else if (app->screen->part == PART_GAME)
        return STAY;
    if (app->ticks < START_UP_TICKS && controls_chord(&app->controls, SAFE_CHORD, CHORD_TICKS))
        return lock_guard(app, OWNER_RESTORES_SAFE_SETTINGS);
    return service_chord_held(app) ? lock_guard(app, OWNER_OPENS_SERVICE) : STAY;
}
