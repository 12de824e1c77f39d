// DELETE A SCORE in the service menu: every top ten, and a question before an entry goes.
#include "app/app.h"

enum {
    ROW_TABLE = TABLE_PLACES, // the places are their own row ids
    QUESTION_HEIGHT = 5 * LINE_HEIGHT,
};

static void describe(App *app)
{
    Rect area = ui_page_body(app->page);
    if (app->route.rank) {
        menu_begin(&app->menu, (Rect){area.x, area.y + QUESTION_HEIGHT, area.width,
                                      area.height - QUESTION_HEIGHT});
        menu_add(&app->menu, MENU_BACK_ROW, "NO");
        menu_add(&app->menu, 0, "YES, DELETE IT");
        return;
    }
    menu_begin(&app->menu, area);
    MenuRow *heading = menu_add(&app->menu, ROW_TABLE, "%s", "");
    menu_set_value(heading,
                   top_ten_is_current(app->table.rules, app->table.mode) ? "%s" : "%s, RULES %d",
                   modes[app->table.mode].title, app->table.rules);
    heading->adjustable = true;
    for (int place = 0; place < TABLE_PLACES && app_score(app, place)->score; place++)
        menu_set_value(
            menu_add(&app->menu, place, "%2d %s", place + 1, app_score(app, place)->initials), "%u",
            app_score(app, place)->score);
    menu_add(&app->menu, MENU_BACK_ROW, "BACK");
}

// With a rank in its route, it asks about that entry.
static Route step(App *app)
{
    MenuEvent event = menu_step(&app->menu, &app->controls);
    if (event.action == MENU_ADJUSTED)
        app->table = saved_next_table(&app->saved, app->options.rules, app->table, event.direction);
    describe(app);
    if (event.action != MENU_CHOSEN && event.action != MENU_BACK)
        return STAY;
    if (!app->route.rank)
        return event.action == MENU_BACK ? GO(SCREEN_SERVICE)
                                         : (Route){SCREEN_DELETE_SCORE, .rank = event.id + 1};
    if (event.action == MENU_CHOSEN) {
        scores_delete(SAVED_TABLE(&app->saved, app->table), app->route.rank - 1);
        archive_save_now(&app->archive);
    }
    return GO(SCREEN_DELETE_SCORE);
}

static void draw(const App *app)
{
    Rect body = ui_page(app->canvas, app->page, "DELETE A SCORE");
    menu_draw(&app->menu, app->canvas);
    if (!app->route.rank)
        return;
    const ScoreEntry *entry = app_score(app, app->route.rank - 1);
    char question[MENU_TEXT_MAX];
    snprintf(question, sizeof question, "Delete %s's %u at %s, and its replay?", entry->initials,
             entry->score, modes[app->table.mode].title);
    ui_paragraph(app->canvas, rect_inset(body, LINE_HEIGHT), INK_HOT, question);
}

static Route abandon(App *app)
{
    (void)app;
    return GO(SCREEN_SERVICE);
}

const Screen delete_score_screen = {
    .name = "delete_score",
    .part = PART_SERVICE,
    .behind = BEHIND_GRID,
    .shows_pointer = true,
    .idle_seconds = 120,
    .enter = describe,
    .step = step,
    .draw = draw,
    .abandon = abandon,
};
