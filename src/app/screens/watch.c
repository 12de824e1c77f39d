// Watching: a replay with its controls, or the attract mode's demo.
#include "app/cabinet/credit.h"
#include "app/gameplay.h"
#include "app/ui/ui.h"

enum {
    DEMO_TICKS = SECONDS(30),
    SPEED_MAX = 8,
    PAUSED_SECONDS_MAX = 120,
    BUTTON_WIDTH = 40,
};

typedef enum {
    BUTTON_PAUSE,
    BUTTON_SPEED,
    BUTTON_LEAVE,
    BUTTON_COUNT,
} Button;

// The demo, which has no rank, shows the best.
static const ScoreEntry *entry_on_show(const App *app)
{
    return app_score(app, int_max(app->route.rank - 1, 0));
}

// FILES has asked for that replay itself, and it need not be of any top ten.
static bool is_from_files(const App *app)
{
    return app->previous_screen == SCREEN_FILES && app->route.screen == SCREEN_WATCH;
}

static void fetch(App *app)
{
    playback_fetch(&app->playback, app->archive.folder, app->table, entry_on_show(app));
    app->watch.loading = true;
}

// Starts the replay once it has arrived. Returns what is wrong with it, or NULL.
static const char *take_delivery(App *app, SessionKind kind)
{
    Playback *playback = &app->playback;
    app->watch.loading = !playback_is_ready(playback);
    if (app->watch.loading)
        return NULL;
    if (playback->problem)
        return playback->problem;
    if (!is_from_files(app) && playback->replay.hash != entry_on_show(app)->replay_hash)
        return "its file holds another game";
    gameplay_show_replay(app, kind);
    app->session.has_table &= !is_from_files(app);
    return NULL;
}

static void watch_enter(App *app)
{
    app->watch = (WatchState){.speed = 1};
    if (app->options.replay)
        gameplay_show_replay(app, SESSION_REPLAY);
    else if (is_from_files(app))
        app->watch.loading = true;
    else
        fetch(app);
}

static Route leave(App *app)
{
    if (is_from_files(app))
        return GO(SCREEN_FILES);
    if (!app->options.replay)
        return (Route){SCREEN_SCORES, .rank = app->route.rank};
    app->state = APP_QUIT;
    return STAY;
}

static Rect bar_rect(const App *app)
{
    Rect safe = app->safe_area;
    return (Rect){app->page.x, safe.y + safe.height - 48, app->page.width, 22};
}

static Rect button_rect(const App *app, Button button)
{
    Rect bar = bar_rect(app);
    int left = bar.x + bar.width - 3 - (BUTTON_COUNT - (int)button) * BUTTON_WIDTH;
    return (Rect){left, bar.y + 6, BUTTON_WIDTH - 2, 13};
}

// A finger needs more than is drawn.
static Rect button_reach(const App *app, Button button)
{
    Rect drawn = button_rect(app, button);
    return (Rect){drawn.x, bar_rect(app).y, BUTTON_WIDTH, bar_rect(app).height + drawn.height / 2};
}

static Route take_controls(App *app)
{
    WatchState *watch = &app->watch;
    const Controls *controls = &app->controls;
    bool pushed[BUTTON_COUNT] = {
        [BUTTON_PAUSE] = controls_confirm(controls) && !controls->clicked,
        [BUTTON_SPEED] = controls_pressed(controls, ACTION_FLARE),
        [BUTTON_LEAVE] = controls_pressed(controls, ACTION_MISSILE),
    };
    if (controls->clicked) {
        Button button = BUTTON_COUNT - 1;
        while (button > 0 && !rect_contains(button_reach(app, button), controls->pointer))
            button--;
        pushed[button] = true;
    }
    watch->paused ^= pushed[BUTTON_PAUSE] || controls_pressed(controls, ACTION_PAUSE);
    if (pushed[BUTTON_SPEED])
        watch->speed = watch->speed == SPEED_MAX ? 1 : watch->speed * 2;
    else if (controls->across)
        watch->speed =
            int_clamp(controls->across > 0 ? watch->speed * 2 : watch->speed / 2, 1, SPEED_MAX);
    if (pushed[BUTTON_LEAVE] ||
        (watch->paused && controls->idle_ticks > SECONDS(PAUSED_SECONDS_MAX)))
        return leave(app);
    return STAY;
}

// True on the one tick when the replay on show is found not to be the game that was recorded.
static bool has_just_gone_astray(App *app)
{
    const Replay *replay = app->session.replay;
    bool news = !app->watch.loading && !app->watch.astray && replay && replay->astray;
    app->watch.astray |= news;
    return news;
}

static Route watch_step(App *app)
{
    WatchState *watch = &app->watch;
    Session *session = &app->session;
    const char *problem = watch->loading ? take_delivery(app, SESSION_REPLAY) : NULL;
    if (problem) {
        notice_post(&app->notices, "cannot show that game: %s", problem);
        return leave(app);
    }
    if (watch->loading)
        return take_controls(app);
    session->fast_forward = watch->speed > 1;
    for (int i = 0; i < watch->speed && !watch->paused && app_is_seen(app); i++)
        gameplay_step(app, 0);
    // One from the command line plays on, for whoever is looking into why.
    if (has_just_gone_astray(app)) {
        const char *name = app->options.replay;
        notice_post(&app->notices, "%s %s; please report this, with the file",
                    name ? name : "that replay", session->replay->problem);
        if (!name)
            return leave(app);
    }
    return session->replay_ended ? leave(app) : take_controls(app);
}

static void watch_draw(const App *app)
{
    const WatchState *watch = &app->watch;
    // From the command line the picture is the game's alone, until somebody touches a control.
    bool untouched = app->options.replay && app->controls.idle_ticks >= app->screen_ticks;
    if (watch->loading || (untouched && !watch->astray))
        return;
    Canvas *canvas = app->canvas;
    Rect bar = bar_rect(app);
    ui_panel(canvas, bar);
    const Session *session = &app->session;
    Rect track = {bar.x + 4, bar.y + 3, bar.width - 8, 2};
    ui_fill(canvas, track, INK_FAINT);
    track.width =
        (int)((uint64_t)track.width * session->replay_ticks / (session->replay->ticks + 1ULL));
    ui_fill(canvas, track, INK_HOT);

    Point caption = {bar.x + 6, bar.y + 9};
    if (watch->astray)
        ui_text(canvas, caption, ALIGN_LEFT, INK_DANGER, "GONE ASTRAY");
    else if (app->options.replay || is_from_files(app))
        ui_text(canvas, caption, ALIGN_LEFT, INK_GOLD, "REPLAY");
    else
        ui_text(canvas, caption, ALIGN_LEFT, INK_GOLD, "%s %u", entry_on_show(app)->initials,
                entry_on_show(app)->score);
    char pace[] = {'<', ' ', 'x', (char)('0' + watch->speed), ' ', '>', '\0'};
    const char *labels[BUTTON_COUNT] = {watch->paused ? "PLAY" : "PAUSE", pace, "BACK"};
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        ui_fill(canvas, button_rect(app, button), INK_BAR);
        ui_label(canvas, button_rect(app, button), ALIGN_CENTRE, false, INK_CHOSEN, labels[button]);
    }
}

const Screen watch_screen = {
    .name = "watch",
    .part = PART_MENU,
    .behind = BEHIND_GAME,
    .shows_pointer = true,
    .enter = watch_enter,
    .step = watch_step,
    .draw = watch_draw,
};

static void demo_enter(App *app)
{
    app->watch = (WatchState){0};
    if (score_has_replay(entry_on_show(app)))
        fetch(app);
    else
        gameplay_show_bot(app, SESSION_DEMO, app->table);
}

static Route demo_step(App *app)
{
    if (app->watch.loading && take_delivery(app, SESSION_DEMO))
        gameplay_show_bot(app, SESSION_DEMO, app->table);
    if (app->watch.loading)
        return STAY;
    gameplay_step(app, 0);
    const Session *session = &app->session;
    if (has_just_gone_astray(app)) {
        notice_post_once(&app->notices, "the replay of the best game of %s %s",
                         modes[app->table.mode].title, session->replay->problem);
        gameplay_show_bot(app, SESSION_DEMO, app->table);
        app->screen_ticks = 0;
    }
    if (app->screen_ticks >= DEMO_TICKS || session->replay_ended || session->world.over)
        return GO(SCREEN_TOP_TEN);
    return STAY;
}

static void demo_draw(const App *app)
{
    Point at = {rect_centre(app->page).x, app->page.y + app->page.height - 56};
    if (ui_blink(app->screen_ticks))
        ui_heading(app->canvas, at, INK_GOLD, "%s", credit_invitation(app));
    at.y += LARGE_LINE_HEIGHT + 2;
    if (app->session.replay)
        ui_text(app->canvas, at, ALIGN_CENTRE, INK_CHOSEN, "HOUSE BEST  %s  %u",
                entry_on_show(app)->initials, entry_on_show(app)->score);
    else
        ui_text(app->canvas, at, ALIGN_CENTRE, INK_CHOSEN, "%s  -  DEMO",
                modes[app->table.mode].title);
    at.y += LINE_HEIGHT;
    if (app->watch.astray)
        ui_text(app->canvas, at, ALIGN_CENTRE, INK_DANGER, "THE HOUSE BEST'S REPLAY WENT ASTRAY");
    Rect above = {app->page.x, app->page.y + 2 * LINE_HEIGHT, app->page.width, 3 * LINE_HEIGHT};
    ui_paragraph(app->canvas, above, INK_TEXT, settings_text(&app->saved.settings, SETTING_VENUE));
}

const Screen demo_screen = {
    .name = "demo",
    .part = PART_ATTRACT,
    .behind = BEHIND_GAME,
    .shows_credit = true,
    .enter = demo_enter,
    .step = demo_step,
    .draw = demo_draw,
};
