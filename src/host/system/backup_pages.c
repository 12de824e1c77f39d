// BACK UP, WRITE THE AUDIT, RESTORE and FACTORY RESET in the service menu, and RESTORE as a new
// card offers it.
#include "host/system/system.h"

enum {
    ROW_TO_STICK = FOUND_MAX, // the backups are their own row ids
    ROW_TO_CARD,
    ROW_LOOK_AGAIN,
    ROW_CONFIRM,
};

static bool is_audit(const Host *host)
{
    return host->machine.route.screen == SCREEN_WRITE_AUDIT;
}

static void describe_drives(Host *host)
{
    Menu *menu = system_begin_page(
        host, is_audit(host) ? "AUDIT" : "BACK UP", INK_TEXT,
        is_audit(host) ? "Writes the counters as a .csv file, for a spreadsheet."
                       : "Copies scores, medals, settings, prices, stages and replays.");
    menu_add_item(menu, ROW_TO_STICK, "TO A USB STICK", "Nothing on the stick is erased.");
    menu_add_item(menu, ROW_TO_CARD, "TO THIS CARD",
                  "Any computer can then copy it off the HEATLOCK drive.");
    menu_add(menu, MENU_BACK_ROW, "BACK");
}

static void enter_saving(Host *host)
{
    drive_task_clear_news(&host->system.task);
    machine_save_now(&host->machine);
}

static Route step_drives(Host *host)
{
    Machine *machine = &host->machine;
    MenuEvent event = menu_step(&machine->menu, &machine->controls);
    DriveTaskKind kind = is_audit(host) ? DRIVE_AUDIT : DRIVE_SAVE;
    if (event.action == MENU_CHOSEN)
        drive_task_start(&host->system, kind, event.id == ROW_TO_STICK ? "stick" : "card");
    return event.action == MENU_BACK ? GO(SCREEN_SERVICE) : STAY;
}

static void describe_reset(Host *host)
{
    Menu *menu =
        system_begin_page(host, "FACTORY RESET", INK_HOT,
                          "Empty the scores, medals, menu settings, credits and counters? A backup "
                          "goes to the card first.");
    menu_add_item(menu, MENU_BACK_ROW, "NO",
                  "Lifetime totals, stages and the card's settings file would stay.");
    menu_add_item(menu, ROW_CONFIRM, "YES, BACK UP AND RESET",
                  "If the backup fails, nothing is reset.");
}

static Route step_reset(Host *host)
{
    MenuEvent event = menu_step(&host->machine.menu, &host->machine.controls);
    if (event.action == MENU_CHOSEN)
        drive_task_start(&host->system, DRIVE_RESET, "");
    bool under_way = host->system.task.kind == DRIVE_RESET || host->system.backups.ticks_to_restart;
    return event.action == MENU_BACK && !under_way ? GO(SCREEN_SERVICE) : STAY;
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
    const Backups *backups = &host->system.backups;
    bool looking = backups->list_wanted || host->system.task.kind == DRIVE_LIST;
    Menu *menu = system_begin_page(
        host, is_offer(host) ? "BACKUP FOUND" : "RESTORE", INK_TEXT,
        is_offer(host) ? "This card is new. Choose a backup to bring back its scores and settings."
        : backups->found.count || looking ? "Choose a backup."
                                          : "No backup was found.");
    if (is_asking(backups)) {
        menu_write(
            &menu->lead, INK_HOT,
            "Restore %s, with its settings? What is here now is kept, and listed as Replaced.",
            backups->chosen.label);
        menu_add_answers(menu, ROW_CONFIRM, "YES, RESTORE IT");
        return;
    }
    for (int i = 0; i < backups->found.count; i++)
        menu_add_item(menu, i, backups->found.items[i].label,
                      "The higher its number, the newer it is.");
    if (is_offer(host)) {
        menu_add_item(menu, MENU_BACK_ROW, "NOT NOW", "RESTORE is in the service menu.");
        return;
    }
    menu_add_item(menu, ROW_LOOK_AGAIN, "LOOK AGAIN",
                  "A backup must be at the top of the stick or card, not in a folder.");
    menu_add(menu, MENU_BACK_ROW, "BACK");
}

static void ask_about(Host *host, Found backup)
{
    host->system.backups.chosen = backup;
    host->machine.menu = (Menu){0};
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
    MenuEvent event = menu_step(&host->machine.menu, &host->machine.controls);
    if (event.action == MENU_NOTHING || backups->ticks_to_restart)
        return STAY;
    if (is_asking(backups)) {
        if (event.action == MENU_CHOSEN)
            drive_task_start(&host->system, DRIVE_RESTORE, backups->chosen.id);
        ask_about(host, (Found){0});
    } else if (event.action == MENU_BACK) {
        return GO(is_offer(host) ? SCREEN_TITLE : SCREEN_SERVICE);
    } else if (host->system.task.kind) {
        return STAY;
    } else if (event.id == ROW_LOOK_AGAIN) {
        enter_restore(host);
    } else if (is_offer(host)) { // there is nothing to lose
        drive_task_start(&host->system, DRIVE_RESTORE, backups->found.items[event.id].id);
    } else {
        drive_task_clear_news(&host->system.task);
        ask_about(host, backups->found.items[event.id]);
    }
    return STAY;
}

const HostScreen drives_screen = {SYSTEM_IDLE_SECONDS, enter_saving, describe_drives, step_drives};
const HostScreen factory_reset_screen = {SYSTEM_IDLE_SECONDS, enter_saving, describe_reset,
                                         step_reset};
const HostScreen restore_screen = {SYSTEM_IDLE_SECONDS, enter_restore, describe_restore,
                                   step_restore};
