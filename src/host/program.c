#include "host/program.h"

#include "host/benchmark.h"
#include "host/files/folders.h"
#include "host/files/mappings_file.h"
#include "host/files/settings_file.h"
#include "host/host.h"
#include "host/loop.h"
#include "host/reports.h"
#include "host/system/system.h"
#include "machine/play/gameplay.h"
#include "platform/clock.h"
#include "platform/process.h"
#include "platform/supervisor.h"

// A cabinet must start whatever its file says; elsewhere a bad --config file is an error.
static bool load_settings(Host *host)
{
    Machine *machine = &host->machine;
    const Options *options = &host->options;
    SettingsOutcome outcome =
        settings_load(&machine->saved.settings, &machine->notices, options->config);
    if (outcome == SETTINGS_GOOD || !options->config)
        return true;
    return options->task == TASK_PLAY && machine_setting(machine, SETTING_KIOSK);
}

static void load_saved_data(Host *host)
{
    Machine *machine = &host->machine;
    const Options *options = &host->options;
    char default_path[STORAGE_PATH_MAX];
    const char *folder = options->data_dir;
    bool saves = options->task == TASK_PLAY || options->task == TASK_FACTORY_RESET;
    if (!folder && !options->headless && folders_data(default_path))
        folder = default_path;
    if (!folder && !options->headless && saves)
        notice_post(&machine->notices,
                    "nothing will be saved, as HOME is not set; give --data-dir a folder");
    archive_open(&host->archive, folder, saves ? ARCHIVE_READ_WRITE : ARCHIVE_READ_ONLY,
                 &machine->saved, &machine->notices);
    if (settings_drop_overtaken(&machine->saved.settings))
        archive_changed(&host->archive);
    if (saved_check_hull(&machine->saved))
        archive_changed(&host->archive);
}

static void release_files(Host *host)
{
    playback_close(&host->playback);
    worker_stop();
    system_close(&host->system);
}

ExitStatus program_prepare(Host *host, int argc, char **argv)
{
    Machine *machine = &host->machine;
    settings_start(&machine->saved.settings);
    if (!options_parse(&host->options, &machine->saved.settings, argc, argv))
        return STATUS_BAD_USAGE;
    if (host->options.task == TASK_HELP || host->options.task == TASK_VERSION)
        return STATUS_DONE;
    if (!load_settings(host))
        return STATUS_BAD_USAGE;
    mappings_load(&machine->notices, host->options.config);
    // Before the screen is taken, so that the message about a bad file is there to be read.
    bool runs = options_run_the_game(&host->options);
    if (runs && !named_files_load(host))
        return STATUS_BAD_USAGE;
    load_saved_data(host);
    if (runs && !named_files_are_distinct(host)) {
        release_files(host);
        return STATUS_BAD_USAGE;
    }
    host->platform = host->options.headless ? &platform_headless : &platform_native;
    return STATUS_DONE;
}

ExitStatus program_open(Host *host)
{
    Machine *machine = &host->machine;
    char own[STORAGE_PATH_MAX], extra[STORAGE_PATH_MAX];
    archive_path(&host->archive, own, "stages");
    folders_expand(settings_text(&machine->saved.settings, SETTING_STAGES), extra);
    stage_list_open(&host->stages, &machine->stage_names, own, extra, &machine->notices);
    if (!loop_open(host)) {
        release_files(host);
        return STATUS_FAILED;
    }

    audit_add(&machine->saved.audit, COUNTER_BOOTS, 1);
    archive_changed(&host->archive);
    // A Pi has no calendar clock, but no two boots take the same number of nanoseconds.
    machine->random =
        random_seeded(host->options.has_seed ? host->options.seed : (uint32_t)clock_nanoseconds());
    host_start(host);
    return STATUS_DONE;
}

bool program_close(Host *host)
{
    Machine *machine = &host->machine;
    bool pictured = !host->options.screenshot || screenshot_write(host, host->options.screenshot);
    gameplay_end(machine);
    effects_perform(host);
    // Before the devices, since whoever sent the signal may not wait for those.
    bool recorded = recording_close(&host->recording, &machine->notices);
    archive_changed(&host->archive);
    archive_flush(&host->archive);
    loop_close(host);
    release_files(host);
    return pictured && recorded;
}

static bool power_off(Host *host)
{
    const char *command = settings_text(&host->machine.saved.settings, SETTING_POWER_OFF_COMMAND);
    bool done = supervisor_power_off(command);
    if (!done)
        notice_post(&host->machine.notices,
                    "'%s' failed; set [cabinet] power_off_command to one that this user may run",
                    command);
    return done;
}

static ExitStatus play(Host *host)
{
    // The handlers are not set sooner, because a signal must be able to end the wait for a pipe.
    process_start();
    ExitStatus status = program_open(host);
    if (status != STATUS_DONE)
        return status;
    bool benchmark = host->options.task == TASK_BENCHMARK;
    int64_t started = clock_nanoseconds();
    Benchmark timings;
    if (benchmark)
        timings = benchmark_run(host);
    else
        loop_run(host);
    int64_t elapsed = clock_nanoseconds() - started;
    bool good = program_close(host) && !host->astray;

    if (benchmark) {
        char table[BENCHMARK_TEXT_MAX];
        benchmark_format(&timings, table);
        fputs(table, stdout);
    }
    if (host->options.stats)
        report_stats(host, elapsed, stdout);
    if (host->machine.state == MACHINE_POWER_OFF) {
        fflush(stdout);
        good &= power_off(host);
    }
    return good ? STATUS_DONE : STATUS_FAILED;
}

static ExitStatus do_task(Host *host)
{
    switch (host->options.task) {
    case TASK_PLAY:
    case TASK_BENCHMARK:
        return play(host);
    case TASK_SHOW_INPUT:
        return report_input(host, stdout) ? STATUS_DONE : STATUS_FAILED;
    case TASK_PRINT_CONFIG:
        settings_print(&host->machine.saved.settings, stdout);
        break;
    case TASK_PRINT_SCORES:
        report_scores(host, stdout);
        return host->archive.found_bad_file ? STATUS_FAILED : STATUS_DONE;
    case TASK_PRINT_AUDIT:
        audit_print_csv(&host->machine.saved, stdout);
        return host->archive.found_bad_file ? STATUS_FAILED : STATUS_DONE;
    case TASK_FACTORY_RESET:
        archive_factory_reset(&host->archive);
        return archive_flush(&host->archive) && host->archive.writable ? STATUS_DONE
                                                                       : STATUS_FAILED;
    case TASK_LIST_DEVICES:
        report_devices(host, stdout);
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

ExitStatus program_run(Host *host, int argc, char **argv)
{
    ExitStatus status = program_prepare(host, argc, argv);
    if (status == STATUS_DONE)
        status = do_task(host);
    if (fflush(stdout) == 0)
        return status;
    perror("heatlock: cannot write to standard output");
    return STATUS_FAILED;
}
