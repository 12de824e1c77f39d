#include "app/device_options.h"

#include "app/cabinet/feedback.h"
#include "app/machine.h"

DisplayOptions display_options_for(const App *app)
{
    const char *card = settings_text(&app->saved.settings, SETTING_CARD);
    const char *connector = settings_text(&app->saved.settings, SETTING_CONNECTOR);
    bool in_memory = app->platform == &platform_headless || app->options.size.width;
    return (DisplayOptions){
        .card = *card ? card : NULL,
        .connector = *connector ? connector : NULL,
        .mode = in_memory ? app->options.size : settings_mode(&app->saved.settings),
        .low_bandwidth = app_setting(app, SETTING_LOW_BANDWIDTH),
        .kiosk = app_setting(app, SETTING_KIOSK),
        .asleep = app->cabinet.asleep,
    };
}

InputOptions input_options_for(const App *app)
{
    const Layout *layout = &app->layout;
    // --show-input and the service menu show a panel's wiring as it is.
    bool shows_wiring = !machine_screen(app) || machine_screen(app)->part == PART_SERVICE;
    return (InputOptions){
        .screen_width = layout->screen_width,
        .screen_height = layout->screen_height,
        .rotation = layout->rotation,
        .picture = layout->picture,
        .canvas_width = layout->canvas_width,
        .canvas_height = layout->canvas_height,
        .pointer_percent = app_setting(app, SETTING_POINTER_SPEED),
        .spinner_percent = app_setting(app, SETTING_SPINNER_SPEED),
        .dead_zone_percent = app_setting(app, SETTING_DEAD_ZONE),
        .spinner = app_setting(app, SETTING_SPINNER),
        .key_layout = app_setting(app, SETTING_TWO_PLAYER_KEYS),
        .wasd = !app_setting(app, SETTING_KIOSK) && !shows_wiring,
        .two_players = app->cabinet.has_second_player,
        .typing = app->route.screen == SCREEN_INITIALS,
        .raw_touch = touch_play_takes_fingers(app),
        .cocktail = app_setting(app, SETTING_COCKTAIL),
        .kiosk = app_setting(app, SETTING_KIOSK),
        .watch_only = app->options.task == TASK_SHOW_INPUT,
        .bindings = app->bindings_on_trial ? *app->bindings_on_trial : app->saved.bindings,
        .rules = &app->saved.settings.bindings,
        .feedback = feedback_now(app),
    };
}

bool layout_for(const App *app, VideoMode screen, int panel_rotation, Layout *layout)
{
    // The choices are "auto" and then the quarter turns; the shapes are in PixelShape's order.
    int choice = app_setting(app, SETTING_ROTATE);
    PixelShape shape = app_setting(app, SETTING_PIXEL_SHAPE);
    if (shape == PIXELS_AUTO && app->platform->display->status()->interlaced_television)
        shape = PIXELS_4_3;
    return layout_choose(layout, screen.width, screen.height,
                         choice ? (choice - 1) * 90 : panel_rotation, shape);
}
