// The top tens: one on show in the attract mode, and all of them to browse from the menu.
#include "app/credit.h"
#include "app/screens/screen.h"

enum {
    ON_SHOW_TICKS = SECONDS(7),
    ROW_REVEAL_TICKS = 4,
    ROW_TABLE = TABLE_PLACES, // the places are their own row ids
};

static void add_place(App *app, int place, bool browsing)
{
    static const char *const levels[DIFFICULTY_COUNT] = {"EASY", "", "HARD"};
    static const Ink podium[] = {INK_GOLD, INK_TEXT, INK_HOT};
    const ScoreEntry *entry = &app->saved.tables[app->table].places[place];
    bool on_podium = place < COUNT_OF(podium);
    MenuRow *row = menu_add(&app->menu, place, "%2d %s %9u", place + 1,
                            entry->score ? entry->initials : "...", entry->score);
    row->large = on_podium && !browsing;
    row->ink = !entry->score ? INK_FAINT : on_podium ? podium[place] : INK_DIM;
    row->hint = score_has_replay(entry) ? "FIRE: WATCH THIS GAME" : NULL;
    if (row->large)
        return;
    if (entry->score)
        menu_set_value(row, "%4s %s %2u", levels[entry->difficulty],
                       modes[contests[app->table].game].wave_word, entry->wave);
    else
        menu_set_value(row, "-");
}

static void describe(App *app, bool browsing)
{
    Rect body = ui_page_body(credit_page(app));
    menu_begin(&app->menu, body);
    MenuRow *heading = menu_add(&app->menu, ROW_TABLE, "%s", "");
    menu_set_value(heading, "%s", contests[app->table].title);
    heading->adjustable = browsing;
    heading->large = true;
    heading->ink = INK_COLD;

    int shown = browsing ? TABLE_PLACES : app->screen_ticks / ROW_REVEAL_TICKS;
    for (int place = 0; place < int_min(shown, TABLE_PLACES); place++)
        add_place(app, place, browsing);
    if (browsing)
        menu_add(&app->menu, MENU_BACK_ROW, "BACK");
}

static void draw(const App *app)
{
    Rect body = ui_page(app->canvas, credit_page(app), "TOP TEN");
    menu_draw(&app->menu, app->canvas);
    Rect foot = {body.x, body.y + body.height - LINE_HEIGHT, body.width, LINE_HEIGHT};
    if (app->screen == SCREEN_SCORES)
        menu_draw_hint(&app->menu, app->canvas, foot);
}

static void top_ten_enter(App *app)
{
    app->menu.cursor = app->place + 1;
    describe(app, false);
}

static void top_ten_step(App *app)
{
    describe(app, false);
    app->menu.ticks = app->screen_ticks;
    if (app->screen_ticks < ON_SHOW_TICKS)
        return;
    app->table = (app->table + 1) % TABLE_COUNT;
    app_go(app, SCREEN_TITLE);
}

const Screen top_ten_screen = {
    .name = "top_ten",
    .part = PART_ATTRACT,
    .behind = BEHIND_SCENERY,
    .shows_credit = true,
    .enter = top_ten_enter,
    .step = top_ten_step,
    .draw = draw,
};

static void scores_enter(App *app)
{
    app->menu.cursor = app->previous_screen == SCREEN_WATCH ? app->place + 1 : 0;
    describe(app, true);
}

static void scores_step(App *app)
{
    MenuEvent event = menu_step(&app->menu, &app->controls);
    // Left and right turn the page from any row.
    int turn = event.action == MENU_ADJUSTED ? event.direction : app->controls.across;
    app->table = int_wrap((int)app->table + turn, TABLE_COUNT);
    describe(app, true);
    if (event.action == MENU_BACK)
        app_go(app, SCREEN_CHOOSE);
    else if (event.action == MENU_CHOSEN &&
             score_has_replay(&app->saved.tables[app->table].places[event.id]))
        watch_entry(app, event.id);
}

const Screen scores_screen = {
    .name = "scores",
    .part = PART_MENU,
    .behind = BEHIND_SCENERY,
    .shows_pointer = true,
    .shows_credit = true,
    .idle_seconds = 30,
    .enter = scores_enter,
    .step = scores_step,
    .draw = draw,
};
