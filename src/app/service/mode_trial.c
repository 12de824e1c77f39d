// A new video mode may show nothing at all. It is tried as if it came from the command line, which
// is never saved, so that waiting or pulling the plug both bring the old one back.
#include "app/app.h"

enum {
    TRIAL_TICKS = SECONDS(15),
    ROW_KEEP = 0,
};

static void describe(App *app)
{
    Rect body = ui_page_body(app->page);
    menu_begin(&app->menu, (Rect){body.x, body.y + 100, body.width, 2 * MENU_FINGER_HEIGHT});
    // First, so that pressing fire blindly does not keep a blank screen.
    menu_add(&app->menu, MENU_BACK_ROW, "GO BACK");
    menu_add(&app->menu, ROW_KEEP, "KEEP THIS MODE");
}

static void enter(App *app)
{
    char mode[SETTING_TEXT_MAX] = "auto";
    if (app->route.video_mode.width)
        video_mode_format(app->route.video_mode, mode);
    SettingValue *flag = &app->saved.settings.flag[SETTING_MODE];
    app->mode_trial.flag_before = *flag;
    setting_parse(SETTING_MODE, mode, flag);
    describe(app);
}

static Route step(App *app)
{
    describe(app);
    MenuEvent event = menu_step(&app->menu, &app->controls);
    if (event.action == MENU_NOTHING && app->screen_ticks < TRIAL_TICKS)
        return STAY;
    Settings *settings = &app->saved.settings;
    SettingValue tried = settings->flag[SETTING_MODE];
    settings->flag[SETTING_MODE] = app->mode_trial.flag_before;
    if (event.action == MENU_CHOSEN) {
        settings_change(settings, SETTING_MODE, tried.text);
        archive_changed(&app->archive);
    }
    return GO(SCREEN_SERVICE);
}

static void draw(const App *app)
{
    Rect body = ui_page(app->canvas, app->page, "VIDEO MODE");
    int middle = rect_centre(body).x;
    char mode[SETTING_TEXT_MAX];
    video_mode_format(app->platform->display->status()->mode, mode);
    ui_heading(app->canvas, (Point){middle, body.y + 24}, INK_COLD, "%s", mode);
    ui_text(app->canvas, (Point){middle, body.y + 56}, ALIGN_CENTRE, INK_TEXT, "GOING BACK IN");
    ui_heading(app->canvas, (Point){middle, body.y + 70}, INK_HOT, "%d",
               (TRIAL_TICKS - app->screen_ticks) / TICKS_PER_SECOND + 1);
    menu_draw(&app->menu, app->canvas);
}

const Screen mode_trial_screen = {
    .name = "mode_trial",
    .part = PART_SERVICE,
    .behind = BEHIND_GRID,
    .shows_pointer = true,
    .enter = enter,
    .step = step,
    .draw = draw,
};
