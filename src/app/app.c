#include "app/app.h"

#include "app/credit.h"
#include "app/data/archive.h"
#include "app/data/playback.h"
#include "app/data/stage_shelf.h"
#include "app/notice.h"
#include "app/screens/screen.h"
#include "app/service/pages.h"
#include "app/ui/overlay.h"
#include "app/ui/scenery.h"
#include "platform/worker.h"

const Screen *const screens[SCREEN_COUNT] = {
    [SCREEN_TITLE] = &title_screen,
    [SCREEN_LESSON] = &lesson_screen,
    [SCREEN_DEMO] = &demo_screen,
    [SCREEN_TOP_TEN] = &top_ten_screen,
    [SCREEN_CHOOSE] = &choose_screen,
    [SCREEN_STAGES] = &stages_screen,
    [SCREEN_SCORES] = &scores_screen,
    [SCREEN_WATCH] = &watch_screen,
    [SCREEN_PLAY] = &play_screen,
    [SCREEN_PAUSE] = &pause_screen,
    [SCREEN_GAME_OVER] = &game_over_screen,
    [SCREEN_INITIALS] = &initials_screen,
    [SCREEN_SERVICE] = &service_screen,
    [SCREEN_INPUT_TEST] = &input_test_screen,
    [SCREEN_BIND] = &bind_screen,
    [SCREEN_MODE_TRIAL] = &mode_trial_screen,
    [SCREEN_EDITOR_OPEN] = &editor_open_screen,
    [SCREEN_EDITOR] = &editor_screen,
    [SCREEN_EDITOR_TRIAL] = &editor_trial_screen,
    [SCREEN_EDITOR_CLOSE] = &editor_close_screen,
};

static void set_scenery(App *app)
{
    const Session *session = &app->session;
    bool stale = session->world.over || session->world.field_width != app->canvas->width ||
                 session->world.field_height != app->canvas->height;
    if (screens[app->screen]->behind == BEHIND_SCENERY &&
        (session->kind != SESSION_SCENERY || stale))
        session_show_bot(app, SESSION_SCENERY, TABLE_ROCKS);
}

void app_go(App *app, ScreenId screen)
{
    app->previous_screen = app->screen;
    app->screen = screen;
    app->screen_ticks = app->controls.idle_ticks = 0;
    app->menu = (Menu){0};
    set_scenery(app);
    if (screens[screen]->enter)
        screens[screen]->enter(app);
}

bool app_fetch_named_files(const App *app)
{
    const Options *options = &app->options;
    if (options->replay) {
        playback_fetch(options->replay);
        worker_drain();
        const Playback *playback = playback_fetched();
        if (playback && playback->problem)
            notice_post("%s: %s", options->replay, playback->problem);
        return playback && !playback->problem;
    }
    if (!options->stage)
        return true;
    bool posted = stage_shelf_fetch(options->stage);
    worker_drain();
    return posted && stage_shelf_fetched() == STAGE_READY;
}

static void prepare_named_game(App *app)
{
    const Options *options = &app->options;
    TableId contest = 0;
    while (contests[contest].game != (options->endless ? MODE_ENDLESS : options->game))
        contest++;
    session_prepare(app, contest, app_setting(app, SETTING_DIFFICULTY));
    if (options->stage)
        session_use_fetched_stage(app);
}

void app_start(App *app)
{
    app->place = TABLE_PLACES;
    if (app->options.replay) {
        app_go(app, SCREEN_WATCH);
    } else if (app->options.has_game) {
        prepare_named_game(app);
        session_play(app, (1 << app->options.players) - 1);
        app_go(app, SCREEN_PLAY);
    } else {
        app_go(app, SCREEN_TITLE);
    }
}

static bool is_abandoned(const App *app)
{
    int seconds = screens[app->screen]->idle_seconds;
    return seconds && app->controls.idle_ticks >= SECONDS(seconds);
}

// What works the same on every screen. True if it has used up this tick's presses.
static bool step_machine(App *app)
{
    const Screen *screen = screens[app->screen];
    if (screen->part != PART_SERVICE && screen->part != PART_EDITOR) {
        credit_take_coins(app);
        app->overlay ^= controls_pressed(&app->controls, ACTION_OVERLAY);
        if (service_step_entrances(app))
            return true;
    }
    if (is_abandoned(app)) {
        screen->abandon ? screen->abandon(app) : app_go(app, SCREEN_TITLE);
        return true;
    }
    if (screen->part == PART_ATTRACT &&
        (controls_confirm(&app->controls) || controls_pressed(&app->controls, ACTION_PAUSE))) {
        ui_cue(SOUND_MENU_CONFIRM);
        app_go(app, SCREEN_CHOOSE);
        return true;
    }
    return false;
}

static void keep_hours(App *app)
{
    if (app->ticks % TICKS_PER_SECOND)
        return;
    books_count(&app->saved.books, BOOK_SECONDS_ON);
    if (app->screen == SCREEN_PLAY)
        books_count(&app->saved.books, BOOK_SECONDS_PLAYED);
    // The hours ride along with other saves. By themselves they would wear out an SD card.
    if (app->ticks % SECONDS(30 * 60) == 0)
        archive_changed();
}

// Where a game is on show and may be heard, the view chooses.
static void choose_tune(const App *app)
{
    const Screen *screen = screens[app->screen];
    if ((screen->part == PART_ATTRACT && !app_setting(app, SETTING_ATTRACT_SOUND)) ||
        (screen->part == PART_EDITOR && screen->behind != BEHIND_GAME))
        audio_tune(TUNE_NONE);
    else if (screen->part == PART_SERVICE)
        audio_tune(service_page_on_show() == PAGE_SOUND ? TUNE_TITLE : TUNE_NONE);
    else if (screen->behind == BEHIND_SCENERY)
        audio_tune(app->screen == SCREEN_INITIALS ? TUNE_HIGH_SCORE : TUNE_TITLE);
}

void app_step(App *app)
{
    app->ticks++;
    app->screen_ticks = (app->screen_ticks + 1) % SECONDS(3600);
    keep_hours(app);
    controls_step(&app->controls, &app->input);
    if (app_is_seen(app))
        notice_step();

    set_scenery(app);
    if (screens[app->screen]->behind == BEHIND_SCENERY)
        session_step(app, 0);
    if (!step_machine(app))
        screens[app->screen]->step(app);
    choose_tune(app);
}

void app_draw(App *app)
{
    const Screen *screen = screens[app->screen];
    if (screen->behind == BEHIND_GRID)
        scenery_draw_grid(app->canvas, app->ticks);
    else
        session_draw(app);
    if (screen->behind == BEHIND_SCENERY)
        scenery_dim(app->canvas);

    if (screen->draw)
        screen->draw(app);
    if (screen->shows_credit)
        credit_draw(app);
    if (app->overlay)
        overlay_draw(app);
    if (notice_current())
        scenery_draw_notice(app->canvas, app->safe_area, notice_current());
    if (screen->shows_pointer && app->controls.pointer_ticks)
        scenery_draw_pointer(app->canvas, app->controls.pointer);
}
