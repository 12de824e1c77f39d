// The game has ended: the field plays on under the results card, which offers another go and, while
// a fuse burns, a continue.
#include "machine/cabinet/credit.h"
#include "machine/career/results.h"
#include "machine/play/gameplay.h"
#include "view/effects/light.h"
#include "view/hud/gauges.h"

enum {
    HINT_TICKS = SECONDS(2), // until a player who is still firing is told why nothing happens
    CARD_TICKS = SECONDS(20),
    UNWATCHED_TICKS = SECONDS(4), // after a bot's game
    COUNTDOWN_TICKS = SECONDS(5), // the last of the fuse is heard
    FUSE_HEIGHT = 5,
    ROW_COUNT = 3, // at once
};

typedef enum {
    ROW_END,
    ROW_CONTINUE,
    ROW_AGAIN,
    ROW_HULLS,
} Row;

typedef struct {
    int ticks_left;
} GameOverState;

#define STATE(machine) SCREEN_STATE(GameOverState, machine)

static bool offers_continue(const Machine *machine)
{
    return gameplay_may_continue(machine) && !machine->session.by_bots;
}

static bool can_play_again(const Machine *machine)
{
    return credit_covers(machine, BUY_GAME) || modes[machine->session.world.mode].practice;
}

// The rows give way before the card does.
static Rect rows_area(const Machine *machine)
{
    Rect body = ui_page_body(credit_page(machine));
    int height = int_clamp(body.height - RESULTS_HEIGHT - FUSE_HEIGHT - 2,
                           ROW_COUNT * MENU_ROW_HEIGHT, ROW_COUNT * MENU_FINGER_HEIGHT);
    return (Rect){body.x, body.y + body.height - height, body.width, height};
}

static Rect card_area(const Machine *machine)
{
    Rect body = ui_page_body(credit_page(machine));
    body.height -= FUSE_HEIGHT + 2 + rows_area(machine).height;
    return body;
}

// A coin that goes in at this moment is usually meant for a continue. In free play, a fresh game
// comes first.
static void describe(Machine *machine)
{
    menu_begin(&machine->menu, rows_area(machine));
    bool continue_first = offers_continue(machine) && !machine_setting(machine, SETTING_FREE_PLAY);
    if (continue_first)
        menu_add(&machine->menu, ROW_CONTINUE,
                 credit_covers(machine, BUY_CONTINUE) ? "CONTINUE" : "INSERT COIN");
    if (can_play_again(machine) || !continue_first)
        menu_add(&machine->menu, ROW_AGAIN, can_play_again(machine) ? "PLAY AGAIN" : "INSERT COIN");
    if (offers_continue(machine) && !continue_first)
        menu_add(&machine->menu, ROW_CONTINUE, "CONTINUE");
    if (machine->session.world.mode == MODE_DUEL && can_play_again(machine))
        menu_add(&machine->menu, ROW_HULLS, "CHANGE HULLS");
    menu_add(&machine->menu, ROW_END, "END GAME");
}

static void enter(Machine *machine)
{
    STATE(machine)->ticks_left = machine->session.by_bots ? UNWATCHED_TICKS : CARD_TICKS;
    describe(machine);
}

// Whoever pressed; but the mouse is player 1's, and may be all that player 2 has for a menu.
static int continuing_player(const Machine *machine)
{
    int player = machine->controls.presser;
    bool played = machine->session.world.players[player].state == PLAYER_OUT;
    return played || !machine->controls.clicked ? player : 1 - player;
}

static Route step(Machine *machine)
{
    MenuEvent event = {MENU_NOTHING};
    describe(machine);
    // While the buttons are still the ship's, so is the stick, and Start takes the first row.
    bool listens = !controls_are_carried(&machine->controls) ||
                   controls_pressed(&machine->controls, ACTION_START);
    if (listens && !machine->session.by_bots)
        event = menu_step(&machine->menu, &machine->controls);
    if (coins_arrived(&machine->input.coins) && !machine->session.by_bots)
        STATE(machine)->ticks_left = CARD_TICKS;

    if (offers_continue(machine) && STATE(machine)->ticks_left < COUNTDOWN_TICKS &&
        STATE(machine)->ticks_left % TICKS_PER_SECOND == 1)
        ui_cue(SOUND_COUNTDOWN);

    bool chosen = event.action == MENU_CHOSEN;
    if (chosen && event.id == ROW_CONTINUE && credit_pay(machine, BUY_CONTINUE)) {
        ui_cue(SOUND_START);
        gameplay_step(machine, 1 << continuing_player(machine));
        return GO(SCREEN_PLAY);
    }
    if (chosen && event.id == ROW_AGAIN && can_play_again(machine))
        return gameplay_play_again(machine);
    if (chosen && event.id == ROW_HULLS) {
        gameplay_finish(machine);
        return (Route){SCREEN_JOIN, .seats.owing = machine->rivals.players};
    }
    if (event.action == MENU_BACK || (chosen && event.id == ROW_END) ||
        --STATE(machine)->ticks_left == 0)
        return gameplay_finish(machine);
    if (!machine->session.out_of_time)
        gameplay_step(machine, 0);
    return STAY;
}

static void draw(const Machine *machine, Canvas *canvas)
{
    bool firing = controls_are_carried(&machine->controls) && machine->screen_ticks > HINT_TICKS;
    ui_page(canvas, credit_page(machine), firing ? "LET GO OF FIRE" : results_title(machine));
    Rect card = card_area(machine);
    results_draw(machine, canvas, card);
    if (machine->session.by_bots)
        return;
    Rect fuse = {card.x + 6, card.y + card.height, card.width - 12, FUSE_HEIGHT};
    gauge_bar(canvas, fuse, STATE(machine)->ticks_left, CARD_TICKS,
              light_of_heat(HEAT_MAX - HEAT_MAX * STATE(machine)->ticks_left / CARD_TICKS));
    if (!controls_are_carried(&machine->controls))
        menu_draw(&machine->menu, canvas);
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
