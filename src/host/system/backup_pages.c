// BACK UP, WRITE THE AUDIT, RESTORE and FACTORY RESET in the service menu, and RESTORE as a new
// card offers it.
#include "host/system/system.h"

enum {
    ROW_TO_STICK = FOUND_MAX, // the backups are their own row ids
    ROW_TO_CARD,
    ROW_LOOK_AGAIN,
    ROW_CONFIRM,
};

static void describe_drives(Host *host)
{
    Machine *machine = &host->machine;
    system_begin_rows(host);
    menu_set_hint(menu_add(&machine->menu, ROW_TO_STICK, "TO A USB STICK"),
                  "Nothing on the stick is erased.");
    menu_set_hint(menu_add(&machine->menu, ROW_TO_CARD, "TO THIS CARD"),
                  "Any computer can then copy it off the HEATLOCK drive.");
    menu_add(&machine->menu, MENU_BACK_ROW, "BACK");
}

static void enter_drives(Host *host)
{
    chore_clear_news(&host->system.chore);
    machine_save_now(&host->machine);
    describe_drives(host);
}

static Route step_drives(Host *host)
{
    Machine *machine = &host->machine;
    describe_drives(host);
    MenuEvent event = menu_step(&machine->menu, &machine->controls);
    ChoreKind kind = machine->route.screen == SCREEN_BACK_UP ? CHORE_SAVE : CHORE_AUDIT;
    if (event.action == MENU_CHOSEN)
        chore_start(&host->system, kind, event.id == ROW_TO_STICK ? "stick" : "card");
    return event.action == MENU_BACK ? GO(SCREEN_SERVICE) : STAY;
}

static void draw_back_up(const Host *host)
{
    system_draw_page(host, "BACK UP", INK_TEXT,
                     "Copies scores, medals, settings, prices, stages and replays.");
}

static void draw_audit(const Host *host)
{
    system_draw_page(host, "AUDIT", INK_TEXT,
                     "Writes the counters as a .csv file, for a spreadsheet.");
}

static void enter_reset(Host *host)
{
    Machine *machine = &host->machine;
    chore_clear_news(&host->system.chore);
    machine_save_now(machine);
    system_begin_rows(host);
    menu_set_hint(menu_add(&machine->menu, MENU_BACK_ROW, "NO"),
                  "Lifetime totals, stages and the card's settings file would stay.");
    menu_set_hint(menu_add(&machine->menu, ROW_CONFIRM, "YES, BACK UP AND RESET"),
                  "If the backup fails, nothing is reset.");
}

static Route step_reset(Host *host)
{
    MenuEvent event = menu_step(&host->machine.menu, &host->machine.controls);
    if (event.action == MENU_CHOSEN)
        chore_start(&host->system, CHORE_RESET, "");
    bool under_way =
        host->system.chore.kind == CHORE_RESET || host->system.backups.ticks_to_restart;
    return event.action == MENU_BACK && !under_way ? GO(SCREEN_SERVICE) : STAY;
}

static void draw_reset(const Host *host)
{
    system_draw_page(host, "FACTORY RESET", INK_HOT,
                     "Empty the scores, medals, menu settings, credits and counters? A backup "
                     "goes to the card first.");
}

static bool is_offer(const Host *host)
{
    return host->machine.route.screen == SCREEN_OFFER_BACKUP;
}

static bool is_asking(const Backups *backups)
{
    return backups->chosen.id[0] != '\0';
}

static void describe_restore(Host *host)
{
    Machine *machine = &host->machine;
    const Backups *backups = &host->system.backups;
    system_begin_rows(host);
    if (is_asking(backups)) {
        menu_add(&machine->menu, MENU_BACK_ROW, "NO");
        menu_add(&machine->menu, ROW_CONFIRM, "YES, RESTORE IT");
        return;
    }
    for (int i = 0; i < backups->found.count; i++)
        menu_set_hint(menu_add(&machine->menu, i, "%s", backups->found.items[i].label),
                      "The higher its number, the newer it is.");
    if (!is_offer(host))
        menu_set_hint(menu_add(&machine->menu, ROW_LOOK_AGAIN, "LOOK AGAIN"),
                      "A backup must be at the top of the stick or card, not in a folder.");
    if (is_offer(host))
        menu_set_hint(menu_add(&machine->menu, MENU_BACK_ROW, "NOT NOW"),
                      "RESTORE is in the service menu.");
    else
        menu_add(&machine->menu, MENU_BACK_ROW, "BACK");
}

static void ask_about(Host *host, Found backup)
{
    host->system.backups.chosen = backup;
    host->machine.menu = (Menu){0};
    describe_restore(host);
}

static void enter_restore(Host *host)
{
    host->system.backups.list_wanted = true;
    host->system.backups.found.count = 0;
    ask_about(host, (Found){0});
}

static Route step_restore(Host *host)
{
    Backups *backups = &host->system.backups;
    describe_restore(host);
    MenuEvent event = menu_step(&host->machine.menu, &host->machine.controls);
    if (event.action == MENU_NOTHING || backups->ticks_to_restart)
        return STAY;
    if (is_asking(backups)) {
        if (event.action == MENU_CHOSEN)
            chore_start(&host->system, CHORE_RESTORE, backups->chosen.id);
        ask_about(host, (Found){0});
    } else if (event.action == MENU_BACK) {
        return GO(is_offer(host) ? SCREEN_TITLE : SCREEN_SERVICE);
    } else if (host->system.chore.kind) {
        return STAY;
    } else if (event.id == ROW_LOOK_AGAIN) {
        enter_restore(host);
    } else if (is_offer(host)) { // there is nothing to lose
        chore_start(&host->system, CHORE_RESTORE, backups->found.items[event.id].id);
    } else {
        chore_clear_news(&host->system.chore);
        ask_about(host, backups->found.items[event.id]);
    }
    return STAY;
}

static void draw_restore(const Host *host)
{
    const Backups *backups = &host->system.backups;
    char question[SYSTEM_NEWS_MAX];
    snprintf(question, sizeof question,
             "Restore %s, with its settings? What is here now is kept, and listed as Replaced.",
             backups->chosen.label);
    bool looking = backups->list_wanted || host->system.chore.kind == CHORE_LIST;
    if (is_asking(backups))
        system_draw_page(host, "RESTORE", INK_HOT, question);
    else if (is_offer(host))
        system_draw_page(
            host, "BACKUP FOUND", INK_TEXT,
            "This card is new. Choose a backup to bring back its scores and settings.");
    else
        system_draw_page(host, "RESTORE", INK_TEXT,
                         backups->found.count || looking ? "Choose a backup."
                                                         : "No backup was found.");
}

const HostScreen back_up_screen = SYSTEM_SCREEN(enter_drives, step_drives, draw_back_up);
const HostScreen write_audit_screen = SYSTEM_SCREEN(enter_drives, step_drives, draw_audit);
const HostScreen factory_reset_screen = SYSTEM_SCREEN(enter_reset, step_reset, draw_reset);
const HostScreen restore_screen = SYSTEM_SCREEN(enter_restore, step_restore, draw_restore);

const HostScreen offer_backup_screen = {
    .idle_seconds = SYSTEM_IDLE_SECONDS,
    .enter = enter_restore,
    .step = step_restore,
    .draw = draw_restore,
};
