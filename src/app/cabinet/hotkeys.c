#include "app/cabinet/hotkeys.h"

#include "app/cabinet/lock.h"
#include "app/cabinet/visit.h"
#include "app/machine.h"

enum {
    VOLUME_SHOWN_TICKS = SECONDS(3) / 2,
    VOLUME_BAR_PIXELS = 100,
    HOLD_TICKS_MAX = SECONDS(3), // longer than it takes to ask for binding
};

static void change_volume(App *app, int steps)
{
    app->cabinet.volume_ticks -= app->cabinet.volume_ticks > 0;
    if (!steps)
        return;
    visit_step_setting(app, SETTING_VOLUME, steps);
    app->cabinet.volume_ticks = VOLUME_SHOWN_TICKS;
    ui_cue(SOUND_LETTER);
}

// The button that is being held may have opened the menu on its way down.
static bool is_at_title(const App *app)
{
    ScreenPart part = machine_screen(app)->part;
    return part == PART_ATTRACT || (part == PART_MENU && app->previous_part == PART_ATTRACT &&
                                    app->screen_ticks <= HOLD_TICKS_MAX);
}

Route hotkeys_step(App *app)
{
    const Hotkeys *hotkeys = &app->input.hotkeys;
    change_volume(app, hotkeys->volume_steps);
    // Every button gets pressed while the controls are being tested or bound.
    bool trying = machine_screen(app)->part == PART_SERVICE && app->route.screen != SCREEN_SERVICE;
    if (hotkeys->quit && !trying)
        app->state = APP_QUIT;
    if (hotkeys->power_off && *settings_text(&app->saved.settings, SETTING_POWER_OFF_COMMAND))
        app->state = APP_POWER_OFF;

    if (app->options.replay || !is_at_title(app) || lock_is_on(app))
        return STAY;
    if (hotkeys->pad_lacks_start)
        notice_post_once(&app->notices,
                         "this pad's Start was not found; hold any button at the title to bind it");
    return hotkeys->pad_to_bind ? GO(SCREEN_PAD_SETUP) : STAY;
}

void hotkeys_draw(const App *app)
{
    if (!app->cabinet.volume_ticks)
        return;
    int volume = app_setting(app, SETTING_VOLUME);
    Point centre = {rect_centre(app->safe_area).x, app->safe_area.y + 18};
    Rect bar = {centre.x - VOLUME_BAR_PIXELS / 2, centre.y + 4, VOLUME_BAR_PIXELS, 4};
    Rect panel = {bar.x - 8, centre.y - 14, bar.width + 16, 30};
    ui_fill(app->canvas, panel, INK_BLACK); // it may land on anything
    ui_panel(app->canvas, panel);
    ui_text(app->canvas, (Point){centre.x, centre.y - 8}, ALIGN_CENTRE, INK_TEXT, "VOLUME %d%%",
            volume);
    ui_fill(app->canvas, bar, INK_FAINT);
    bar.width = int_percent(bar.width, volume);
    ui_fill(app->canvas, bar, INK_GOLD);
}
