// The game has ended. The results card offers another go and a continue, while the game's best
// chain plays beside it. At home it waits; with customers it counts down.
#include "machine/cabinet/credit.h"
#include "machine/cabinet/visit.h"
#include "machine/career/results.h"
#include "machine/play/gameplay.h"

enum {
    BLAST_TICKS = SECONDS(1) / 3, // for which the last ship's end is left in full view
    DEAF_TICKS = SECONDS(3) / 4,  // to fire, which may still be meant for the ship
    HINT_TICKS = SECONDS(2),      // until a player who is still firing is told why nothing happens
    SAME_PLAYER_TICKS = SECONDS(5), // in public, a later press may be the next customer's
    CARD_TICKS = SECONDS(20),
    UNWATCHED_TICKS = SECONDS(4), // after a bot's game
    COUNTDOWN_TICKS = SECONDS(5), // the last seconds are heard
    // Pixels.
    CARD_WIDTH = 192,
    CARD_MARGIN = 2,
    SHIP_MARGIN = 20,
};

typedef enum {
    ROW_CONTINUE,
    ROW_AGAIN,
    ROW_HULLS,
} Row;

enum {
    ROWS_MAX = 3
};

typedef struct {
    int ticks_left, field_ticks;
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

static bool has_highlight(const Machine *machine)
{
    return machine->session.kind == SESSION_GAME && machine->session.highlight.best.links > 0;
}

static bool is_upright(const Machine *machine)
{
    return machine->canvas_height > machine->canvas_width;
}

// The card stands aside, at the edge that is further from the best chain.
static Rect panel(const Machine *machine)
{
    Rect page = credit_page(machine), safe = machine->safe_area;
    if (!has_highlight(machine))
        return page;
    Point chain = vec_round(machine->session.highlight.best.at);
    Rect field = machine->session.world.playfield;
    if (is_upright(machine)) {
        int lowest = safe.y + safe.height - LINE_HEIGHT - CARD_MARGIN - page.height;
        page.y = chain.y > field.height / 2 ? safe.y + CARD_MARGIN : lowest;
    } else {
        page.width = int_min(page.width, CARD_WIDTH);
        page.x = chain.x > field.width / 2 ? safe.x + CARD_MARGIN
                                           : safe.x + safe.width - CARD_MARGIN - page.width;
    }
    return page;
}

// What the card leaves of the screen, on the side of the chain.
static Rect window(const Machine *machine)
{
    Rect card = panel(machine), room = rect_inset(machine->safe_area, 2 * CARD_MARGIN);
    if (is_upright(machine))
        return rect_intersect(
            room, rect_moved(room, (Point){0, card.y < room.y ? card.height
                                                              : card.y - room.y - room.height}));
    return rect_intersect(
        room,
        rect_moved(room, (Point){card.x < room.x ? card.width : card.x - room.x - room.width, 0}));
}

// Brings the chain to the middle of that window, unless it is nearer the edge already.
static Point pan_to_chain(const Machine *machine)
{
    Rect field = machine->session.world.playfield;
    Point chain = vec_round(machine->session.highlight.best.at);
    Point middle = rect_centre(window(machine)), card = rect_centre(panel(machine));
    Point pan = {middle.x - field.x - chain.x, middle.y - field.y - chain.y};
    if (is_upright(machine))
        return (Point){0, pan.y * (middle.y - card.y) > 0 ? pan.y : 0};
    return (Point){pan.x * (middle.x - card.x) > 0 ? pan.x : 0, 0};
}

// The picture then follows the ship, if that would be under the card or off the screen.
static Point pan_to_ship(const Machine *machine, Point pan)
{
    const Highlight *highlight = &machine->session.highlight;
    const World *world = highlight_world(highlight);
    const Actor *ship = actor_peek(world, world->players[highlight->best.player].ship);
    if (!ship)
        return highlight->pan;
    Point at = vec_round(ship->at);
    Rect room = rect_moved(window(machine),
                           (Point){-world->playfield.x - at.x, -world->playfield.y - at.y});
    if (is_upright(machine))
        pan.y = int_min(int_max(pan.y, room.y + SHIP_MARGIN), room.y + room.height - SHIP_MARGIN);
    else
        pan.x = int_min(int_max(pan.x, room.x + SHIP_MARGIN), room.x + room.width - SHIP_MARGIN);
    return pan;
}

static int patience(const Machine *machine)
{
    return machine->session.by_bots ? UNWATCHED_TICKS
           : has_customers(machine) ? CARD_TICKS
                                    : SECONDS(ABANDONED_AT_HOME_SECONDS);
}

// The rows give way before the results do.
static void describe(Machine *machine)
{
    Menu *menu = &machine->menu;
    Rect body = ui_page_body(panel(machine));
    int height = int_clamp(body.height - RESULTS_HEIGHT, ROWS_MAX * MENU_ROW_HEIGHT,
                           ROWS_MAX * MENU_FINGER_HEIGHT);
    menu_begin(menu, (Rect){body.x, body.y + body.height - height, body.width, height});
    bool continue_first = offers_continue(machine) && !machine_setting(machine, SETTING_FREE_PLAY);
    if (continue_first)
        menu_add(menu, ROW_CONTINUE,
                 credit_covers(machine, BUY_CONTINUE) ? "CONTINUE" : "INSERT COIN");
    if (can_play_again(machine) || !continue_first)
        menu_add(menu, ROW_AGAIN, can_play_again(machine) ? "PLAY AGAIN" : "INSERT COIN")->large =
            height >= ROWS_MAX * MENU_FINGER_HEIGHT && !continue_first;
    if (offers_continue(machine) && !continue_first)
        menu_add(menu, ROW_CONTINUE, "CONTINUE");
    if (machine->session.world.mode == MODE_DUEL && can_play_again(machine))
        menu_add(menu, ROW_HULLS, "CHANGE HULLS");
    int left = STATE(machine)->ticks_left;
    menu_add(menu, MENU_BACK_ROW, left > CARD_TICKS ? "END GAME" : "END GAME IN %d",
             (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
}

static void enter(Machine *machine)
{
    STATE(machine)->ticks_left = patience(machine);
    if (machine->session.kind == SESSION_GAME)
        highlight_keep_latest(&machine->session.highlight);
    // One press goes again. Only a coin that goes in after this is taken to be for a continue.
    describe(machine);
    menu_point_at(&machine->menu, ROW_AGAIN);
}

static bool asker_is_new(const Machine *machine)
{
    return !session_had_player(&machine->session, gameplay_asker(machine));
}

// Somebody who has not played yet joins the game, at a game's price.
static Route continue_game(Machine *machine)
{
    bool paid = credit_pay(machine, asker_is_new(machine) ? BUY_GAME : BUY_CONTINUE);
    ui_cue(paid ? SOUND_START : SOUND_EMPTY);
    if (!paid)
        return STAY;
    machine->career.new_medals = 0; // or the next card would seem to award them again
    gameplay_step(machine, 1 << gameplay_asker(machine));
    return GO(SCREEN_PLAY);
}

// Without a chain to show the field plays on, but not for so long as to swell the replay.
static void step_behind(Machine *machine)
{
    const Session *session = &machine->session;
    if (has_highlight(machine) && (session->world.over || session->out_of_time)) {
        gameplay_step_highlight(machine);
        machine->session.highlight.pan = pan_to_ship(machine, pan_to_chain(machine));
    } else if (!session->out_of_time && STATE(machine)->field_ticks < CARD_TICKS) {
        STATE(machine)->field_ticks++;
        gameplay_step(machine, 0);
    }
}

// A fresh press counts soon. A player who was tapping has to stop first, and one who is holding a
// button has to let go, or a stray press would cost them their continue.
static void listen_to_fire(Machine *machine)
{
    Controls *controls = &machine->controls;
    bool tapping = controls->tapping[0] || controls->tapping[1];
    if (controls_are_carried(controls) && machine->screen_ticks >= DEAF_TICKS && !tapping &&
        !(controls->held & PLAY_BUTTONS))
        controls_stop_carrying(controls);
}

// Initials wait for the end of a sitting, unless another customer may be taking over.
static Route play_again(Machine *machine)
{
    bool may_be_another = has_customers(machine) &&
                          (machine->screen_ticks > SAME_PLAYER_TICKS || asker_is_new(machine));
    return may_be_another ? gameplay_restart(machine) : gameplay_play_again(machine);
}

static Route step(Machine *machine)
{
    MenuEvent event = {MENU_NOTHING};
    int *ticks_left = &STATE(machine)->ticks_left;
    // A coin may have changed the rows since they were drawn.
    describe(machine);
    if (coins_arrived(&machine->input.coins) && !machine->session.by_bots) {
        *ticks_left = patience(machine);
        if (!machine_setting(machine, SETTING_FREE_PLAY))
            menu_point_at(&machine->menu, ROW_CONTINUE);
    }
    // While the buttons are still the ship's, so is the stick, but Start always counts.
    bool listens = !controls_are_carried(&machine->controls) ||
                   controls_pressed(&machine->controls, ACTION_START);
    if (listens && !machine->session.by_bots)
        event = menu_step(&machine->menu, &machine->controls);
    if (offers_continue(machine) && *ticks_left < COUNTDOWN_TICKS &&
        *ticks_left % TICKS_PER_SECOND == 1)
        ui_cue(SOUND_COUNTDOWN);

    bool chosen = event.action == MENU_CHOSEN;
    if (chosen && event.id == ROW_CONTINUE)
        return continue_game(machine);
    if (chosen && event.id == ROW_AGAIN && can_play_again(machine))
        return play_again(machine);
    if (chosen && event.id == ROW_HULLS) {
        int players = gameplay_next_players(machine);
        gameplay_finish(machine);
        return (Route){SCREEN_JOIN, .seats = players};
    }
    if (event.action == MENU_BACK || --*ticks_left == 0)
        return gameplay_finish(machine);
    listen_to_fire(machine);
    step_behind(machine);
    return STAY;
}

static void draw_highlight_label(const Machine *machine, Canvas *canvas)
{
    const Highlight *highlight = &machine->session.highlight;
    Rect room = window(machine);
    room.height = int_min(room.height, 2 * LINE_HEIGHT);
    if (room.height == 2 * LINE_HEIGHT && room.width >= ui_width("CHAIN", false) &&
        view_fade(highlight_world(highlight), highlight->pan, canvas, room) < OPAQUE)
        ui_paragraph(canvas, room, ui_blink(machine->screen_ticks) ? INK_GOLD : INK_HOT,
                     "BEST CHAIN");
}

static void draw(const Machine *machine, Canvas *canvas)
{
    if (machine->screen_ticks < BLAST_TICKS && !machine->session.world.over)
        return;
    bool carried = controls_are_carried(&machine->controls);
    Rect card = ui_page(canvas, panel(machine),
                        carried && machine->screen_ticks > HINT_TICKS ? "LET GO OF FIRE"
                                                                      : results_title(machine));
    card.height -= machine->menu.area.height;
    results_draw(machine, canvas, card);
    if (session_shows_highlight(&machine->session))
        draw_highlight_label(machine, canvas);
    if (!carried && !machine->session.by_bots)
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
    .describe = describe,
    .step = step,
    .draw = draw,
};
