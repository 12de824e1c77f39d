// BACK UP and RESTORE in the service menu, and RESTORE as a new card offers it.
#include "app/system/system.h"

enum {
    ROW_TO_STICK = BACKUPS_MAX, // the backups are their own row ids
    ROW_TO_CARD,
    ROW_LOOK_AGAIN,
    ROW_CONFIRM,
    LEAD_HEIGHT = 4 * LINE_HEIGHT,
};

static void begin_rows(App *app)
{
    Rect area = system_rows_area(app);
    area.y += LEAD_HEIGHT;
    area.height -= LEAD_HEIGHT;
    menu_begin(&app->menu, area);
}

static void draw_page(const App *app, const char *title, Ink ink, const char *lead)
{
    Rect body = ui_page(app->canvas, app->page, title);
    ui_paragraph(app->canvas, (Rect){body.x, body.y + 3, body.width, LEAD_HEIGHT}, ink, lead);
    menu_draw(&app->menu, app->canvas);
    if (!chore_draw_news(&app->system.chore, app->canvas, system_text_area(app)))
        menu_draw_hint(&app->menu, app->canvas, system_text_area(app));
}

static void describe_back_up(App *app)
{
    begin_rows(app);
    menu_add(&app->menu, ROW_TO_STICK, "TO A USB STICK")->hint = "Nothing on the stick is erased.";
    menu_add(&app->menu, ROW_TO_CARD, "TO THIS CARD")->hint =
        "Any computer can then copy it off the HEATLOCK drive.";
    menu_add(&app->menu, MENU_BACK_ROW, "BACK");
}

static void enter_back_up(App *app)
{
    chore_clear_news(&app->system.chore);
    archive_save_now(&app->archive);
    describe_back_up(app);
}

static Route step_back_up(App *app)
{
    describe_back_up(app);
    MenuEvent event = menu_step(&app->menu, &app->controls);
    if (event.action == MENU_CHOSEN)
        chore_start(&app->system, CHORE_SAVE, event.id == ROW_TO_STICK ? "stick" : "card");
    return event.action == MENU_BACK ? GO(SCREEN_SERVICE) : STAY;
}

static void draw_back_up(const App *app)
{
    draw_page(app, "BACK UP", INK_TEXT, "Copies scores, medals, bindings, stages and replays.");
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
    begin_rows(app);
    if (is_asking(backups)) {
        menu_add(&app->menu, MENU_BACK_ROW, "NO");
        menu_add(&app->menu, ROW_CONFIRM, "YES, RESTORE IT");
        return;
    }
    for (int i = 0; i < backups->count; i++)
        menu_add(&app->menu, i, "%s", backups->found[i].label)->hint =
            "The higher its number, the newer it is.";
    if (!is_offer(app))
        menu_add(&app->menu, ROW_LOOK_AGAIN, "LOOK AGAIN")->hint =
            "A backup must be at the top of the stick or card, not in a folder.";
    if (is_offer(app))
        menu_add(&app->menu, MENU_BACK_ROW, "NOT NOW")->hint = "RESTORE is in the service menu.";
    else
        menu_add(&app->menu, MENU_BACK_ROW, "BACK");
}

static void ask_about(App *app, Backup backup)
{
    app->system.backups.chosen = backup;
    app->menu = (Menu){0};
    describe_restore(app);
}

static void enter_restore(App *app)
{
    app->system.backups.list_wanted = true;
    app->system.backups.count = 0;
    ask_about(app, (Backup){0});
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
        ask_about(app, (Backup){0});
    } else if (event.action == MENU_BACK) {
        return GO(is_offer(app) ? SCREEN_TITLE : SCREEN_SERVICE);
    } else if (app->system.chore.kind) {
        return STAY;
    } else if (event.id == ROW_LOOK_AGAIN) {
        enter_restore(app);
    } else if (is_offer(app)) { // there is nothing to lose
        chore_start(&app->system, CHORE_RESTORE, backups->found[event.id].id);
    } else {
        chore_clear_news(&app->system.chore);
        ask_about(app, backups->found[event.id]);
    }
    return STAY;
}

static void draw_restore(const App *app)
{
    const Backups *backups = &app->system.backups;
    char question[SYSTEM_NEWS_MAX];
    snprintf(question, sizeof question,
             "Restore %s? What is here now is kept, and listed as Replaced.",
             backups->chosen.label);
    bool looking = backups->list_wanted || app->system.chore.kind == CHORE_LIST;
    if (is_asking(backups))
        draw_page(app, "RESTORE", INK_HOT, question);
    else if (is_offer(app))
        draw_page(app, "BACKUP FOUND", INK_TEXT,
                  "This card is new. Choose a backup to bring its scores back.");
    else
        draw_page(app, "RESTORE", INK_TEXT,
                  backups->count || looking ? "Choose a backup." : "No backup was found.");
}

const Screen back_up_screen = {
    .name = "back_up",
    .part = PART_SERVICE,
    .behind = BEHIND_GRID,
    .shows_pointer = true,
    .idle_seconds = SYSTEM_IDLE_SECONDS,
    .enter = enter_back_up,
    .step = step_back_up,
    .draw = draw_back_up,
    .abandon = system_leave_page,
};

const Screen restore_screen = {
    .name = "restore",
    .part = PART_SERVICE,
    .behind = BEHIND_GRID,
    .shows_pointer = true,
    .idle_seconds = SYSTEM_IDLE_SECONDS,
    .enter = enter_restore,
    .step = step_restore,
    .draw = draw_restore,
    .abandon = system_leave_page,
};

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
