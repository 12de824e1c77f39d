// A game in progress, and the pause menu over it.
#include "app/credit.h"
#include "app/gameplay.h"
#include "app/service/entrances.h"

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

static bool pressed_by(const App *app, int player, Action action)
{
    return app->controls.pressed_by[player] & ACTION_BIT(action);
}

static bool joins(App *app, int player)
{
    PlayerState state = app->session.world.players[player].state;
    bool out = state == PLAYER_OUT;
    bool fired = pressed_by(app, player, ACTION_FIRE);
    int *rest_ticks = &app->play.fire_rest_ticks[player];
    bool rested = !out || *rest_ticks == FIRE_JOINS_AFTER_TICKS;
    *rest_ticks = out && !fired ? int_min(*rest_ticks + 1, FIRE_JOINS_AFTER_TICKS) : 0;

    bool asks = pressed_by(app, player, ACTION_START) ||
                (fired && rested && app_setting(app, SETTING_FREE_PLAY));
    bool may = out ? gameplay_may_continue(app) : !session_has_player(&app->session, player);
    return asks && may && player < modes[app->session.world.mode].players_max &&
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

static Route play_step(App *app)
{
    // A game from the command line may start before its screen is ready, and should not open
    // paused.
    if (!app_is_seen(app) && (app->session.by_bots || app->session.world.tick == 0))
        return STAY;
    const char *reason = reason_to_pause(app);
    if (reason)
        return (Route){SCREEN_PAUSE, .reason = *reason ? reason : NULL};

    int joining = 0;
    for (int player = 0; player < PLAYER_COUNT; player++)
        joining |= joins(app, player) << player;
    if (joining)
        ui_cue(SOUND_START);
    gameplay_step(app, joining);

    bool over = app->session.world.over;
    if (over && app->options.headless && app->options.has_game)
        app->state = APP_QUIT;
    else if (over)
        return GO(SCREEN_GAME_OVER);
    return STAY;
}

static Route play_abandon(App *app)
{
    // Games from the command line are often meant to run untouched.
    if (app->options.has_game || app->session.by_bots) {
        app->controls.idle_ticks = 0;
        return play_step(app);
    }
    return gameplay_finish(app);
}

static void play_enter(App *app)
{
    session_ignore_held(&app->session, app->controls.commands);
}

const Screen play_screen = {
    .name = "play",
    .part = PART_GAME,
    .behind = BEHIND_GAME,
    .idle_seconds = ABANDONED_AFTER_SECONDS,
    .enter = play_enter,
    .step = play_step,
    .abandon = play_abandon,
};

static Rect pause_panel(const App *app)
{
    Point centre = rect_centre(app->page);
    int rows = app_setting(app, SETTING_KIOSK) ? 2 : 3;
    int height = 38 + rows * MENU_ROW_HEIGHT + (app->route.reason ? 24 : 0);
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

static Route pause_step(App *app)
{
    int patience =
        app_setting(app, SETTING_KIOSK) ? ABANDONED_AFTER_SECONDS : ABANDONED_AT_HOME_SECONDS;
    pause_describe(app);
    MenuEvent event = menu_step(&app->menu, &app->controls);
    bool chosen = event.action == MENU_CHOSEN;
    if (event.action == MENU_BACK || (chosen && event.id == ROW_RESUME))
        return GO(SCREEN_PLAY);
    if (chosen && event.id == ROW_QUIT)
        app->state = APP_QUIT;
    return chosen || app->controls.idle_ticks >= SECONDS(patience) ? gameplay_finish(app) : STAY;
}

static void pause_draw(const App *app)
{
    // The longer the wait, the less there is to burn in.
    int darkness = 40 + int_min(app->controls.idle_ticks / SECONDS(1), 50);
    ui_darken(app->canvas, canvas_bounds(app->canvas), darkness);
    Rect body = ui_page(app->canvas, pause_panel(app), "PAUSED");
    menu_draw(&app->menu, app->canvas);
    body.y += app->menu.count * MENU_ROW_HEIGHT + 4;
    if (app->route.reason)
        ui_paragraph(app->canvas, body, INK_HOT, app->route.reason);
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
