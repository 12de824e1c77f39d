// The ways into and out of the service menu, and the way back from settings that lock one out.
#include "app/data/archive.h"
#include "app/notice.h"
#include "app/screens/screen.h"

enum {
    // Chords never use Start, which an I-PAC only sends on release.
    SAFE_CHORD = ACTION_BIT(ACTION_MISSILE) | ACTION_BIT(ACTION_FLARE),
    SERVICE_CHORD = SAFE_CHORD | ACTION_BIT(ACTION_FIRE),
    CHORD_TICKS = SECONDS(3),
    START_UP_TICKS = SECONDS(15), // long enough for a slow USB hub to bring the controls up
};

static ScreenId opened_from;

void service_open(App *app)
{
    opened_from = app->screen;
    app_go(app, SCREEN_SERVICE);
}

void service_close(App *app)
{
    if (app->session.kind == SESSION_GAME)
        app_go(app, opened_from == SCREEN_GAME_OVER ? SCREEN_GAME_OVER : SCREEN_PAUSE);
    else
        app_go(app, opened_from == SCREEN_CHOOSE ? SCREEN_CHOOSE : SCREEN_TITLE);
}

bool service_chord_held(const App *app)
{
    return controls_chord(&app->controls, SERVICE_CHORD, CHORD_TICKS);
}

// Whatever could leave the owner with no picture, no sound or no working controls.
static void restore_safe_settings(App *app)
{
    static const SettingId risky[] = {
        SETTING_MODE,         SETTING_ROTATE,        SETTING_SAFE_AREA,    SETTING_PIXEL_SHAPE,
        SETTING_SOUND_DEVICE, SETTING_POINTER_SPEED, SETTING_SPINNER_SPEED};
    for (int i = 0; i < COUNT_OF(risky); i++)
        settings_change(&app->saved.settings, risky[i], setting_table[risky[i]].standard);
    app->saved.bindings = (Bindings){0};
    archive_changed();
    notice_post("the screen, the sound output and the controls are back to safe settings");
}

bool service_step_entrances(App *app)
{
    // A replay from the command line has nowhere to come back to.
    if (app->options.replay)
        return false;
    bool chords = app_setting(app, SETTING_CHORDS) && screens[app->screen]->part != PART_GAME;
    if (chords && app->ticks < START_UP_TICKS &&
        controls_chord(&app->controls, SAFE_CHORD, CHORD_TICKS)) {
        restore_safe_settings(app);
        return true;
    }
    bool asked =
        controls_pressed(&app->controls, ACTION_SERVICE) || (chords && service_chord_held(app));
    if (asked)
        service_open(app);
    return asked;
}
