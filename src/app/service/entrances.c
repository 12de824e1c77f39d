#include "app/service/entrances.h"

enum {
    // Chords never use Start, which an I-PAC only sends on release.
    SAFE_CHORD = ACTION_BIT(ACTION_MISSILE) | ACTION_BIT(ACTION_FLARE),
    SERVICE_CHORD = SAFE_CHORD | ACTION_BIT(ACTION_FIRE),
    CHORD_TICKS = SECONDS(3),
    START_UP_TICKS = SECONDS(15), // long enough for a slow USB hub to bring the controls up
};

bool service_chord_held(const App *app)
{
    return controls_chord(&app->controls, SERVICE_CHORD, CHORD_TICKS);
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
    archive_changed(&app->archive);
    notice_post(&app->notices,
                "the screen, the sound output and the controls are back to safe settings");
}

bool service_step_entrances(App *app, bool in_game)
{
    // A replay from the command line has nowhere to come back to.
    if (app->options.replay)
        return false;
    bool chords = app_setting(app, SETTING_CHORDS) && !in_game;
    if (chords && app->ticks < START_UP_TICKS &&
        controls_chord(&app->controls, SAFE_CHORD, CHORD_TICKS))
        restore_safe_settings(app);
    return controls_pressed(&app->controls, ACTION_SERVICE) || (chords && service_chord_held(app));
}
