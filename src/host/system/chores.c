// Work on the drives. `backup`, `files` and `report` in boards/image/root/usr/libexec do it.
#include "host/system/files.h"
#include "host/system/system.h"

#include <string.h>

enum {
    RESTART_TICKS = SECONDS(3) // to read that it worked
};

// NULL if that kind of chore lists nothing.
static FoundList *list_of(System *system, ChoreKind kind)
{
    if (kind == CHORE_LIST)
        return &system->backups.found;
    return kind == CHORE_LIST_FILES ? &system->files.on_drives : NULL;
}

bool chore_start(System *system, ChoreKind kind, const char *argument)
{
    static const char *const commands[][2] = {
        [CHORE_SAVE] = {"backup", "save"},        [CHORE_LIST] = {"backup", "list"},
        [CHORE_RESTORE] = {"backup", "restore"},  [CHORE_RESET] = {"backup", "reset"},
        [CHORE_REPORT] = {"report", "--asked"},   [CHORE_AUDIT] = {"files", "audit"},
        [CHORE_LIST_FILES] = {"files", "list"},   [CHORE_TAKE] = {"files", "take"},
        [CHORE_TO_STICK] = {"files", "to-stick"}, [CHORE_TO_CARD] = {"files", "to-card"},
        [CHORE_DELETE] = {"files", "delete"},
    };
    Chore *chore = &system->chore;
    if (chore->kind || system->backups.ticks_to_restart ||
        !helper_start(&chore->helper, commands[kind][0], commands[kind][1], argument))
        return false;
    chore->kind = kind;
    chore->failed = false;
    chore->news[0] = '\0';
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
           screen == SCREEN_FACTORY_RESET;
}

static void finish(Host *host)
{
    Chore *chore = &host->system.chore;
    if (!list_of(&host->system, chore->kind) && !*chore->news) {
        chore->failed = true;
        snprintf(chore->news, sizeof chore->news, "That stopped before it was finished.");
    }
    if (chore->failed && !is_on_show(host))
        notice_post(&host->machine.notices, "%s", chore->news);
    if (!chore->failed && (chore->kind == CHORE_RESTORE || chore->kind == CHORE_RESET))
        host->system.backups.ticks_to_restart = RESTART_TICKS;
    if (chore->kind == CHORE_TAKE)
        files_refresh(host);
    chore->kind = CHORE_NONE;
}

static void follow_chore(Host *host)
{
    Chore *chore = &host->system.chore;
    for (const char *line; (line = helper_read(&chore->helper));) {
        const char *done = helper_after(line, "done"), *failed = helper_after(line, "failed");
        if (done || failed)
            snprintf(chore->news, sizeof chore->news, "%s", done ? done : failed);
        chore->failed |= failed != NULL;
        add_found(list_of(&host->system, chore->kind), line);
    }
    if (chore->kind && !helper_is_running(&chore->helper))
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
    // Whoever starts a chore has found the service menu, and needs no offer.
    bool wanted = is_new_machine(&host->machine.saved) && !host->system.chore.kind;
    if (!wanted)
        helper_dismiss(&backups->watcher);
    for (const char *line; (line = helper_read(&backups->watcher));)
        backups->offer_due |= wanted && helper_after(line, "found");
}

void chores_step(Host *host)
{
    Backups *backups = &host->system.backups;
    follow_chore(host);
    watch_for_backup(host);
    if (backups->list_wanted && !host->system.chore.kind) {
        chore_start(&host->system, CHORE_LIST, "");
        backups->list_wanted = false;
    }
    // The supervisor starts the game again, and the data is restored or reset in between.
    if (backups->ticks_to_restart && --backups->ticks_to_restart == 0)
        host->machine.state = MACHINE_QUIT;
}

void chore_clear_news(Chore *chore)
{
    if (!chore->kind)
        chore->news[0] = '\0';
}

bool chore_draw_news(const Chore *chore, Canvas *canvas, Rect area)
{
    if (chore->kind == CHORE_LIST || chore->kind == CHORE_LIST_FILES)
        ui_paragraph(canvas, area, INK_TEXT, "Looking...");
    else if (chore->kind)
        ui_paragraph(canvas, area, INK_HOT, "Working. Leave the power on and the stick in.");
    else
        ui_paragraph(canvas, area, chore->failed ? INK_DANGER : INK_GOOD, chore->news);
    return chore->kind || *chore->news;
}
