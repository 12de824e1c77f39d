// Work on the drives. `backup`, `files` and `report` in boards/image/root/usr/libexec do it.
#include "host/system/files.h"
#include "host/system/system.h"

#include <string.h>

enum {
    RESTART_TICKS = SECONDS(3) // to read that it worked
};

// NULL if that kind of task lists nothing.
static FoundList *list_of(System *system, DriveTaskKind kind)
{
    if (kind == DRIVE_LIST)
        return &system->backups.found;
    return kind == DRIVE_LIST_FILES ? &system->files.on_drives : NULL;
}

bool drive_task_start(System *system, DriveTaskKind kind, const char *argument)
{
    static const char *const commands[][2] = {
        [DRIVE_SAVE] = {"backup", "save"},        [DRIVE_LIST] = {"backup", "list"},
        [DRIVE_RESTORE] = {"backup", "restore"},  [DRIVE_RESET] = {"backup", "reset"},
        [DRIVE_REPORT] = {"report", "--asked"},   [DRIVE_AUDIT] = {"files", "audit"},
        [DRIVE_LIST_FILES] = {"files", "list"},   [DRIVE_TAKE] = {"files", "take"},
        [DRIVE_TO_STICK] = {"files", "to-stick"}, [DRIVE_TO_CARD] = {"files", "to-card"},
        [DRIVE_DELETE] = {"files", "delete"},
    };
    DriveTask *task = &system->task;
    if (task->kind || system->backups.ticks_to_restart ||
        !helper_start(&task->helper, commands[kind][0], commands[kind][1], argument))
        return false;
    task->kind = kind;
    task->failed = false;
    task->news[0] = '\0';
    if (list_of(system, kind))
        list_of(system, kind)->count = 0;
    return true;
}

// "found ID<tab>LABEL"
static void add_found(FoundList *list, const char *line)
{
    const char *id = helper_after(line, "found");
    const char *tab = id ? strrchr(id, '\t') : NULL;
    if (!list || !tab || list->count == FOUND_MAX)
        return;
    Found *found = &list->items[list->count++];
    snprintf(found->id, sizeof found->id, "%.*s", (int)(tab - id), id);
    snprintf(found->label, sizeof found->label, "%s", tab + 1);
}

static bool is_on_show(const Host *host)
{
    ScreenId screen = host->machine.route.screen;
    return screen == SCREEN_BACK_UP || screen == SCREEN_RESTORE || screen == SCREEN_OFFER_BACKUP ||
           screen == SCREEN_SYSTEM || screen == SCREEN_FILES || screen == SCREEN_WRITE_AUDIT ||
           screen == SCREEN_FACTORY_RESET || screen == SCREEN_SELF_TEST;
}

static void finish(Host *host)
{
    DriveTask *task = &host->system.task;
    if (!list_of(&host->system, task->kind) && !*task->news) {
        task->failed = true;
        snprintf(task->news, sizeof task->news, "That stopped before it was finished.");
    }
    if (task->failed && !is_on_show(host))
        notice_post(&host->machine.notices, "%s", task->news);
    if (!task->failed && (task->kind == DRIVE_RESTORE || task->kind == DRIVE_RESET))
        host->system.backups.ticks_to_restart = RESTART_TICKS;
    if (task->kind == DRIVE_TAKE)
        files_refresh(host);
    task->kind = DRIVE_NONE;
}

static void follow_task(Host *host)
{
    DriveTask *task = &host->system.task;
    for (const char *line; (line = helper_read(&task->helper));) {
        const char *done = helper_after(line, "done"), *failed = helper_after(line, "failed");
        if (done || failed)
            snprintf(task->news, sizeof task->news, "%s", done ? done : failed);
        task->failed |= failed != NULL;
        add_found(list_of(&host->system, task->kind), line);
    }
    if (task->kind && !helper_is_running(&task->helper))
        finish(host);
}

static bool is_new_machine(const Saved *saved)
{
    return audit_count(&saved->audit, COUNTER_STARTS, LIFETIME) == 0;
}

static void watch_for_backup(Host *host)
{
    Backups *backups = &host->system.backups;
    if (!backups->watched && is_new_machine(&host->machine.saved))
        helper_start(&backups->watcher, "backup", "watch", "");
    backups->watched = true;
    if (!helper_is_running(&backups->watcher))
        return;
    // Whoever starts a task has found the service menu, and needs no offer.
    bool wanted = is_new_machine(&host->machine.saved) && !host->system.task.kind;
    if (!wanted)
        helper_dismiss(&backups->watcher);
    for (const char *line; (line = helper_read(&backups->watcher));)
        backups->offer_due |= wanted && helper_after(line, "found");
}

void drive_task_step(Host *host)
{
    Backups *backups = &host->system.backups;
    follow_task(host);
    watch_for_backup(host);
    if (backups->list_wanted && !host->system.task.kind) {
        drive_task_start(&host->system, DRIVE_LIST, "");
        backups->list_wanted = false;
    }
    // The supervisor starts the game again, and the data is restored or reset in between.
    if (backups->ticks_to_restart && --backups->ticks_to_restart == 0)
        host->machine.state = MACHINE_QUIT;
}

void drive_task_clear_news(DriveTask *task)
{
    if (!task->kind)
        task->news[0] = '\0';
}
