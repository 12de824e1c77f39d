// A game in progress, and the pause menu over it.
#include "app/credit.h"
#include "app/screens/screen.h"

enum {
    // A player who has just gone out is still hammering fire, and does not mean "continue" by it.
    FIRE_JOINS_AFTER_TICKS = SECONDS(2),
    ABANDONED_AFTER_SECONDS = 120,
    // Somebody's own computer may sit paused through dinner.
    ABANDONED_AT_HOME_SECONDS = 3600 / 2,
};

typedef enum {
    ROW_RESUME,
    ROW_END,
    ROW_QUIT,
} Row;

static int fire_rest_ticks[PLAYER_COUNT];
static const char *pause_reason;

static bool pressed_by(const App *app, int player, Action action)
{
    return app->controls.pressed_by[player] & ACTION_BIT(action);
}

static bool joins(App *app, int player)
{
    PlayerState state = app->session.world.players[player].state;
    bool out = state == PLAYER_OUT;
    bool fired = pressed_by(app, player, ACTION_FIRE);
    bool rested = !out || fire_rest_ticks[player] == FIRE_JOINS_AFTER_TICKS;
    fire_rest_ticks[player] =
        out && !fired ? int_min(fire_rest_ticks[player] + 1, FIRE_JOINS_AFTER_TICKS) : 0;

    bool asks = pressed_by(app, player, ACTION_START) ||
                (fired && rested && app_setting(app, SETTING_FREE_PLAY));
    bool may = out ? app_setting(app, SETTING_CONTINUES) : state == PLAYER_ABSENT;
    return asks && may && app->session.world.mode != MODE_RANGE &&
           credit_pay(app, out ? BOOK_CONTINUES : BOOK_STARTS);
}

// NULL to play on.
static const char *reason_to_pause(const App *app)
{
    static const char *const lost[PLAYER_COUNT] = {"Player 1's controller was unplugged.",
                                                   "Player 2's controller was unplugged."};
    bool asked = controls_pressed(&app->controls, ACTION_PAUSE) || service_chord_held(app);
    for (int player = 0; player < PLAYER_COUNT; player++) {
        if (!session_has_player(&app->session, player))
            continue;
        if (app->input.controller_lost[player] && !app->session.by_bots)
            return lost[player];
        asked |= pressed_by(app, player, ACTION_START);
    }
    return asked || (!app_is_seen(app) && !app->session.by_bots) ? "" : NULL;
}

static void play_step(App *app)
{
    // A game from the command line may start before its screen is ready, and should not open
    // paused.
    if (!app_is_seen(app) && (app->session.by_bots || app->session.world.tick == 0))
        return;
    pause_reason = reason_to_pause(app);
    if (pause_reason) {
        app_go(app, SCREEN_PAUSE);
        return;
    }

    int joining = 0;
    for (int player = 0; player < PLAYER_COUNT; player++)
        joining |= joins(app, player) << player;
    if (joining)
        ui_cue(SOUND_START);
    session_step(app, joining);

    bool over = app->session.world.over;
    if (over && app->options.headless && app->options.has_game)
        app->state = APP_QUIT;
    else if (over)
        app_go(app, SCREEN_GAME_OVER);
}

static void play_abandon(App *app)
{
    // Games from the command line are often meant to run untouched.
    if (app->options.has_game || app->session.by_bots) {
        app->controls.idle_ticks = 0;
        play_step(app);
    } else {
        initials_finish_game(app);
    }
}

const Screen play_screen = {
    .name = "play",
    .part = PART_GAME,
    .behind = BEHIND_GAME,
    .idle_seconds = ABANDONED_AFTER_SECONDS,
    .enter = session_ignore_held,
    .step = play_step,
    .abandon = play_abandon,
};

static Rect pause_panel(const App *app)
{
    Point centre = rect_centre(app->page);
    int rows = app_setting(app, SETTING_KIOSK) ? 2 : 3;
    int height = 38 + rows * MENU_ROW_HEIGHT + (pause_reason && *pause_reason ? 24 : 0);
    return (Rect){centre.x - 80 + ui_drift(app->ticks, 12), centre.y - height / 2, 160, height};
}

static void pause_describe(App *app)
{
    menu_begin(&app->menu, ui_page_body(pause_panel(app)));
    menu_add(&app->menu, ROW_RESUME, "RESUME");
    menu_add(&app->menu, ROW_END, "END GAME");
    if (!app_setting(app, SETTING_KIOSK))
        menu_add(&app->menu, ROW_QUIT, "QUIT");
}

static void pause_step(App *app)
{
    int patience =
        app_setting(app, SETTING_KIOSK) ? ABANDONED_AFTER_SECONDS : ABANDONED_AT_HOME_SECONDS;
    pause_describe(app);
    MenuEvent event = menu_step(&app->menu, &app->controls);
    bool chosen = event.action == MENU_CHOSEN;
    if (event.action == MENU_BACK || (chosen && event.id == ROW_RESUME))
        app_go(app, SCREEN_PLAY);
    else if (chosen || app->controls.idle_ticks >= SECONDS(patience))
        initials_finish_game(app);
    if (chosen && event.id == ROW_QUIT)
        app->state = APP_QUIT;
}

static void pause_draw(const App *app)
{
    // The longer the wait, the less there is to burn in.
    int darkness = 40 + int_min(app->controls.idle_ticks / SECONDS(1), 50);
    ui_darken(app->canvas, canvas_bounds(app->canvas), darkness);
    Rect body = ui_page(app->canvas, pause_panel(app), "PAUSED");
    menu_draw(&app->menu, app->canvas);
    body.y += app->menu.count * MENU_ROW_HEIGHT + 4;
    if (pause_reason)
        ui_paragraph(app->canvas, body, INK_HOT, pause_reason);
}

const Screen pause_screen = {
    .name = "pause",
    .part = PART_GAME,
    .behind = BEHIND_GAME,
    .shows_pointer = true,
    .enter = pause_describe,
    .step = pause_step,
    .draw = pause_draw,
};
