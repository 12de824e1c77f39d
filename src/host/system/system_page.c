// SYSTEM in the service menu: what the machine is, how it is doing, and a report of that.
#include "host/system/system.h"

#include <string.h>

enum {
    ROW_REPORT = ROW_FACT + 1,
    ROW_SELF_TEST,
    DEVICE_NAME_LETTERS = 18,
    BOARD_NAME_LETTERS = 24, // more would run into the label
};

static void add_board(Host *host)
{
    const char *model = host->system.health.board.model;
    const char *brief = helper_after(model, "Raspberry") ? helper_after(model, "Raspberry") : model;
    const char *detail = strstr(brief, " Rev ") ? strstr(brief, " Rev ") : strstr(brief, " (");
    menu_set_value(system_add_fact(host, "BOARD", true, model), "%.*s",
                   int_min(detail ? (int)(detail - brief) : BOARD_MODEL_MAX, BOARD_NAME_LETTERS),
                   *brief ? brief : "UNKNOWN");
}

static void add_picture(Host *host)
{
    const DisplayStatus *display = host->platform->display->status();
    char mode[SETTING_TEXT_MAX];
    video_mode_format(display->mode, mode);
    menu_set_value(system_add_fact(host, "MODE", true, NULL), "%s", mode);
    menu_set_value(system_add_fact(host, "SCREEN", true,
                                   display->guessed ? "This socket cannot sense a screen." : NULL),
                   "%s", *display->connector ? display->connector : "WINDOW");
    menu_set_value(system_add_fact(host, "MISSED FLIPS", true,
                                   "Frames that came late. If this keeps rising, run SELF TEST."),
                   "%u", display->missed_flips);
}

static void add_sensors(Host *host)
{
    const Health *health = &host->system.health;
    const Board *board = &health->board;
    bool hot = board->degrees_celsius >= HOT_DEGREES;
    MenuRow *row =
        system_add_fact(host, "TEMPERATURE", !hot, hot ? "Too hot. Give it more air." : NULL);
    if (board->has_thermometer)
        menu_set_value(row, "%d C", board->degrees_celsius);
    else
        menu_set_value(row, "NO SENSOR");

    bool weak = health->ever_under_voltage;
    menu_set_value(
        system_add_fact(host, "UNDER-VOLTAGE", !weak,
                        weak ? "Use a stronger power supply, or a shorter cable." : NULL),
        "%s",
        !board->watches_voltage ? "NO SENSOR"
        : board->under_voltage  ? "NOW"
        : weak                  ? "EARLIER"
                                : "NONE");
}

static void add_sound(Host *host)
{
    const char *device = host->platform->sound->status()->playing_on;
    const char *card = strchr(device, '=') ? strchr(device, '=') + 1 : device;
    MenuRow *row = system_add_fact(
        host, "SOUND", *device, *device ? device : "No output would open. See OUTPUT under SOUND.");
    if (*device)
        menu_set_value(row, "%.*s", (int)strcspn(card, ","), card);
    else
        menu_set_value(row, "SILENT");
}

static void add_controls(Host *host)
{
    int controllers = host->system.health.controllers;
    menu_set_value(
        system_add_fact(host, "CONTROLS", controllers > 0, "INPUT TEST shows every press."), "%d",
        controllers);
    DeviceSummary devices[INPUT_DEVICES_MAX];
    int count = input_devices(devices);
    for (int i = 0; i < count; i++) {
        if (!devices[i].is_controller)
            continue;
        MenuRow *row =
            menu_add(&host->machine.menu, ROW_FACT, " %.*s", DEVICE_NAME_LETTERS, devices[i].name);
        menu_set_value(row, "%.*s", (int)strcspn(devices[i].use, ","), devices[i].use);
        row->ink = INK_DIM;
    }
}

static void describe(Host *host)
{
    Machine *machine = &host->machine;
    system_begin_page(host, "SYSTEM", INK_TEXT, "");
    // The report's row is first, since a few controllers would push it out of sight.
    menu_add_item(&machine->menu, ROW_REPORT, "WRITE A REPORT",
                  "All this and more, in a file that you can send to someone.");
    menu_add_item(&machine->menu, ROW_SELF_TEST, "SELF TEST",
                  "Does this machine keep up with the games?");
    menu_set_value(system_add_fact(host, "HEATLOCK", true, "The version."), "%s", HEATLOCK_VERSION);
    add_board(host);
    add_picture(host);
    add_sensors(host);
    add_sound(host);
    add_controls(host);
    menu_add(&machine->menu, MENU_BACK_ROW, "BACK");
}

static void enter(Host *host)
{
    drive_task_clear_news(&host->system.task);
}

static Route step(Host *host)
{
    MenuEvent event = system_step_page(host);
    if (event.action == MENU_CHOSEN && event.id == ROW_REPORT)
        report_write(host, "");
    if (event.action == MENU_CHOSEN && event.id == ROW_SELF_TEST)
        return GO(SCREEN_SELF_TEST);
    return event.action == MENU_BACK ? GO(SCREEN_SERVICE) : STAY;
}

const HostScreen system_screen = {SYSTEM_IDLE_SECONDS, enter, describe, step};
