// BACK UP, WRITE THE AUDIT, RESTORE and FACTORY RESET in the service menu, and RESTORE as a new
// card offers it.
#include "app/system/system.h"

enum {
    ROW_TO_STICK = FOUND_MAX, // the backups are their own row ids
    ROW_TO_CARD,
    ROW_LOOK_AGAIN,
    ROW_CONFIRM,
};

static void describe_drives(App *app)
{
    system_begin_rows(app);
    menu_add(&app->menu, ROW_TO_STICK, "TO A USB STICK")->hint = "Nothing on the stick is erased.";
    menu_add(&app->menu, ROW_TO_CARD, "TO THIS CARD")->hint =
        "Any computer can then copy it off the HEATLOCK drive.";
    menu_add(&app->menu, MENU_BACK_ROW, "BACK");
}

static void enter_drives(App *app)
{
    chore_clear_news(&app->system.chore);
    archive_save_now(&app->archive);
    describe_drives(app);
}

static Route step_drives(App *app)
{
    describe_drives(app);
    MenuEvent event = menu_step(&app->menu, &app->controls);
    ChoreKind kind = app->route.screen == SCREEN_BACK_UP ? CHORE_SAVE : CHORE_AUDIT;
    if (event.action == MENU_CHOSEN)
        chore_start(&app->system, kind, event.id == ROW_TO_STICK ? "stick" : "card");
    return event.action == MENU_BACK ? GO(SCREEN_SERVICE) : STAY;
}

static void draw_back_up(const App *app)
{
    system_draw_page(app, "BACK UP", INK_TEXT,
                     "Copies scores, medals, settings, prices, stages and replays.");
}

static void draw_audit(const App *app)
{
    system_draw_page(app, "AUDIT", INK_TEXT,
                     "Writes the counters as a .csv file, for a spreadsheet.");
}

static void enter_reset(App *app)
{
    chore_clear_news(&app->system.chore);
    archive_save_now(&app->archive);
    system_begin_rows(app);
    menu_add(&app->menu, MENU_BACK_ROW, "NO")->hint =
        "Lifetime totals, stages and the card's settings file would stay.";
    menu_add(&app->menu, ROW_CONFIRM, "YES, BACK UP AND RESET")->hint =
        "If the backup fails, nothing is reset.";
}

static Route step_reset(App *app)
{
    MenuEvent event = menu_step(&app->menu, &app->controls);
    if (event.action == MENU_CHOSEN)
        chore_start(&app->system, CHORE_RESET, "");
    bool under_way = app->system.chore.kind == CHORE_RESET || app->system.backups.ticks_to_restart;
    return event.action == MENU_BACK && !under_way ? GO(SCREEN_SERVICE) : STAY;
}

static void draw_reset(const App *app)
{
    system_draw_page(app, "FACTORY RESET", INK_HOT,
                     "Empty the scores, medals, menu settings, credits and counters? A backup "
                     "goes to the card first.");
}

static bool is_offer(const App *app)
{
    return app->route.screen == SCREEN_OFFER_BACKUP;
}

static bool is_asking(const Backups *backups)
{
    return backups->chosen.id[0] != '\0';
}

static void describe_restore(App *app)
{
    const Backups *backups = &app->system.backups;
    system_begin_rows(app);
    if (is_asking(backups)) {
        menu_add(&app->menu, MENU_BACK_ROW, "NO");
        menu_add(&app->menu, ROW_CONFIRM, "YES, RESTORE IT");
        return;
    }
    for (int i = 0; i < backups->found.count; i++)
        menu_add(&app->menu, i, "%s", backups->found.items[i].label)->hint =
            "The higher its number, the newer it is.";
    if (!is_offer(app))
        menu_add(&app->menu, ROW_LOOK_AGAIN, "LOOK AGAIN")->hint =
            "A backup must be at the top of the stick or card, not in a folder.";
    if (is_offer(app))
        menu_add(&app->menu, MENU_BACK_ROW, "NOT NOW")->hint = "RESTORE is in the service menu.";
    else
        menu_add(&app->menu, MENU_BACK_ROW, "BACK");
}

static void ask_about(App *app, Found backup)
{
    app->system.backups.chosen = backup;
    app->menu = (Menu){0};
    describe_restore(app);
}

static void enter_restore(App *app)
{
    app->system.backups.list_wanted = true;
    app->system.backups.found.count = 0;
    ask_about(app, (Found){0});
}

static Route step_restore(App *app)
{
    Backups *backups = &app->system.backups;
    describe_restore(app);
    MenuEvent event = menu_step(&app->menu, &app->controls);
    if (event.action == MENU_NOTHING || backups->ticks_to_restart)
        return STAY;
    if (is_asking(backups)) {
        if (event.action == MENU_CHOSEN)
            chore_start(&app->system, CHORE_RESTORE, backups->chosen.id);
        ask_about(app, (Found){0});
    } else if (event.action == MENU_BACK) {
        return GO(is_offer(app) ? SCREEN_TITLE : SCREEN_SERVICE);
    } else if (app->system.chore.kind) {
        return STAY;
    } else if (event.id == ROW_LOOK_AGAIN) {
        enter_restore(app);
    } else if (is_offer(app)) { // there is nothing to lose
        chore_start(&app->system, CHORE_RESTORE, backups->found.items[event.id].id);
    } else {
        chore_clear_news(&app->system.chore);
        ask_about(app, backups->found.items[event.id]);
    }
    return STAY;
}

static void draw_restore(const App *app)
{
    const Backups *backups = &app->system.backups;
    char question[SYSTEM_NEWS_MAX];
    snprintf(question, sizeof question,
             "Restore %s, with its settings? What is here now is kept, and listed as Replaced.",
             backups->chosen.label);
    bool looking = backups->list_wanted || app->system.chore.kind == CHORE_LIST;
    if (is_asking(backups))
        system_draw_page(app, "RESTORE", INK_HOT, question);
    else if (is_offer(app))
        system_draw_page(
            app, "BACKUP FOUND", INK_TEXT,
            "This card is new. Choose a backup to bring back its scores and settings.");
    else
        system_draw_page(app, "RESTORE", INK_TEXT,
                         backups->found.count || looking ? "Choose a backup."
                                                         : "No backup was found.");
}

const Screen back_up_screen = SYSTEM_SCREEN("back_up", enter_drives, step_drives, draw_back_up);
const Screen write_audit_screen =
    SYSTEM_SCREEN("write_audit", enter_drives, step_drives, draw_audit);
const Screen factory_reset_screen =
    SYSTEM_SCREEN("factory_reset", enter_reset, step_reset, draw_reset);
const Screen restore_screen = SYSTEM_SCREEN("restore", enter_restore, step_restore, draw_restore);

const Screen offer_backup_screen = {
    .name = "offer_backup",
    .part = PART_MENU,
    .behind = BEHIND_GRID,
    .shows_pointer = true,
    .idle_seconds = SYSTEM_IDLE_SECONDS,
    .enter = enter_restore,
    .step = step_restore,
    .draw = draw_restore,
};
