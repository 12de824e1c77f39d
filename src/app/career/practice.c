// Practice: any game, from any wave, stage or boss that has been reached. It has no top ten.
#include "app/cabinet/credit.h"
#include "app/cabinet/visit.h"
#include "app/career/career.h"
#include "app/gameplay.h"

typedef enum {
    ROW_GAME,
    ROW_STOP,
    ROW_START,
} Row;

// A stop is twice its wave, and one more for that wave's boss.
enum {
    FIRST_STOP = 2,
    STOP_COUNT = 2 * (PRACTICE_WAVES_MAX + 1),
};

static bool can_be_practised(const App *app, ModeId mode)
{
    return modes[mode].ranked && !modes[mode].variant_of && visit_offers(app, (int)mode);
}

bool practice_is_offered(const App *app)
{
    bool has_game = false;
    for (ModeId mode = 0; mode < MODE_COUNT; mode++)
        has_game |= can_be_practised(app, mode);
    return has_game && visit_offers(app, ENTRY_PRACTICE);
}

static bool is_reached(const App *app, int stop)
{
    const Reach *reach = &app->saved.progress.reach[app->practice.mode];
    if (stop % 2)
        return reach->bosses >> stop / 2 & 1;
    return stop >= FIRST_STOP && stop / 2 <= int_max(reach->wave, 1);
}

static void step_stop(App *app, int direction)
{
    int *stop = &app->practice.stop;
    do
        *stop = int_wrap(*stop + direction, STOP_COUNT);
    while (!is_reached(app, *stop));
}

// Offers the furthest stop, which is the one most in need of practice.
static void step_game(App *app, int direction)
{
    PracticeState *state = &app->practice;
    do
        state->mode = (ModeId)int_wrap((int)state->mode + direction, MODE_COUNT);
    while (!can_be_practised(app, state->mode));
    state->stop = 0;
    step_stop(app, -1);
}

static Rect panel(const App *app)
{
    Rect page = credit_page(app);
    return (Rect){page.x, rect_centre(page).y - 64, page.width, 128};
}

static void describe(App *app)
{
    const PracticeState *state = &app->practice;
    Rect body = ui_page_body(panel(app));
    body.height -= 2 * LINE_HEIGHT;
    menu_begin(&app->menu, body);
    MenuRow *row = menu_add(&app->menu, ROW_GAME, "GAME");
    menu_set_value(row, "%s", modes[state->mode].title);
    row->adjustable = true;
    row = menu_add(&app->menu, ROW_STOP, "FROM");
    menu_set_value(row, "%s %d%s", modes[state->mode].wave_word, state->stop / 2,
                   state->stop % 2 ? " BOSS" : "");
    row->adjustable = true;
    row->hint = "Get further in a game to open more.";
    menu_add(&app->menu, ROW_START, credit_covers(app, BUY_GAME) ? "START" : "INSERT COIN")->hint =
        "Practice earns no medals and has no top ten.";
    menu_add(&app->menu, MENU_BACK_ROW, "BACK");
}

static void enter(App *app)
{
    // The game last played, or the next that can be practised.
    app->practice.mode = (ModeId)int_wrap((int)app->career.last.mode - 1, MODE_COUNT);
    step_game(app, 1);
    describe(app);
}

static Route step(App *app)
{
    MenuEvent event = menu_step(&app->menu, &app->controls);
    if (event.action == MENU_ADJUSTED)
        (event.id == ROW_GAME ? step_game : step_stop)(app, event.direction);
    describe(app);
    if (event.action != MENU_CHOSEN)
        return event.action == MENU_BACK ? GO(SCREEN_HANGAR) : STAY;
    const PracticeState *state = &app->practice;
    return gameplay_play(app,
                         (Rematch){state->mode, RULES_VERSION, gameplay_difficulty(app),
                                   1 << app->controls.presser, state->stop / 2, state->stop % 2});
}

static void draw(const App *app)
{
    Rect body = ui_page(app->canvas, panel(app), "PRACTICE");
    menu_draw(&app->menu, app->canvas);
    menu_draw_hint(
        &app->menu, app->canvas,
        (Rect){body.x, body.y + body.height - 2 * LINE_HEIGHT, body.width, 2 * LINE_HEIGHT});
}

const Screen practice_screen = {
    .name = "practice",
    .part = PART_MENU,
    .behind = BEHIND_SCENERY,
    .shows_pointer = true,
    .shows_credit = true,
    .idle_seconds = 30,
    .enter = enter,
    .step = step,
    .draw = draw,
};
