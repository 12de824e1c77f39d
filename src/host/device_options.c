#include "host/device_options.h"

#include "host/host.h"
#include "machine/cabinet/panel.h"
#include "machine/cabinet/visit.h"

DisplayOptions display_options_for(const Host *host)
{
    const Machine *machine = &host->machine;
    const char *card = settings_text(&machine->saved.settings, SETTING_CARD);
    const char *connector = settings_text(&machine->saved.settings, SETTING_CONNECTOR);
    bool in_memory = host->platform == &platform_headless || host->options.size.width;
    return (DisplayOptions){
        .card = *card ? card : NULL,
        .connector = *connector ? connector : NULL,
        .mode = in_memory ? host->options.size : settings_mode(&machine->saved.settings),
        .low_bandwidth = machine_setting(machine, SETTING_LOW_BANDWIDTH),
        .kiosk = machine_setting(machine, SETTING_KIOSK),
        .asleep = machine->cabinet.asleep,
    };
}

// The number keys are Start and the coin slots, except while a keyboard is typing a code or a text.
static bool takes_digits(const Host *host)
{
    ScreenId screen = host->machine.route.screen;
    return screen == SCREEN_ENTER_CODE || screen == SCREEN_CHOOSE_CODE ||
           (screen == SCREEN_EDITOR_OPEN && host->editor.opening.naming != NO_ENTRY) ||
           (screen == SCREEN_EDITOR && host->editor.caption.field != CAPTION_NONE);
}

InputOptions input_options_for(const Host *host)
{
    const Machine *machine = &host->machine;
    const Layout *layout = &host->layout;
    // --show-input and the service menu show a panel's wiring as it is.
    bool shows_wiring = !machine->route.screen || machine_screen(machine)->part == PART_SERVICE;
    Calibration calibration = {0};
    calibration_parse(settings_text(&machine->saved.settings, SETTING_TOUCH_CALIBRATION),
                      &calibration);
    return (InputOptions){
        .screen_width = layout->screen_width,
        .screen_height = layout->screen_height,
        .rotation = layout->rotation,
        .picture = layout->picture,
        .canvas_width = layout->canvas_width,
        .canvas_height = layout->canvas_height,
        .pointer_percent = machine_setting(machine, SETTING_POINTER_SPEED),
        .spinner_percent = machine_setting(machine, SETTING_SPINNER_SPEED),
        .dead_zone_percent = machine_setting(machine, SETTING_DEAD_ZONE),
        .calibration = calibration,
        .spinner = machine_setting(machine, SETTING_SPINNER),
        .key_layout = machine_setting(machine, SETTING_TWO_PLAYER_KEYS),
        .wasd = !machine_setting(machine, SETTING_KIOSK) && !shows_wiring,
        .two_players = machine->cabinet.has_second_player,
        .typing = machine->route.screen == SCREEN_INITIALS,
        .typing_digits = takes_digits(host),
        .raw_touch = touch_play_takes_fingers(machine),
        .cocktail = machine_setting(machine, SETTING_COCKTAIL),
        .kiosk = has_customers(machine),
        .watch_only = host->options.task == TASK_SHOW_INPUT,
        .bindings = host->bindings_on_trial ? *host->bindings_on_trial : machine->saved.bindings,
        .rules = &machine->saved.settings.bindings,
        .feedback = feedback_now(machine),
    };
}

bool layout_for(const Host *host, VideoMode screen, int panel_rotation, Layout *layout)
{
    // The choices are "auto" and then the quarter turns; the shapes are in PixelShape's order.
    int choice = machine_setting(&host->machine, SETTING_ROTATE);
    PixelShape shape = machine_setting(&host->machine, SETTING_PIXEL_SHAPE);
    if (shape == PIXELS_AUTO && host->platform->display->status()->interlaced_television)
        shape = PIXELS_4_3;
    return layout_choose(layout, screen.width, screen.height,
                         choice ? (choice - 1) * 90 : panel_rotation, shape);
}
