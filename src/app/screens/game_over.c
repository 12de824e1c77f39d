// The game has ended: the field plays on under the results card, which offers another go and, while
// a fuse burns, a continue.
#include "app/cabinet/credit.h"
#include "app/career/results.h"
#include "app/gameplay.h"
#include "view/gauges.h"
#include "view/light.h"

enum {
    HINT_TICKS = SECONDS(2), // until a player who is still firing is told why nothing happens
    CARD_TICKS = SECONDS(20),
    UNWATCHED_TICKS = SECONDS(4), // after a bot's game
    COUNTDOWN_TICKS = SECONDS(5), // the last of the fuse is heard
    FUSE_HEIGHT = 5,
};

typedef enum {
    ROW_END,
    ROW_CONTINUE,
    ROW_AGAIN,
    ROW_COUNT,
} Row;

static bool offers_continue(const App *app)
{
    return gameplay_may_continue(app) && !app->session.by_bots;
}

static bool can_play_again(const App *app)
{
    return credit_covers(app, BUY_GAME) || modes[app->session.world.mode].practice;
}

// The rows give way before the card does.
static Rect rows_area(const App *app)
{
    Rect body = ui_page_body(credit_page(app));
    int height = int_clamp(body.height - RESULTS_HEIGHT - FUSE_HEIGHT - 2,
                           ROW_COUNT * MENU_ROW_HEIGHT, ROW_COUNT * MENU_FINGER_HEIGHT);
    return (Rect){body.x, body.y + body.height - height, body.width, height};
}

static Rect card_area(const App *app)
{
    Rect body = ui_page_body(credit_page(app));
    body.height -= FUSE_HEIGHT + 2 + rows_area(app).height;
    return body;
}

// A coin that goes in at this moment is usually meant for a continue. In free play, a fresh game
// comes first.
static void describe(App *app)
{
    menu_begin(&app->menu, rows_area(app));
    bool continue_first = offers_continue(app) && !app_setting(app, SETTING_FREE_PLAY);
    if (continue_first)
        menu_add(&app->menu, ROW_CONTINUE,
                 credit_covers(app, BUY_CONTINUE) ? "CONTINUE" : "INSERT COIN");
    if (can_play_again(app) || !continue_first)
        menu_add(&app->menu, ROW_AGAIN, can_play_again(app) ? "PLAY AGAIN" : "INSERT COIN");
    if (offers_continue(app) && !continue_first)
        menu_add(&app->menu, ROW_CONTINUE, "CONTINUE");
    menu_add(&app->menu, ROW_END, "END GAME");
}

static void enter(App *app)
{
    app->game_over.ticks_left = app->session.by_bots ? UNWATCHED_TICKS : CARD_TICKS;
    describe(app);
}

// Whoever pressed; but the mouse is player 1's, and may be all that player 2 has for a menu.
static int continuing_player(const App *app)
{
    int player = app->controls.presser;
    bool played = app->session.world.players[player].state == PLAYER_OUT;
    return played || !app->controls.clicked ? player : 1 - player;
}

static Route step(App *app)
{
    MenuEvent event = {MENU_NOTHING};
    describe(app);
    // While the buttons are still the ship's, so is the stick, and Start takes the first row.
    bool listens =
        !controls_are_carried(&app->controls) || controls_pressed(&app->controls, ACTION_START);
    if (listens && !app->session.by_bots)
        event = menu_step(&app->menu, &app->controls);
    if (coins_arrived(&app->input.coins) && !app->session.by_bots)
        app->game_over.ticks_left = CARD_TICKS;

    if (offers_continue(app) && app->game_over.ticks_left < COUNTDOWN_TICKS &&
        app->game_over.ticks_left % TICKS_PER_SECOND == 1)
        ui_cue(SOUND_COUNTDOWN);

    bool chosen = event.action == MENU_CHOSEN;
    if (chosen && event.id == ROW_CONTINUE && credit_pay(app, BUY_CONTINUE)) {
        ui_cue(SOUND_START);
        gameplay_step(app, 1 << continuing_player(app));
        return GO(SCREEN_PLAY);
    }
    if (chosen && event.id == ROW_AGAIN && can_play_again(app))
        return gameplay_play_again(app);
    if (event.action == MENU_BACK || (chosen && event.id == ROW_END) ||
        --app->game_over.ticks_left == 0)
        return gameplay_finish(app);
    if (!app->session.out_of_time)
        gameplay_step(app, 0);
    return STAY;
}

static void draw(const App *app)
{
    Canvas *canvas = app->canvas;
    bool firing = controls_are_carried(&app->controls) && app->screen_ticks > HINT_TICKS;
    ui_page(canvas, credit_page(app), firing ? "LET GO OF FIRE" : results_title(app));
    Rect card = card_area(app);
    results_draw(app, card);
    if (app->session.by_bots)
        return;
    Rect fuse = {card.x + 6, card.y + card.height, card.width - 12, FUSE_HEIGHT};
    gauge_bar(canvas, fuse, app->game_over.ticks_left, CARD_TICKS,
              light_of_heat(HEAT_MAX - HEAT_MAX * app->game_over.ticks_left / CARD_TICKS));
    if (!controls_are_carried(&app->controls))
        menu_draw(&app->menu, canvas);
}

const Screen game_over_screen = {
    .name = "game_over",
    .part = PART_GAME,
    .behind = BEHIND_GAME,
    .shows_pointer = true,
    .shows_credit = true,
    .hides_hud = true,
    .enter = enter,
    .step = step,
    .draw = draw,
};
