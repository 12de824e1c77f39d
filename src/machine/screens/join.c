// Before a Duel: each player takes a seat, picks a hull and says that they are ready. A seat needs
// a credit, which is taken as the match starts; but a challenger has paid already, to break off a
// match with the bot. A bot has any seat that is left empty.
#include "machine/cabinet/credit.h"
#include "machine/play/gameplay.h"
#include "view/actors/hulls.h"

enum {
    IDLE_SECONDS = 20,
    GAP_PIXELS = 4,
    TALLY_HEIGHT = LINE_HEIGHT + 2,
    BACK_HEIGHT = MENU_FINGER_HEIGHT,
    // From the top of a seat.
    SHIP_Y = 33,
    NAME_Y = 48,
    BLURB_Y = 64,
    ARROW_REACH_PIXELS = 30, // from the ship
    ARROW_PIXELS = 36,       // the side of the square that a finger has for one
};

// Each is a bit for each player.
typedef struct {
    int seated, ready;
} JoinState;

#define STATE(machine) SCREEN_STATE(JoinState, machine)

static Rect seat_rect(const Machine *machine, int player)
{
    Rect body = ui_page_body(credit_page(machine));
    int width = (body.width - GAP_PIXELS) / 2;
    return (Rect){body.x + player * (body.width - width), body.y + TALLY_HEIGHT, width,
                  body.height - TALLY_HEIGHT - BACK_HEIGHT};
}

static Rect back_rect(const Machine *machine)
{
    Rect body = ui_page_body(credit_page(machine));
    return (Rect){body.x, body.y + body.height - BACK_HEIGHT, body.width, BACK_HEIGHT};
}

static Rect arrow_rect(const Machine *machine, int player, int direction)
{
    Rect seat = seat_rect(machine, player);
    return (Rect){rect_centre(seat).x + direction * ARROW_REACH_PIXELS - ARROW_PIXELS / 2,
                  seat.y + SHIP_Y - ARROW_PIXELS / 2, ARROW_PIXELS, ARROW_PIXELS};
}

static bool can_afford_a_seat(const Machine *machine)
{
    return credit_covers_games(machine, STATE(machine)->seated & ~machine->rivals.paid ? 2 : 1);
}

// Seats that have cost money can only be left by playing.
static bool are_seats_bought(const Machine *machine)
{
    return machine->rivals.paid && !machine_setting(machine, SETTING_FREE_PLAY);
}

static void sit_down(Machine *machine, int player)
{
    bool affords = can_afford_a_seat(machine);
    STATE(machine)->seated |= affords << player;
    ui_cue(affords ? SOUND_MENU_CONFIRM : SOUND_EMPTY);
}

static void get_up(Machine *machine, int player)
{
    STATE(machine)->seated &= ~(1 << player);
    machine->rivals.paid &= ~(1 << player);
    ui_cue(SOUND_MENU_BACK);
}

static void enter(Machine *machine)
{
    STATE(machine)->seated = machine->rivals.paid;
    for (int player = 0; player < PLAYER_COUNT; player++)
        if (machine->route.seats >> player & 1)
            sit_down(machine, player);
}

static bool clicks(const Machine *machine, Rect rect)
{
    return machine->controls.clicked && rect_contains(rect, machine->controls.pointer);
}

static int turn_of(const Machine *machine, int player)
{
    const Controls *controls = &machine->controls;
    uint16_t pressed = controls->pressed_by[player];
    for (int way = -1; way <= 1; way += 2)
        if (pressed & ACTION_BIT(way < 0 ? ACTION_LEFT : ACTION_RIGHT) ||
            (pressed && clicks(machine, arrow_rect(machine, player, way))))
            return way;
    return controls->commands[player].spin ? controls->spun : 0;
}

static void step_seat(Machine *machine, int player)
{
    JoinState *state = STATE(machine);
    uint16_t pressed = machine->controls.pressed_by[player];
    bool confirms = pressed & (ACTION_BIT(ACTION_FIRE) | ACTION_BIT(ACTION_START));
    bool backs = pressed & ACTION_BIT(ACTION_MISSILE);
    int bit = 1 << player;
    if (!(state->seated & bit)) {
        if (confirms)
            sit_down(machine, player);
    } else if (state->ready & bit) {
        state->ready &= backs ? ~bit : ~0;
    } else if (backs && !are_seats_bought(machine)) {
        get_up(machine, player);
    } else if (turn_of(machine, player)) {
        HullId *hull = &machine->rivals.hulls[player];
        *hull = (HullId)int_wrap((int)*hull + turn_of(machine, player), HULL_COUNT);
        ui_cue(SOUND_MENU_MOVE);
    } else if (confirms) {
        state->ready |= bit;
        ui_cue(SOUND_MENU_CONFIRM);
    }
}

// Also when nobody presses anything, since a seat may have been paid for.
static Route start(Machine *machine)
{
    int paid = machine->rivals.paid;
    int players = paid | credit_pay_games(machine, STATE(machine)->seated & ~paid);
    machine->rivals.paid = 0;
    if (!players)
        return GO(SCREEN_CHOOSE);
    machine->rivals.chose_hulls = true;
    return gameplay_play_paid(machine, (Rematch){MODE_DUEL, machine->launch.rules,
                                                 gameplay_difficulty(machine), players});
}

static Route step(Machine *machine)
{
    const JoinState *state = STATE(machine);
    bool leaving =
        controls_pressed(&machine->controls, ACTION_PAUSE) || clicks(machine, back_rect(machine));
    leaving &= !are_seats_bought(machine);
    for (int player = 0; player < PLAYER_COUNT; player++)
        (leaving ? get_up : step_seat)(machine, player);
    machine->cabinet.has_second_player |= state->seated >> 1;
    if (!state->seated)
        return GO(SCREEN_CHOOSE);
    return state->ready == state->seated ? start(machine) : STAY;
}

static void draw_seat(const Machine *machine, Canvas *canvas, int player)
{
    Rect seat = seat_rect(machine, player);
    bool seated = STATE(machine)->seated >> player & 1;
    bool ready = STATE(machine)->ready >> player & 1;
    Ink ink = seated ? INK_PLAYER + player : INK_DIM;
    int middle = rect_centre(seat).x;
    ui_fill(canvas, seat, INK_BLACK);
    ui_brackets(canvas, seat, ready ? seat.width / 2 : 2 * GAP_PIXELS, ink);
    ui_heading(canvas, (Point){middle, seat.y + GAP_PIXELS}, ink, seated ? "%dP" : "BOT",
               player + 1);
    Rect foot = {seat.x + GAP_PIXELS, seat.y + seat.height - 2 * LINE_HEIGHT - 2,
                 seat.width - 2 * GAP_PIXELS, 2 * LINE_HEIGHT};
    char words[MENU_TEXT_MAX];
    if (!seated) {
        snprintf(words, sizeof words,
                 can_afford_a_seat(machine) ? "%dP: PRESS %s TO JOIN" : "%dP: INSERT COIN",
                 player + 1, control_name(machine, player, ACTION_START));
        if (ui_blink(machine->screen_ticks))
            ui_paragraph(canvas, (Rect){foot.x, seat.y + NAME_Y, foot.width, 3 * LINE_HEIGHT},
                         INK_PLAYER + player, words);
        return;
    }
    HullId hull = machine->rivals.hulls[player];
    Angle heading =
        ready ? (Angle)(player * ANGLE_LEFT) : (Angle)(machine->screen_ticks * DEGREES(2));
    ui_sprite(canvas, hull_sprite(player ? SPRITE_SHIP_P2 : SPRITE_SHIP_P1, hull),
              (Point){middle, seat.y + SHIP_Y}, heading, 0);
    ui_heading(canvas, (Point){middle, seat.y + NAME_Y}, INK_GOLD, "%s", hulls[hull].name);
    ui_paragraph(canvas, (Rect){foot.x, seat.y + BLURB_Y, foot.width, 3 * LINE_HEIGHT}, INK_DIM,
                 hulls[hull].blurb);
    if (ready) {
        ui_label(canvas, foot, ALIGN_CENTRE, true, ink, "READY");
        return;
    }
    ui_arrow(canvas, rect_centre(arrow_rect(machine, player, -1)), ACTION_LEFT, INK_TEXT);
    ui_arrow(canvas, rect_centre(arrow_rect(machine, player, 1)), ACTION_RIGHT, INK_TEXT);
    snprintf(words, sizeof words, "%s: READY", control_name(machine, player, ACTION_FIRE));
    ui_paragraph(canvas, foot, INK_TEXT, words);
}

static void draw(const Machine *machine, Canvas *canvas)
{
    Rect body = ui_page(canvas, credit_page(machine), modes[MODE_DUEL].title);
    const Rivals *rivals = &machine->rivals;
    Point top = {rect_centre(body).x, body.y + 1};
    if (rivals->players == STATE(machine)->seated && rivals->wins[0] + rivals->wins[1] > 0)
        ui_text(canvas, top, ALIGN_CENTRE, INK_GOLD, "MATCHES %d - %d", rivals->wins[0],
                rivals->wins[1]);
    else
        ui_text(canvas, top, ALIGN_CENTRE, INK_DIM, "Pick a hull.");
    for (int player = 0; player < PLAYER_COUNT; player++)
        draw_seat(machine, canvas, player);
    if (!are_seats_bought(machine))
        menu_draw_back(canvas, back_rect(machine), INK_DIM, "BACK", machine->menu.back_key);
}

const Screen join_screen = {
    .name = "join",
    .part = PART_GAME,
    .behind = BEHIND_SCENERY,
    .shows_pointer = true,
    .shows_credit = true,
    .idle_seconds = IDLE_SECONDS,
    .enter = enter,
    .step = step,
    .draw = draw,
    .abandon = start,
};
