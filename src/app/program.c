#include "app/program.h"

#include "app/benchmark.h"
#include "app/data/archive.h"
#include "app/data/folders.h"
#include "app/data/recording.h"
#include "app/data/settings_file.h"
#include "app/data/stage_shelf.h"
#include "app/loop.h"
#include "app/notice.h"
#include "app/reports.h"
#include "app/screenshot.h"
#include "platform/clock.h"
#include "platform/supervisor.h"

// A cabinet must start whatever its file says; anybody else who names a bad file is told no.
static bool load_settings(App *app)
{
    const Options *options = &app->options;
    SettingsOutcome outcome = settings_load(&app->saved.settings, options->config);
    if (outcome == SETTINGS_GOOD || !options->config)
        return true;
    return options->task == TASK_PLAY && app_setting(app, SETTING_KIOSK);
}

static void load_saved_data(App *app)
{
    const Options *options = &app->options;
    char standard[STORAGE_PATH_MAX];
    const char *folder = options->data_dir;
    bool plays = options->task == TASK_PLAY;
    if (!folder && !options->headless && folders_data(standard))
        folder = standard;
    if (!folder && !options->headless && plays)
        notice_post("nothing will be saved, as HOME is not set; give --data-dir a folder");
    archive_open(folder, &app->saved, plays ? ARCHIVE_READ_WRITE : ARCHIVE_READ_ONLY);
    if (settings_drop_overtaken(&app->saved.settings))
        archive_changed();
}

ExitStatus program_prepare(App *app, int argc, char **argv)
{
    settings_start(&app->saved.settings);
    if (!options_parse(&app->options, &app->saved.settings, argc, argv))
        return STATUS_BAD_USAGE;
    if (app->options.task == TASK_HELP || app->options.task == TASK_VERSION)
        return STATUS_DONE;
    if (!load_settings(app))
        return STATUS_BAD_USAGE;
    load_saved_data(app);
    app->platform = app->options.headless ? &platform_headless : &platform_native;
    return STATUS_DONE;
}

ExitStatus program_open(App *app)
{
    // Before the screen is taken, so that the message about a bad file is there to be read.
    if (!app_fetch_named_files(app))
        return STATUS_BAD_USAGE;
    stage_shelf_scan(settings_text(&app->saved.settings, SETTING_STAGES));
    if (!loop_open(app))
        return STATUS_FAILED;

    books_count(&app->saved.books, BOOK_BOOTS);
    archive_changed();
    // A Pi has no calendar clock, but no two boots take the same number of nanoseconds.
    app->random =
        random_seeded(app->options.has_seed ? app->options.seed : (uint32_t)clock_nanoseconds());
    app_start(app);
    return STATUS_DONE;
}

bool program_close(App *app)
{
    bool pictured = !app->options.screenshot || screenshot_write(app, app->options.screenshot);
    session_end(app);
    loop_close(app);
    bool recorded = recording_close();
    archive_changed();
    archive_close();
    return pictured && recorded;
}

static bool power_off(const App *app)
{
    const char *command = settings_text(&app->saved.settings, SETTING_POWER_OFF_COMMAND);
    bool done = supervisor_power_off(command);
    if (!done)
        notice_post("'%s' failed; set [cabinet] power_off_command to one that this user may run",
                    command);
    return done;
}

static ExitStatus play(App *app)
{
    ExitStatus status = program_open(app);
    if (status != STATUS_DONE)
        return status;
    bool benchmark = app->options.task == TASK_BENCHMARK;
    int64_t started = clock_nanoseconds();
    benchmark ? benchmark_run(app) : loop_run(app);
    int64_t elapsed = clock_nanoseconds() - started;
    bool good = program_close(app) && app->state != APP_FAILED;

    if (benchmark)
        benchmark_print(stdout);
    if (app->options.stats)
        report_stats(app, elapsed, stdout);
    if (app->state == APP_POWER_OFF) {
        fflush(stdout);
        good &= power_off(app);
    }
    return good ? STATUS_DONE : STATUS_FAILED;
}

static ExitStatus do_task(App *app)
{
    switch (app->options.task) {
    case TASK_PLAY:
    case TASK_BENCHMARK:
        return play(app);
    case TASK_SHOW_INPUT:
        return report_input(app, stdout) ? STATUS_DONE : STATUS_FAILED;
    case TASK_PRINT_CONFIG:
        settings_print(&app->saved.settings, stdout);
        break;
    case TASK_PRINT_SCORES:
        report_scores(&app->saved, stdout);
        break;
    case TASK_LIST_DEVICES:
        report_devices(app, stdout);
        break;
    case TASK_HELP:
        options_print_help(stdout);
        break;
    case TASK_VERSION:
        puts("heatlock " HEATLOCK_VERSION);
        break;
    }
    return STATUS_DONE;
}

ExitStatus program_run(App *app, int argc, char **argv)
{
    ExitStatus status = program_prepare(app, argc, argv);
    if (status == STATUS_DONE)
        status = do_task(app);
    if (fflush(stdout) == 0)
        return status;
    perror("heatlock: cannot write to standard output");
    return STATUS_FAILED;
}
