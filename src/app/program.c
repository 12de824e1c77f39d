#include "app/program.h"

#include "app/benchmark.h"
#include "app/cabinet/audit_csv.h"
#include "app/data/folders.h"
#include "app/data/mappings_file.h"
#include "app/data/settings_file.h"
#include "app/gameplay.h"
#include "app/loop.h"
#include "app/machine.h"
#include "app/named_files.h"
#include "app/reports.h"
#include "app/screenshot.h"
#include "app/system/system.h"
#include "platform/clock.h"
#include "platform/process.h"
#include "platform/supervisor.h"

// A cabinet must start whatever its file says; anybody else who names a bad file is told no.
static bool load_settings(App *app)
{
    const Options *options = &app->options;
    SettingsOutcome outcome = settings_load(&app->saved.settings, &app->notices, options->config);
    if (outcome == SETTINGS_GOOD || !options->config)
        return true;
    return options->task == TASK_PLAY && app_setting(app, SETTING_KIOSK);
}

static void load_saved_data(App *app)
{
    const Options *options = &app->options;
    char usual[STORAGE_PATH_MAX];
    const char *folder = options->data_dir;
    bool saves = options->task == TASK_PLAY || options->task == TASK_FACTORY_RESET;
    if (!folder && !options->headless && folders_data(usual))
        folder = usual;
    if (!folder && !options->headless && saves)
        notice_post(&app->notices,
                    "nothing will be saved, as HOME is not set; give --data-dir a folder");
    archive_open(&app->archive, folder, saves ? ARCHIVE_READ_WRITE : ARCHIVE_READ_ONLY, &app->saved,
                 &app->notices);
    if (settings_drop_overtaken(&app->saved.settings))
        archive_changed(&app->archive);
}

static void release_files(App *app)
{
    playback_close(&app->playback);
    worker_stop();
    system_close(&app->system);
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
    mappings_load(&app->notices, app->options.config);
    // Before the screen is taken, so that the message about a bad file is there to be read.
    bool runs = options_run_the_game(&app->options);
    if (runs && !named_files_load(app))
        return STATUS_BAD_USAGE;
    load_saved_data(app);
    if (runs && !named_files_are_distinct(app)) {
        release_files(app);
        return STATUS_BAD_USAGE;
    }
    app->platform = app->options.headless ? &platform_headless : &platform_native;
    return STATUS_DONE;
}

ExitStatus program_open(App *app)
{
    char own[STORAGE_PATH_MAX], extra[STORAGE_PATH_MAX];
    archive_path(&app->archive, own, "stages");
    folders_expand(settings_text(&app->saved.settings, SETTING_STAGES), extra);
    stage_list_open(&app->stages, own, extra, &app->notices);
    if (!loop_open(app)) {
        release_files(app);
        return STATUS_FAILED;
    }

    audit_add(&app->saved.audit, COUNTER_BOOTS, 1);
    archive_changed(&app->archive);
    // A Pi has no calendar clock, but no two boots take the same number of nanoseconds.
    app->random =
        random_seeded(app->options.has_seed ? app->options.seed : (uint32_t)clock_nanoseconds());
    machine_start(app);
    return STATUS_DONE;
}

bool program_close(App *app)
{
    bool pictured = !app->options.screenshot || screenshot_write(app, app->options.screenshot);
    gameplay_end(app);
    // Before the devices, since whoever sent the signal may not wait for those.
    bool recorded = recording_close(&app->recording, &app->notices);
    archive_changed(&app->archive);
    archive_flush(&app->archive);
    loop_close(app);
    release_files(app);
    return pictured && recorded;
}

static bool power_off(App *app)
{
    const char *command = settings_text(&app->saved.settings, SETTING_POWER_OFF_COMMAND);
    bool done = supervisor_power_off(command);
    if (!done)
        notice_post(&app->notices,
                    "'%s' failed; set [cabinet] power_off_command to one that this user may run",
                    command);
    return done;
}

static ExitStatus play(App *app)
{
    // Not sooner: a signal must be able to end the wait for a pipe.
    process_start();
    ExitStatus status = program_open(app);
    if (status != STATUS_DONE)
        return status;
    bool benchmark = app->options.task == TASK_BENCHMARK;
    int64_t started = clock_nanoseconds();
    Benchmark timings;
    if (benchmark)
        timings = benchmark_run(app);
    else
        loop_run(app);
    int64_t elapsed = clock_nanoseconds() - started;
    bool good = program_close(app) && !(app->options.replay && app->playback.replay.astray);

    if (benchmark)
        benchmark_print(&timings, stdout);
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
        report_scores(app, stdout);
        return app->archive.found_bad_file ? STATUS_FAILED : STATUS_DONE;
    case TASK_PRINT_AUDIT:
        audit_print_csv(&app->saved, stdout);
        break;
    case TASK_FACTORY_RESET:
        archive_factory_reset(&app->archive);
        return archive_flush(&app->archive) && app->archive.writable ? STATUS_DONE : STATUS_FAILED;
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
