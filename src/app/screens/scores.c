// The top tens: one on show in the attract mode, and all of them to browse from the menu.
#include "app/cabinet/credit.h"
#include "app/cabinet/visit.h"

enum {
    ON_SHOW_TICKS = SECONDS(7),
    ROW_REVEAL_TICKS = 4,
    ROW_TABLE = TABLE_PLACES, // the places are their own row ids
};

// How it was played, and how far it got if there is room to say.
static void describe_game(const App *app, MenuRow *row, const ScoreEntry *entry)
{
    static const char *const levels[DIFFICULTY_COUNT] = {"EASY ", "", "HARD "};
    char marks[sizeof "A S HARD "];
    int length =
        snprintf(marks, sizeof marks, "%s%s%s", entry->assists & ASSIST_AUTO_FIRE ? "A " : "",
                 entry->assists & ASSIST_SLOW ? "S " : "", levels[entry->difficulty]);
    menu_set_value(row, "%s%s %2u", marks, modes[app->table.mode].wave_word, entry->wave);
    if (!menu_row_fits(&app->menu, row))
        menu_set_value(row, "%.*s", int_max(length - 1, 0), marks);
}

static void add_place(App *app, int place, bool browsing)
{
    static const Ink podium[] = {INK_GOLD, INK_TEXT, INK_HOT};
    const ScoreEntry *entry = app_score(app, place);
    bool on_podium = place < COUNT_OF(podium);
    MenuRow *row = menu_add(&app->menu, place, "%2d %s %9u", place + 1,
                            entry->score ? entry->initials : "...", entry->score);
    bool has_room = !entry->assists && app->page.width >= PAGE_SIZE_PIXELS;
    row->large = on_podium && !browsing && has_room;
    row->dense = true;
    row->ink = !entry->score ? INK_FAINT : on_podium ? podium[place] : INK_DIM;
    row->hint = score_has_replay(entry) ? "WATCH THIS GAME" : NULL;
    if (row->large)
        return;
    if (entry->score)
        describe_game(app, row, entry);
    else
        menu_set_value(row, "-");
}

static void describe(App *app, bool browsing)
{
    Rect body = ui_page_body(credit_page(app));
    body.height -= LINE_HEIGHT;
    menu_begin(&app->menu, body);
    MenuRow *heading = menu_add(&app->menu, ROW_TABLE, "%s", "");
    menu_set_value(heading, "%s", modes[app->table.mode].title);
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
    char title[MENU_TEXT_MAX] = "TOP TEN";
    bool current = top_ten_is_current(app->table.rules, app->table.mode);
    if (!current)
        snprintf(title, sizeof title, "RULES %d TOP TEN", app->table.rules);
    else if (app->saved.tournament)
        snprintf(title, sizeof title, "TOURNAMENT");
    Rect body = ui_page(app->canvas, credit_page(app), title);
    menu_draw(&app->menu, app->canvas);
    Rect foot = {body.x, body.y + body.height - LINE_HEIGHT, body.width, LINE_HEIGHT};
    const Menu *menu = &app->menu;
    int par = current ? modes[app->table.mode].par : 0;
    if (app->route.screen == SCREEN_SCORES && menu->rows[menu->cursor].hint)
        ui_text(app->canvas, (Point){rect_centre(foot).x, foot.y}, ALIGN_CENTRE, INK_DIM, "%s: %s",
                control_name(app, app->controls.presser, ACTION_FIRE),
                menu->rows[menu->cursor].hint);
    else if (par > 0)
        ui_text(app->canvas, (Point){rect_centre(foot).x, foot.y + 2}, ALIGN_CENTRE, INK_COLD,
                "PAR TO BEAT: %d", par);
}

static void top_ten_enter(App *app)
{
    app->menu.cursor = app->route.rank ? app->route.rank : MENU_ROWS_MAX;
    describe(app, false);
}

static Route top_ten_step(App *app)
{
    describe(app, false);
    app->menu.ticks = app->screen_ticks;
    if (app->screen_ticks < ON_SHOW_TICKS && modes[app->table.mode].ranked)
        return STAY;
    app->table = visit_next_table(app, app->table, 1);
    return GO(SCREEN_TITLE);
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
    app->menu.cursor = app->route.rank;
    describe(app, true);
}

static Route scores_step(App *app)
{
    MenuEvent event = menu_step(&app->menu, &app->controls);
    // Left and right turn the page from any row.
    int turn = event.action == MENU_ADJUSTED ? event.direction : app->controls.across;
    if (turn)
        app->table = visit_next_table(app, app->table, turn);
    describe(app, true);
    if (event.action == MENU_BACK)
        return GO(SCREEN_CHOOSE);
    if (event.action == MENU_CHOSEN && score_has_replay(app_score(app, event.id)))
        return (Route){SCREEN_WATCH, .rank = event.id + 1};
    return STAY;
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
