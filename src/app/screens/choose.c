// The main menu, and the list of extra stages behind it.
#include "app/credit.h"
#include "app/data/stage_shelf.h"
#include "app/screens/screen.h"

#include <string.h>

// The contests are their own row ids, and these follow.
typedef enum {
    ROW_STAGES = COUNT_OF(contests),
    ROW_DIFFICULTY,
    ROW_SCORES,
    ROW_EDITOR,
    ROW_SERVICE,
    ROW_QUIT,
} Row;

enum {
    IDLE_SECONDS = 30,
    REFUSAL_TICKS = SECONDS(2),
    HINT_HEIGHT = LINE_HEIGHT - 1, // just leaves room for every row
};

static int last_cursor, refusal_ticks;
static int difficulty_shift; // the player's, from the owner's setting
static bool loading;
static int loading_for; // player

static Difficulty difficulty(const App *app)
{
    int shift = app_setting(app, SETTING_FREE_PLAY) ? difficulty_shift : 0;
    return int_wrap(app_setting(app, SETTING_DIFFICULTY) + shift, DIFFICULTY_COUNT);
}

static Rect list_area(const App *app)
{
    Rect body = ui_page_body(credit_page(app));
    body.height -= HINT_HEIGHT;
    return body;
}

static void choose_describe(App *app)
{
    static const char *const levels[DIFFICULTY_COUNT] = {"EASY", "NORMAL", "HARD"};
    menu_begin(&app->menu, list_area(app));
    for (int i = 0; i < COUNT_OF(contests); i++) {
        MenuRow *row = menu_add(&app->menu, i, "%s", contests[i].title);
        row->hint = contests[i].blurb;
        row->large = true;
        row->ink = INK_COLD;
    }
    if (stage_shelf_count())
        menu_add(&app->menu, ROW_STAGES, "EXTRA STAGES")->hint = "Raid stages from files.";
    if (app_setting(app, SETTING_FREE_PLAY)) {
        MenuRow *row = menu_add(&app->menu, ROW_DIFFICULTY, "%s", "");
        menu_set_value(row, "%s", levels[difficulty(app)]);
        row->adjustable = true;
        row->hint = "Difficulty.";
    }
    menu_add(&app->menu, ROW_SCORES, "TOP TENS")->hint = "Scores, and the games behind them.";
    if (app_setting(app, SETTING_KIOSK))
        return;
    menu_add(&app->menu, ROW_EDITOR, "STAGE EDITOR")->hint = "Make Raid stages, with a mouse.";
    if (app_setting(app, SETTING_CHORDS))
        menu_add(&app->menu, ROW_SERVICE, "SETTINGS")->hint = "Controls, screen and sound.";
    menu_add(&app->menu, ROW_QUIT, "QUIT");
}

static void choose_enter(App *app)
{
    // A player back for another go finds the same game; the next customer starts at the top.
    bool returning = app->session.has_outcome || screens[app->previous_screen]->part == PART_MENU;
    app->menu.cursor = returning ? last_cursor : 0;
    refusal_ticks = 0;
    choose_describe(app);
}

static bool can_pay(const App *app)
{
    if (credit_available(app))
        return true;
    ui_cue(SOUND_EMPTY);
    refusal_ticks = REFUSAL_TICKS;
    return false;
}

static void begin(App *app, int player)
{
    ui_cue(SOUND_START);
    session_play(app, 1 << player);
    app_go(app, SCREEN_PLAY);
}

static void choose_contest(App *app, TableId contest)
{
    // The Range has no score and no end, so it is free; and its one dot is player 1's.
    bool range = contest == NO_TABLE;
    if (!range && !(can_pay(app) && credit_pay(app, BOOK_STARTS)))
        return;
    session_prepare(app, contest, difficulty(app));
    begin(app, range ? 0 : app->controls.presser);
}

static void choose_step(App *app)
{
    refusal_ticks -= refusal_ticks > 0;
    MenuEvent event = menu_step(&app->menu, &app->controls);
    if (event.action == MENU_ADJUSTED)
        difficulty_shift = int_wrap(difficulty_shift + event.direction, DIFFICULTY_COUNT);
    choose_describe(app);
    if (event.action == MENU_BACK)
        app_go(app, SCREEN_TITLE);
    if (event.action != MENU_CHOSEN)
        return;

    last_cursor = app->menu.cursor;
    if (event.id < COUNT_OF(contests))
        choose_contest(app, event.id);
    else if (event.id == ROW_QUIT)
        app->state = APP_QUIT;
    else if (event.id == ROW_EDITOR)
        app_go(app, SCREEN_EDITOR_OPEN);
    else if (event.id == ROW_SERVICE)
        service_open(app);
    else
        app_go(app, event.id == ROW_STAGES ? SCREEN_STAGES : SCREEN_SCORES);
}

static void choose_abandon(App *app)
{
    last_cursor = difficulty_shift = 0;
    app_go(app, SCREEN_TITLE);
}

// Something from each game on either side of its name. The chosen one's moves.
static void draw_emblems(const App *app)
{
    static const SpriteId emblems[COUNT_OF(contests)] = {
        [TABLE_ROCKS] = SPRITE_ROCK_MAGMA_SMALL, [TABLE_RAID] = SPRITE_RAID_ZIGZAG,
        [TABLE_ENDLESS] = SPRITE_RAID_DRONE,     [TABLE_EVADE] = SPRITE_SPARK_P1,
        [NO_TABLE] = SPRITE_SEEKER_DIRECT,
    };
    for (int i = 0; i < COUNT_OF(emblems); i++) {
        Rect row = menu_row_rect(&app->menu, i);
        int ticks = i == app->menu.cursor ? app->screen_ticks : 0;
        for (int side = 0; side < 2 && !rect_is_empty(row); side++) {
            Point at = {side ? row.x + row.width - 14 : row.x + 14, rect_centre(row).y};
            Angle heading = (Angle)(side * ANGLE_LEFT + ticks * DEGREES(4));
            ui_sprite(app->canvas, emblems[i], at, heading, ticks / 5);
        }
    }
}

static void draw(const App *app)
{
    Rect body = ui_page(app->canvas, credit_page(app),
                        app->screen == SCREEN_CHOOSE ? "SELECT GAME" : "STAGES");
    menu_draw(&app->menu, app->canvas);
    if (app->screen == SCREEN_CHOOSE)
        draw_emblems(app);
    Rect foot = {body.x, body.y + body.height - HINT_HEIGHT + 1, body.width, LINE_HEIGHT};
    if (refusal_ticks && !credit_available(app))
        ui_paragraph(app->canvas, foot, INK_DANGER, "INSERT COIN");
    else
        menu_draw_hint(&app->menu, app->canvas, foot);
}

const Screen choose_screen = {
    .name = "choose",
    .part = PART_MENU,
    .behind = BEHIND_SCENERY,
    .shows_pointer = true,
    .shows_credit = true,
    .idle_seconds = IDLE_SECONDS,
    .enter = choose_enter,
    .step = choose_step,
    .draw = draw,
    .abandon = choose_abandon,
};

static void stages_describe(App *app)
{
    menu_begin(&app->menu, list_area(app));
    for (int i = 0; i < stage_shelf_count(); i++) {
        const char *name = stage_shelf_name(i);
        menu_add(&app->menu, i, "%.*s", (int)(strlen(name) - strlen(STAGE_SUFFIX)), name);
    }
    menu_add(&app->menu, MENU_BACK_ROW, "BACK");
}

static void stages_enter(App *app)
{
    loading = false;
    stages_describe(app);
}

// The credit is only taken once the stage has proved playable.
static void take_delivery(App *app)
{
    StageFetch fetch = stage_shelf_fetched();
    loading = fetch == STAGE_LOADING;
    if (fetch != STAGE_READY || !credit_pay(app, BOOK_STARTS))
        return;
    session_prepare(app, TABLE_RAID, difficulty(app));
    session_use_fetched_stage(app);
    begin(app, loading_for);
}

static void stages_step(App *app)
{
    refusal_ticks -= refusal_ticks > 0;
    stages_describe(app);
    MenuEvent event = menu_step(&app->menu, &app->controls);
    if (event.action == MENU_BACK) {
        app_go(app, SCREEN_CHOOSE);
    } else if (loading) {
        take_delivery(app);
    } else if (event.action == MENU_CHOSEN && can_pay(app)) {
        char path[STORAGE_PATH_MAX];
        stage_shelf_path(event.id, path);
        loading = stage_shelf_fetch(path);
        loading_for = app->controls.presser;
    }
}

const Screen stages_screen = {
    .name = "stages",
    .part = PART_MENU,
    .behind = BEHIND_SCENERY,
    .shows_pointer = true,
    .shows_credit = true,
    .idle_seconds = IDLE_SECONDS,
    .enter = stages_enter,
    .step = stages_step,
    .draw = draw,
};
