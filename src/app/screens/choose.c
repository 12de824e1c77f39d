// The main menu, and the list of extra stages behind it.
#include "app/cabinet/credit.h"
#include "app/cabinet/lock.h"
#include "app/cabinet/visit.h"
#include "app/gameplay.h"
#include "app/ui/stage_menu.h"

// The modes are their own row ids, and these follow.
typedef enum {
    ROW_STAGES = MODE_COUNT,
    ROW_DIFFICULTY,
    ROW_HANGAR,
    ROW_SCORES,
    ROW_EDITOR,
    ROW_SERVICE,
    ROW_QUIT,
} Row;

enum {
    IDLE_SECONDS = 30,
    EMBLEM_ROOM = 24, // pixels
    REFUSAL_TICKS = SECONDS(2),
    HINT_HEIGHT = LINE_HEIGHT,
    LARGE_LIST_HEIGHT_MIN = 150, // in less, large titles would make the list scroll
};

static Rect list_area(const App *app)
{
    Rect body = ui_page_body(credit_page(app));
    body.height -= HINT_HEIGHT;
    return body;
}

// At home a broken stage is listed too, so that choosing it tells its author what is wrong.
static int stages_on_offer(const App *app)
{
    bool has_customers = app_setting(app, SETTING_KIOSK) || !app_setting(app, SETTING_FREE_PLAY);
    return has_customers ? app->stages.playable_count : app->stages.count;
}

static void add_modes(App *app, bool practice)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        if (!visit_offers(app, (int)mode) || modes[mode].practice != practice)
            continue;
        MenuRow *row = menu_add(&app->menu, (int)mode, "%s", modes[mode].title);
        row->hint = modes[mode].blurb;
        row->large = !practice && app->menu.area.height >= LARGE_LIST_HEIGHT_MIN;
        row->ink = INK_COLD;
    }
}

static void choose_describe(App *app)
{
    static const char *const levels[DIFFICULTY_COUNT] = {"EASY", "NORMAL", "HARD"};
    menu_begin(&app->menu, list_area(app));
    add_modes(app, false);
    menu_begin_columns(&app->menu);
    add_modes(app, true);
    if (stages_on_offer(app) && visit_offers(app, ENTRY_STAGES))
        menu_add(&app->menu, ROW_STAGES, "EXTRA STAGES")->hint = "Stages and waves from files.";
    if (app_setting(app, SETTING_FREE_PLAY) && visit_offers(app, ENTRY_DIFFICULTY)) {
        MenuRow *row = menu_add(&app->menu, ROW_DIFFICULTY, "%s", "");
        menu_set_value(row, "%s", levels[gameplay_difficulty(app)]);
        row->adjustable = true;
        row->hint = "Difficulty.";
    }
    if (visit_offers(app, ENTRY_HANGAR))
        menu_add(&app->menu, ROW_HANGAR, "HANGAR")->hint = "Hulls, medals and assists.";
    if (visit_offers(app, ENTRY_SCORES))
        menu_add(&app->menu, ROW_SCORES, "TOP TENS")->hint = "Scores, and their replays.";
    if (app_setting(app, SETTING_KIOSK))
        return;
    if (!lock_is_on(app))
        menu_add(&app->menu, ROW_EDITOR, "STAGE EDITOR")->hint = "Make Raid stages by mouse.";
    if (app_setting(app, SETTING_CHORDS))
        menu_add(&app->menu, ROW_SERVICE, "SETTINGS")->hint = "Controls, screen and sound.";
    menu_add(&app->menu, ROW_QUIT, "QUIT");
}

static void choose_enter(App *app)
{
    // A player back for another go finds the same game; the next customer starts at the top.
    bool returning = app->session.has_outcome || app->previous_part == PART_MENU;
    app->menu.cursor = returning ? app->choose.last_cursor : 0;
    app->choose.refusal_ticks = 0;
    choose_describe(app);
}

static bool can_pay(App *app)
{
    if (credit_covers(app, BUY_GAME))
        return true;
    ui_cue(SOUND_EMPTY);
    app->choose.refusal_ticks = REFUSAL_TICKS;
    return false;
}

static Route choose_mode(App *app, ModeId mode)
{
    if (!modes[mode].practice && !can_pay(app))
        return STAY;
    int player = app->controls.presser < modes[mode].players_max ? app->controls.presser : 0;
    return gameplay_play(
        app, (Rematch){mode, app->options.rules, gameplay_difficulty(app), 1 << player});
}

static Route choose_step(App *app)
{
    app->choose.refusal_ticks -= app->choose.refusal_ticks > 0;
    MenuEvent event = menu_step(&app->menu, &app->controls);
    if (event.action == MENU_ADJUSTED)
        app->choose.difficulty_shift =
            int_wrap(app->choose.difficulty_shift + event.direction, DIFFICULTY_COUNT);
    choose_describe(app);
    if (event.action == MENU_BACK)
        return GO(SCREEN_TITLE);
    if (event.action != MENU_CHOSEN)
        return STAY;

    app->choose.last_cursor = app->menu.cursor;
    switch (event.id) {
    case ROW_STAGES:
        return GO(SCREEN_STAGES);
    case ROW_HANGAR:
        return GO(SCREEN_HANGAR);
    case ROW_SCORES:
        return GO(SCREEN_SCORES);
    case ROW_EDITOR:
        return GO(SCREEN_EDITOR_OPEN);
    case ROW_SERVICE:
        return lock_guard(app, OWNER_OPENS_SERVICE);
    case ROW_QUIT:
        app->state = APP_QUIT;
        return STAY;
    default:
        return choose_mode(app, event.id);
    }
}

static Route choose_abandon(App *app)
{
    app->choose.last_cursor = app->choose.difficulty_shift = 0;
    return GO(SCREEN_TITLE);
}

// Something from each game on either side of its name. The chosen one's moves.
static void draw_emblems(const App *app)
{
    for (int i = 0; i < app->menu.count && app->menu.rows[i].id < MODE_COUNT; i++) {
        Rect row = menu_row_rect(&app->menu, i);
        int ticks = i == app->menu.cursor ? app->screen_ticks : 0;
        bool fits = ui_width(app->menu.rows[i].label, true) + 2 * EMBLEM_ROOM <= row.width;
        for (int side = 0; side < 2 && app->menu.rows[i].large && fits; side++) {
            Point at = {side ? row.x + row.width - 14 : row.x + 14, rect_centre(row).y};
            Angle heading = (Angle)(side * ANGLE_LEFT + ticks * DEGREES(4));
            ui_sprite(app->canvas, modes[app->menu.rows[i].id].emblem, at, heading, ticks / 5);
        }
    }
}

static void draw(const App *app)
{
    Rect body = ui_page(app->canvas, credit_page(app),
                        app->route.screen == SCREEN_CHOOSE ? "SELECT GAME" : "STAGES");
    menu_draw(&app->menu, app->canvas);
    if (app->route.screen == SCREEN_CHOOSE)
        draw_emblems(app);
    Rect foot = {body.x, body.y + body.height - HINT_HEIGHT + 1, body.width, LINE_HEIGHT};
    if (app->choose.refusal_ticks && !credit_covers(app, BUY_GAME))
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
    stage_menu_add(&app->menu, &app->stages, stages_on_offer(app), app->choose.stage_page);
    menu_add(&app->menu, MENU_BACK_ROW, "BACK");
}

static void stages_enter(App *app)
{
    app->choose.loading = false;
    app->choose.stage_page = 0;
    stages_describe(app);
}

// The credit is only taken once the stage has proved playable.
static Route play_when_loaded(App *app)
{
    const StageLoader *loader = &app->stage_loader;
    StageFetch fetch = stage_loader_poll(loader, &app->notices);
    app->choose.loading = fetch == STAGE_LOADING;
    if (fetch != STAGE_READY)
        return STAY;
    return gameplay_play(app, (Rematch){loader->mode, app->options.rules, gameplay_difficulty(app),
                                        1 << app->choose.loading_for, .own_stage = true});
}

static Route stages_step(App *app)
{
    ChooseState *state = &app->choose;
    state->refusal_ticks -= state->refusal_ticks > 0;
    MenuEvent event =
        stage_menu_step(&app->menu, &app->controls, stages_on_offer(app), &state->stage_page);
    stages_describe(app);
    if (event.action == MENU_BACK)
        return GO(SCREEN_CHOOSE);
    if (state->loading)
        return play_when_loaded(app);
    if (event.action == MENU_CHOSEN && can_pay(app)) {
        char path[STORAGE_PATH_MAX];
        stage_list_path(&app->stages, event.id, path);
        state->loading = stage_loader_fetch(&app->stage_loader, path, app->options.rules);
        state->loading_for = app->controls.presser;
    }
    return STAY;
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
