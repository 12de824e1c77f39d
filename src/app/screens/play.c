// A game in progress.
#include "app/cabinet/credit.h"
#include "app/cabinet/lock.h"
#include "app/cabinet/visit.h"
#include "app/career/career.h"
#include "app/gameplay.h"

enum {
    CLOCK_TICKS = SECONDS(30), // of a limited go, for which the time left is shown
    COUNTDOWN_TICKS = SECONDS(5),
    ASSISTS_TICKS = SECONDS(4), // for which a game's assists are named
};

static bool pressed_by(const App *app, int player, Action action)
{
    return app->controls.pressed_by[player] & ACTION_BIT(action);
}

static bool joins(App *app, int player)
{
    PlayerState state = app->session.world.players[player].state;
    bool out = state == PLAYER_OUT;
    bool asks = pressed_by(app, player, ACTION_START) ||
                (pressed_by(app, player, ACTION_FIRE) && app_setting(app, SETTING_FREE_PLAY));
    bool may = out ? gameplay_may_continue(app) : !session_has_player(&app->session, player);
    return asks && may && !app->session.world.finished &&
           player < modes[app->session.world.mode].players_max &&
           credit_pay(app, out ? BUY_CONTINUE : BUY_GAME);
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

// There is no result to show, and the first game is what comes next.
static Route graduate(App *app)
{
    gameplay_end(app);
    app->choose.last_cursor = 0;
    return GO(SCREEN_CHOOSE);
}

static bool is_flying(const Session *session, int player)
{
    return session_has_player(session, player) && !world_offers_upgrades(&session->world);
}

// A player's last ship, the upgrade cards and the game's end all come in the middle of firing.
static void step_game(App *app, int joining)
{
    const Session *session = &app->session;
    bool was_flying[PLAYER_COUNT] = {is_flying(session, 0), is_flying(session, 1)};
    gameplay_step(app, joining);
    for (int player = 0; player < PLAYER_COUNT; player++)
        if (session->world.over || (was_flying[player] && !is_flying(session, player)))
            controls_carry_over(&app->controls, player, STOP_SUDDEN);
}

// True once the owner's limit on a go is reached.
static bool step_clock(App *app)
{
    app->cabinet.go_ticks += visit_ticks_left(app) > 0;
    int left = visit_ticks_left(app);
    if (left > 0 && left <= COUNTDOWN_TICKS && left % TICKS_PER_SECOND == 0)
        ui_cue(SOUND_COUNTDOWN);
    if (left == 0)
        gameplay_run_out_of_time(app);
    return left == 0;
}

static Route play_step(App *app)
{
    // A game from the command line may start before its screen is ready, and should not open
    // paused.
    if (!app_is_seen(app) && (app->session.by_bots || app->session.world.tick == 0))
        return STAY;
    const char *reason = touch_play_step(app) ? "" : reason_to_pause(app);
    if (reason) {
        for (int player = 0; player < PLAYER_COUNT; player++)
            controls_carry_over(&app->controls, player, STOP_ASKED);
        return (Route){SCREEN_PAUSE, .reason = *reason ? reason : NULL};
    }

    mouse_play_step(app);
    int joining = 0;
    for (int player = 0; player < PLAYER_COUNT; player++)
        joining |= joins(app, player) << player;
    if (joining)
        ui_cue(SOUND_START);
    step_game(app, joining);

    bool over = app->session.world.over || step_clock(app);
    if (over && app->options.headless && app->options.has_game)
        app->state = APP_QUIT;
    else if (over && modes[app->session.world.mode].practice)
        return graduate(app);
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

static void draw(const App *app)
{
    gameplay_draw_controls(app);
    const Session *session = &app->session;
    Point at = {rect_centre(app->safe_area).x, app->safe_area.y + 2 * LINE_HEIGHT};
    int left = visit_ticks_left(app);
    bool slow = career_has_assist(session, ASSIST_SLOW);
    bool automatic = career_has_assist(session, ASSIST_AUTO_FIRE);
    if (left >= 0 && left <= CLOCK_TICKS)
        ui_text(app->canvas, at, ALIGN_CENTRE, INK_GOLD, "TIME %d",
                (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    else if (session->world.tick < ASSISTS_TICKS)
        ui_text(app->canvas, at, ALIGN_CENTRE, INK_COLD, "%s%s%s", slow ? "SLOW SPEED" : "",
                slow && automatic ? ", " : "", automatic ? "AUTO-FIRE" : "");
}

const Screen play_screen = {
    .name = "play",
    .part = PART_GAME,
    .behind = BEHIND_GAME,
    .takes_play = true,
    .idle_seconds = ABANDONED_AFTER_SECONDS,
    .enter = gameplay_take_controls,
    .step = play_step,
    .draw = draw,
    .abandon = play_abandon,
};
