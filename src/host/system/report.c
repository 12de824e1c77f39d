// Writes the facts on a page, and the machine's messages, to heatlock-log.txt.
#include "host/system/system.h"

#include <string.h>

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

bool report_write(Host *host, const char *opening)
{
    const Machine *machine = &host->machine;
    Report *report = &host->system.report;
    if (report->job.outcome_due)
        return false;
    snprintf(report->text, sizeof report->text, "%s", opening);
    add_line(report, "MODEL", host->system.health.board.model);
    for (const MenuRow *row = machine->menu.rows; row < machine->menu.rows + machine->menu.count;
         row++) {
        if (row->id == ROW_FACT)
            add_line(report, row->label, row->value);
    }
    for (int i = 0; i < machine->notices.count; i++)
        add_line(report, "MESSAGE", machine->notices.texts[i]);

    if (helpers_exist())
        return drive_task_start(&host->system, DRIVE_REPORT, report->text);
    archive_path(&host->archive, report->path, "heatlock-log.txt");
    return worker_post(&report->job, write_file, report);
}

void report_step(System *system)
{
    Report *report = &system->report;
    if (!job_take_outcome(&report->job))
        return;
    system->task.failed = report->error;
    snprintf(system->task.news, sizeof system->task.news, "%s %.120s",
             report->error ? "It cannot be written:" : "The report is",
             report->error ? storage_error_text(report->error) : report->path);
}
