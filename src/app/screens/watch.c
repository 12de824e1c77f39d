// Watching: a replay with its controls, or the attract mode's demo.
#include "app/credit.h"
#include "app/data/archive.h"
#include "app/data/playback.h"
#include "app/notice.h"
#include "app/screens/screen.h"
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

static bool loading, paused;
static int speed;

static const ScoreEntry *entry_on_show(const App *app)
{
    return &app->saved.tables[app->table].places[app->place];
}

static void fetch(App *app, int place)
{
    app->place = place;
    char path[STORAGE_PATH_MAX];
    archive_replay_path(path, app->table, entry_on_show(app)->replay_slot);
    playback_fetch(path);
    loading = true;
}

// Starts the replay once it has arrived. Returns what is wrong with it, or NULL.
static const char *take_delivery(App *app, SessionKind kind)
{
    Playback *playback = playback_fetched();
    loading = !playback;
    if (!playback)
        return NULL;
    if (playback->problem)
        return playback->problem;
    if (!app->options.replay && playback->replay.hash != entry_on_show(app)->replay_hash)
        return "its file holds another game";
    session_show_replay(app, kind, &playback->replay, &playback->setup);
    return NULL;
}

void watch_entry(App *app, int place)
{
    fetch(app, place);
    app_go(app, SCREEN_WATCH);
}

static void watch_enter(App *app)
{
    paused = false;
    speed = 1;
    if (app->options.replay)
        take_delivery(app, SESSION_REPLAY);
}

static void leave(App *app)
{
    if (app->options.replay)
        app->state = APP_QUIT;
    else
        app_go(app, SCREEN_SCORES);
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

static void take_controls(App *app)
{
    const Controls *controls = &app->controls;
    bool pushed[BUTTON_COUNT] = {
        [BUTTON_PAUSE] = controls_confirm(controls) && !controls->clicked,
        [BUTTON_SPEED] = controls_pressed(controls, ACTION_FLARE),
        [BUTTON_LEAVE] = controls_pressed(controls, ACTION_MISSILE),
    };
    if (controls->clicked) {
        Button button = BUTTON_COUNT - 1;
        while (button > 0 && !rect_contains(button_rect(app, button), controls->pointer))
            button--;
        pushed[button] = true;
    }
    paused ^= pushed[BUTTON_PAUSE] || controls_pressed(controls, ACTION_PAUSE);
    if (pushed[BUTTON_SPEED])
        speed = speed == SPEED_MAX ? 1 : speed * 2;
    else if (controls->across)
        speed = int_clamp(controls->across > 0 ? speed * 2 : speed / 2, 1, SPEED_MAX);
    if (pushed[BUTTON_LEAVE] || (paused && controls->idle_ticks > SECONDS(PAUSED_SECONDS_MAX)))
        leave(app);
}

static void watch_step(App *app)
{
    Session *session = &app->session;
    const char *problem = loading ? take_delivery(app, SESSION_REPLAY) : NULL;
    if (problem) {
        notice_post("cannot show that game: %s", problem);
        leave(app);
        return;
    }
    session->hushed = speed > 1;
    for (int i = 0; i < speed && !loading && !paused && app_is_seen(app); i++)
        session_step(app, 0);
    if (loading || !session->replay_ended) {
        take_controls(app);
        return;
    }
    leave(app);
    if (app->options.replay && world_hash(&session->world) != session->replay->hash) {
        notice_post("%s did not end as it was recorded; please report this, with the file",
                    app->options.replay);
        app->state = APP_FAILED;
    }
}

static void watch_draw(const App *app)
{
    // From the command line the picture is the game's alone, until somebody touches a control.
    bool untouched = app->options.replay && app->controls.idle_ticks >= app->screen_ticks;
    if (loading || untouched)
        return;
    Canvas *canvas = app->canvas;
    Rect bar = bar_rect(app);
    ui_panel(canvas, bar);
    const Session *session = &app->session;
    Rect track = {bar.x + 4, bar.y + 3, bar.width - 8, 2};
    ui_fill(canvas, track, INK_FAINT);
    track.width =
        (int)((uint64_t)track.width * session->replay_ticks / (session->replay->ticks + 1));
    ui_fill(canvas, track, INK_HOT);

    Point caption = {bar.x + 6, bar.y + 9};
    if (app->options.replay)
        ui_text(canvas, caption, ALIGN_LEFT, INK_GOLD, "REPLAY");
    else
        ui_text(canvas, caption, ALIGN_LEFT, INK_GOLD, "%s %u", entry_on_show(app)->initials,
                entry_on_show(app)->score);
    char pace[] = {'<', ' ', 'x', (char)('0' + speed), ' ', '>', '\0'};
    const char *labels[BUTTON_COUNT] = {paused ? "PLAY" : "PAUSE", pace, "BACK"};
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
    loading = false;
    if (score_has_replay(&app->saved.tables[app->table].places[0]))
        fetch(app, 0);
    else
        session_show_bot(app, SESSION_DEMO, app->table);
}

static void demo_step(App *app)
{
    if (loading && take_delivery(app, SESSION_DEMO))
        session_show_bot(app, SESSION_DEMO, app->table);
    session_step(app, 0);
    const Session *session = &app->session;
    if (app->screen_ticks >= DEMO_TICKS || session->replay_ended || session->world.over) {
        app->place = TABLE_PLACES;
        app_go(app, SCREEN_TOP_TEN);
    }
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
                contests[app->table].title);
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
