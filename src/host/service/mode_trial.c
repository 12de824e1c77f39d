// A new video mode may show nothing at all. It is tried as if it came from the command line, which
// is never saved, so that waiting or pulling the plug both bring the old one back.
#include "host/host.h"

enum {
    TRIAL_TICKS = SECONDS(15),
    COUNTDOWN_HEIGHT = 100, // pixels
    ROW_KEEP = 0,
};

typedef struct {
    SettingValue flag_before;
} ModeTrialState;

#define STATE(host) SCREEN_STATE(ModeTrialState, &(host)->machine)

static void describe(Host *host)
{
    Machine *machine = &host->machine;
    menu_begin_page(&machine->menu, machine->page, "VIDEO MODE", COUNTDOWN_HEIGHT, 0);
    // GO BACK is first, so that pressing fire blindly does not keep a blank screen.
    menu_add(&machine->menu, MENU_BACK_ROW, "GO BACK");
    menu_add(&machine->menu, ROW_KEEP, "KEEP THIS MODE");
}

static void enter(Host *host)
{
    Machine *machine = &host->machine;
    char mode[SETTING_TEXT_MAX] = "auto";
    if (machine->route.video_mode.width)
        video_mode_format(machine->route.video_mode, mode);
    SettingValue *flag = &machine->saved.settings.flag[SETTING_MODE];
    STATE(host)->flag_before = *flag;
    setting_parse(SETTING_MODE, mode, flag);
}

static Route step(Host *host)
{
    Machine *machine = &host->machine;
    MenuEvent event = menu_step(&machine->menu, &machine->controls);
    if (event.action == MENU_NOTHING && machine->screen_ticks < TRIAL_TICKS)
        return STAY;
    Settings *settings = &machine->saved.settings;
    SettingValue tried = settings->flag[SETTING_MODE];
    settings->flag[SETTING_MODE] = STATE(host)->flag_before;
    if (event.action == MENU_CHOSEN) {
        settings_change(settings, SETTING_MODE, tried.text);
        machine_save_soon(machine);
    }
    return GO(SCREEN_SERVICE);
}

static void draw(const Host *host)
{
    const Machine *machine = &host->machine;
    menu_draw(&machine->menu, host->canvas);
    Rect body = ui_page_body(machine->page);
    int middle = rect_centre(body).x;
    char mode[SETTING_TEXT_MAX];
    video_mode_format(host->platform->display->status()->mode, mode);
    ui_heading(host->canvas, (Point){middle, body.y + 24}, INK_COLD, "%s", mode);
    ui_text(host->canvas, (Point){middle, body.y + 56}, ALIGN_CENTRE, INK_TEXT, "GOING BACK IN");
    ui_heading(host->canvas, (Point){middle, body.y + 70}, INK_HOT, "%d",
               (TRIAL_TICKS - machine->screen_ticks) / TICKS_PER_SECOND + 1);
}

const HostScreen mode_trial_screen = {
    .enter = enter,
    .describe = describe,
    .step = step,
    .draw = draw,
};
