// Everybody is out: the field plays on under the scores, and a count offers a continue.
#include "app/credit.h"
#include "app/gameplay.h"
#include "view/gauges.h"
#include "view/light.h"

enum {
    DEAF_TICKS = SECONDS(1), // the player is still pressing buttons meant for the ship
    COUNT_TICKS = SECONDS(10),
    PLAIN_TICKS = SECONDS(4), // with no continue on offer
};

typedef enum {
    ROW_END,
    ROW_CONTINUE,
} Row;

static bool offers_continue(const App *app)
{
    return gameplay_may_continue(app) && !app->session.by_bots;
}

static Rect panel(const App *app)
{
    int height = offers_continue(app) ? 132 : 68;
    return (Rect){app->page.x + 28, rect_centre(app->page).y - height / 2, 160, height};
}

static void describe(App *app)
{
    Rect body = ui_page_body(panel(app));
    int height = 2 * MENU_ROW_HEIGHT;
    menu_begin(&app->menu, (Rect){body.x, body.y + body.height - height, body.width, height});
    menu_add(&app->menu, ROW_CONTINUE, credit_available(app) ? "CONTINUE" : "INSERT COIN");
    menu_add(&app->menu, ROW_END, "END GAME");
}

static void enter(App *app)
{
    app->game_over.ticks_left = offers_continue(app) ? COUNT_TICKS : PLAIN_TICKS;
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
    if (app->screen_ticks > DEAF_TICKS && offers_continue(app))
        event = menu_step(&app->menu, &app->controls);
    if (controls_pressed(&app->controls, ACTION_COIN) && offers_continue(app))
        app->game_over.ticks_left = COUNT_TICKS;

    if (offers_continue(app) && app->game_over.ticks_left % TICKS_PER_SECOND == 1)
        ui_cue(SOUND_COUNTDOWN);

    bool chosen = event.action == MENU_CHOSEN;
    if (chosen && event.id == ROW_CONTINUE && credit_pay(app, BOOK_CONTINUES)) {
        ui_cue(SOUND_START);
        gameplay_step(app, 1 << continuing_player(app));
        return GO(SCREEN_PLAY);
    }
    if (event.action == MENU_BACK || (chosen && event.id == ROW_END) ||
        --app->game_over.ticks_left == 0)
        return gameplay_finish(app);
    gameplay_step(app, 0);
    return STAY;
}

static void draw(const App *app)
{
    Canvas *canvas = app->canvas;
    Rect body = ui_page(canvas, panel(app), "GAME OVER");
    int middle = rect_centre(body).x;
    int y = body.y + 3;
    for (int i = 0; i < PLAYER_COUNT; i++) {
        const Player *player = &app->session.world.players[i];
        if (player->state == PLAYER_ABSENT)
            continue;
        ui_text(canvas, (Point){body.x + 16, y}, ALIGN_LEFT, INK_PLAYER + i, "PLAYER %d", i + 1);
        ui_text(canvas, (Point){body.x + body.width - 16, y}, ALIGN_RIGHT, INK_CHOSEN, "%d",
                player->score);
        y += LINE_HEIGHT;
    }
    int place = int_min(app->session.places[0], app->session.places[1]);
    if (place < TABLE_PLACES && ui_blink(app->screen_ticks))
        ui_text(canvas, (Point){middle, y}, ALIGN_CENTRE, INK_GOLD,
                place ? "TOP TEN!" : "HOUSE BEST!");
    if (!offers_continue(app))
        return;
    int seconds = (app->game_over.ticks_left - 1) / TICKS_PER_SECOND;
    ui_heading(canvas, (Point){middle, body.y + 42}, seconds < 3 ? INK_DANGER : INK_HOT, "%d",
               seconds);
    Rect fuse = {body.x + 16, body.y + 61, body.width - 32, 7};
    gauge_bar(canvas, fuse, app->game_over.ticks_left, COUNT_TICKS,
              light_of_heat(HEAT_MAX - HEAT_MAX * app->game_over.ticks_left / COUNT_TICKS));
    if (app->screen_ticks > DEAF_TICKS)
        menu_draw(&app->menu, canvas);
}

const Screen game_over_screen = {
    .name = "game_over",
    .part = PART_GAME,
    .behind = BEHIND_GAME,
    .shows_pointer = true,
    .shows_credit = true,
    .enter = enter,
    .step = step,
    .draw = draw,
};
