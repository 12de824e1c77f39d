#include "app/machine.h"

#include "app/cabinet/credit.h"
#include "app/cabinet/feedback.h"
#include "app/cabinet/hotkeys.h"
#include "app/cabinet/lock.h"
#include "app/cabinet/visit.h"
#include "app/gameplay.h"
#include "app/screens/welcome.h"
#include "app/system/system.h"
#include "app/ui/overlay.h"
#include "app/ui/scenery.h"

#define SCREEN(id, screen) extern const Screen screen;
#include "app/screens/screens.def"
#undef SCREEN

const Screen *const screens[SCREEN_COUNT] = {
#define SCREEN(id, screen) [SCREEN_##id] = &(screen),
#include "app/screens/screens.def"
#undef SCREEN
};

// The first top ten of the rules in force, among the games on offer.
static TableId first_table(const App *app)
{
    TableId id = table_under(app->options.rules, 0);
    return visit_offers(app, (int)id.mode) ? id : visit_next_table(app, id, 1);
}

static void set_scenery(App *app)
{
    const Session *session = &app->session;
    bool stale = session->world.over || session->world.field_width != app->canvas->width ||
                 session->world.field_height != app->canvas->height;
    if (machine_screen(app)->behind == BEHIND_SCENERY &&
        (session->kind != SESSION_SCENERY || stale))
        gameplay_show_bot(app, SESSION_SCENERY, first_table(app));
}

void machine_go(App *app, Route route)
{
    if (route.screen == SCREEN_NONE)
        return;
    app->previous_screen = app->route.screen;
    app->previous_part = machine_screen(app) ? machine_screen(app)->part : PART_ATTRACT;
    app->route = route;
    app->screen = screens[route.screen];
    app->screen_ticks = app->controls.idle_ticks = 0;
    app->menu = (Menu){0};
    if (route.screen == SCREEN_TITLE && !visit_offers(app, (int)app->table.mode))
        app->table = first_table(app);
    set_scenery(app);
    if (machine_screen(app)->enter)
        machine_screen(app)->enter(app);
}

static Route play_named_game(App *app)
{
    const Options *options = &app->options;
    gameplay_prepare(app, options->mode, app_setting(app, SETTING_DIFFICULTY));
    if (options->stage)
        gameplay_use_stage(app, app->stage_loader.text, (int)app->stage_loader.length);
    gameplay_start(app, (1 << options->players) - 1);
    return GO(SCREEN_PLAY);
}

void machine_start(App *app)
{
    app->table = first_table(app);
    if (app->options.replay)
        machine_go(app, GO(SCREEN_WATCH));
    else
        machine_go(app, app->options.has_game ? play_named_game(app) : GO(SCREEN_TITLE));
}

// What works the same on every screen comes before the screen's own step.
static Route step_screen(App *app)
{
    const Screen *screen = machine_screen(app);
    if (app->route.screen != SCREEN_INPUT_TEST)
        credit_take_coins(app);
    if (visit_step_sleep(app))
        return app->cabinet.asleep ? STAY : GO(SCREEN_TITLE);
    Route asked = hotkeys_step(app);
    if (!asked.screen && screen->part != PART_SERVICE && screen->part != PART_EDITOR) {
        app->overlay ^= controls_pressed(&app->controls, ACTION_OVERLAY);
        asked = lock_step_entrances(app);
    }
    if (asked.screen)
        return asked;
    if (screen->idle_seconds && app->controls.idle_ticks >= SECONDS(screen->idle_seconds))
        return screen->abandon ? screen->abandon(app) : GO(SCREEN_TITLE);
    if (screen->part == PART_ATTRACT &&
        (controls_confirm(&app->controls) || controls_pressed(&app->controls, ACTION_PAUSE))) {
        ui_cue(SOUND_MENU_CONFIRM);
        return way_in(app);
    }
    return screen->step(app);
}

static void keep_hours(App *app)
{
    if (app->ticks % TICKS_PER_SECOND)
        return;
    audit_add(&app->saved.audit, COUNTER_SECONDS_ON, 1);
    if (app->route.screen == SCREEN_PLAY) {
        audit_add(&app->saved.audit, COUNTER_SECONDS_PLAYED, 1);
        audit_add(&app->saved.audit, COUNTER_GAME_SECONDS + app->session.world.mode, 1);
    }
    // The hours ride along with other saves. By themselves they would wear out an SD card.
    if (app->ticks % SECONDS(30 * 60) == 0)
        archive_changed(&app->archive);
}

// Where a game is on show and may be heard, the view chooses.
static void choose_tune(const App *app)
{
    const Screen *screen = machine_screen(app);
    if (app->cabinet.asleep ||
        (screen->part == PART_ATTRACT && !app_setting(app, SETTING_ATTRACT_SOUND)) ||
        (screen->part == PART_EDITOR && screen->behind != BEHIND_GAME))
        audio_tune(TUNE_NONE);
    else if (screen->part == PART_SERVICE)
        audio_tune(app->service.page == PAGE_SOUND ? TUNE_TITLE : TUNE_NONE);
    else if (screen->behind == BEHIND_SCENERY)
        audio_tune(app->route.screen == SCREEN_INITIALS ? TUNE_HIGH_SCORE : TUNE_TITLE);
}

// While there is one, W A S D are not player 1's.
static void note_second_player(App *app)
{
    const Session *session = &app->session;
    bool *present = &app->cabinet.has_second_player;
    *present |= (app->controls.pressed_by[1] & ACTION_BIT(ACTION_START)) != 0;
    if (session->kind == SESSION_GAME)
        *present = session->world.players[1].state != PLAYER_ABSENT && !(session->stand_ins & 2);
    else if (machine_screen(app)->part == PART_ATTRACT)
        *present = false;
}

void machine_step(App *app)
{
    app->ticks++;
    app->screen_ticks = (app->screen_ticks + 1) % SECONDS(3600);
    keep_hours(app);
    controls_step(&app->controls, &app->input);
    control_names_step(app);
    if (app_is_seen(app) && !app->cabinet.asleep)
        notice_step(&app->notices);

    set_scenery(app);
    if (machine_screen(app)->behind == BEHIND_SCENERY && !app->cabinet.asleep)
        gameplay_step(app, 0);
    machine_go(app, step_screen(app));
    machine_go(app, system_step(app, machine_screen(app)->part));
    // After the step, so that a first touch lands on the rows as they were drawn.
    app->menu.by_finger = control_device(app, 0) == DEVICE_TOUCH;
    visit_step(app);
    note_second_player(app);
    feedback_step(app);
    choose_tune(app);
}

void machine_draw(App *app)
{
    const Screen *screen = machine_screen(app);
    if (app->cabinet.asleep) {
        ui_fill(app->canvas, canvas_bounds(app->canvas), INK_BLACK);
        return;
    }
    if (screen->behind == BEHIND_GRID)
        scenery_draw_grid(app->canvas, app->ticks);
    else
        gameplay_draw(app);
    if (screen->behind == BEHIND_SCENERY)
        scenery_dim(app->canvas, 1);

    if (screen->draw)
        screen->draw(app);
    if (screen->shows_credit)
        credit_draw(app);
    system_draw(app);
    hotkeys_draw(app);
    if (app->overlay)
        overlay_draw(app);
    if (notice_current(&app->notices))
        scenery_draw_notice(app->canvas, app->safe_area, notice_current(&app->notices));
    if (screen->shows_pointer && app->controls.pointer_ticks &&
        control_device(app, 0) != DEVICE_TOUCH)
        scenery_draw_pointer(app->canvas, app->controls.pointer);
}
