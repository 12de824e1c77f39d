// SYSTEM in the service menu: what the machine is, how it is doing, and a report of that.
#include "app/system/system.h"

#include <string.h>

enum {
    ROW_FACT,
    ROW_REPORT,
    HOT_DEGREES = 80, // a Pi slows itself down from here
    DEVICE_NAME_LETTERS = 18,
    BOARD_NAME_LETTERS = 24, // more would run into the label
};

static MenuRow *add_fact(App *app, const char *label, bool good, const char *hint)
{
    MenuRow *row = menu_add(&app->menu, ROW_FACT, "%s", label);
    row->ink = good ? INK_TEXT : INK_DANGER;
    row->hint = hint;
    return row;
}

static void add_board(App *app)
{
    const char *model = app->system.health.board.model;
    const char *brief = helper_after(model, "Raspberry") ? helper_after(model, "Raspberry") : model;
    const char *detail = strstr(brief, " Rev ") ? strstr(brief, " Rev ") : strstr(brief, " (");
    menu_set_value(add_fact(app, "BOARD", true, model), "%.*s",
                   int_min(detail ? (int)(detail - brief) : BOARD_MODEL_MAX, BOARD_NAME_LETTERS),
                   *brief ? brief : "UNKNOWN");
}

static void add_picture(App *app)
{
    const DisplayStatus *display = app->platform->display->status();
    char mode[SETTING_TEXT_MAX];
    video_mode_format(display->mode, mode);
    menu_set_value(add_fact(app, "MODE", true, NULL), "%s", mode);
    menu_set_value(add_fact(app, "SCREEN", true,
                            display->guessed ? "This socket cannot sense a screen." : NULL),
                   "%s", *display->connector ? display->connector : "WINDOW");
    menu_set_value(add_fact(app, "MISSED FLIPS", true,
                            "Frames that came late. If this keeps rising, try a smaller mode."),
                   "%u", display->missed_flips);
}

static void add_sensors(App *app)
{
    const Health *health = &app->system.health;
    const Board *board = &health->board;
    bool hot = board->degrees_celsius >= HOT_DEGREES;
    MenuRow *row = add_fact(app, "TEMPERATURE", !hot, hot ? "Too hot. Give it more air." : NULL);
    if (board->has_thermometer)
        menu_set_value(row, "%d C", board->degrees_celsius);
    else
        menu_set_value(row, "NO SENSOR");

    bool weak = health->ever_under_voltage;
    menu_set_value(add_fact(app, "UNDER-VOLTAGE", !weak,
                            weak ? "Use a stronger power supply, or a shorter cable." : NULL),
                   "%s",
                   !board->watches_voltage ? "NO SENSOR"
                   : board->under_voltage  ? "NOW"
                   : weak                  ? "EARLIER"
                                           : "NONE");
}

static void add_sound(App *app)
{
    const char *device = app->platform->sound->status()->playing_on;
    const char *card = strchr(device, '=') ? strchr(device, '=') + 1 : device;
    MenuRow *row = add_fact(app, "SOUND", *device,
                            *device ? device : "No output would open. See OUTPUT under SOUND.");
    if (*device)
        menu_set_value(row, "%.*s", (int)strcspn(card, ","), card);
    else
        menu_set_value(row, "SILENT");
}

static void add_controls(App *app)
{
    int controllers = app->system.health.controllers;
    menu_set_value(add_fact(app, "CONTROLS", controllers > 0, "INPUT TEST shows every press."),
                   "%d", controllers);
    DeviceSummary devices[INPUT_DEVICES_MAX];
    int count = input_devices(devices);
    for (int i = 0; i < count; i++) {
        if (!devices[i].is_controller)
            continue;
        MenuRow *row =
            menu_add(&app->menu, ROW_FACT, " %.*s", DEVICE_NAME_LETTERS, devices[i].name);
        menu_set_value(row, "%.*s", (int)strcspn(devices[i].use, ","), devices[i].use);
        row->ink = INK_DIM;
    }
}

static void describe(App *app)
{
    menu_begin(&app->menu, system_rows_area(app));
    // First, since a few controllers would push it out of sight.
    menu_add(&app->menu, ROW_REPORT, "WRITE A REPORT")->hint =
        "All this and more, in a file that you can send to someone.";
    menu_set_value(add_fact(app, "HEATLOCK", true, "The version."), "%s", HEATLOCK_VERSION);
    add_board(app);
    add_picture(app);
    add_sensors(app);
    add_sound(app);
    add_controls(app);
    menu_add(&app->menu, MENU_BACK_ROW, "BACK");
}

static void add_line(Report *report, const char *label, const char *value)
{
    size_t length = strlen(report->text);
    snprintf(report->text + length, sizeof report->text - length, "%-20s %s\n", label, value);
}

static void write_file(void *context)
{
    Report *report = context;
    report->error = storage_replace(report->path, report->text, strlen(report->text));
}

static void start_report(App *app)
{
    Report *report = &app->system.report;
    if (report->outcome_due)
        return;
    report->text[0] = '\0';
    add_line(report, "MODEL", app->system.health.board.model);
    for (const MenuRow *row = app->menu.rows; row < app->menu.rows + app->menu.count; row++) {
        if (row->id == ROW_FACT)
            add_line(report, row->label, row->value);
    }
    for (int i = 0; i < app->notices.count; i++)
        add_line(report, "MESSAGE", app->notices.texts[i]);

    if (helpers_exist()) {
        chore_start(&app->system, CHORE_REPORT, report->text);
    } else {
        archive_path(&app->archive, report->path, "heatlock-log.txt");
        report->outcome_due = worker_post(&report->job, write_file, report);
    }
}

static void tell_outcome(Report *report, Chore *chore)
{
    if (!report->outcome_due || job_is_busy(&report->job))
        return;
    report->outcome_due = false;
    chore->failed = report->error;
    snprintf(chore->news, sizeof chore->news, "%s %.120s",
             report->error ? "It cannot be written:" : "The report is",
             report->error ? storage_error_text(report->error) : report->path);
}

static void enter(App *app)
{
    chore_clear_news(&app->system.chore);
    describe(app);
}

static Route step(App *app)
{
    describe(app);
    tell_outcome(&app->system.report, &app->system.chore);
    int cursor = app->menu.cursor;
    MenuEvent event = menu_step(&app->menu, &app->controls);
    if (app->menu.cursor != cursor)
        chore_clear_news(&app->system.chore);
    if (event.action == MENU_CHOSEN && event.id == ROW_REPORT)
        start_report(app);
    return event.action == MENU_BACK ? GO(SCREEN_SERVICE) : STAY;
}

static void draw(const App *app)
{
    system_draw_page(app, "SYSTEM", INK_TEXT, "");
}

const Screen system_screen = SYSTEM_SCREEN("system", enter, step, draw);
