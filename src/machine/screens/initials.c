// A good score is in its table already, as "---". Each such player in turn types three letters,
// picks them from a grid, or takes the ones that were used last. They go on all of that player's
// scores since the menu, so that PLAY AGAIN need not stop to ask.
//
// On a keyboard, fire and missile are letters too. They work as buttons, but until an arrow has
// settled it they are remembered, so that Z followed by A is the start of ZAK.
#include "machine/cabinet/visit.h"
#include "machine/data/scores.h"
#include "machine/play/gameplay.h"
#include "machine/ui/ui.h"

#include <ctype.h>
#include <string.h>

enum {
    COLUMNS = 10,
    ROWS = 4,
    LETTER_COUNT = sizeof INITIALS_ALPHABET - 1,
    CELL_RUB = LETTER_COUNT,
    CELL_END,
    CELL_COUNT,
    DEAF_TICKS = SECONDS(1) / 2, // to buttons, which may still be meant for the last screen
    SECOND_LETTER_TICKS = 50,
    // Pixels, from the top of the page's body.
    CELL_SIZE = 20,
    SCORE_TOP = 13,
    BOXES_TOP = 33,
    GRID_TOP = 62,
    HINTS_HEIGHT = 2 * LINE_HEIGHT + MENU_FINGER_HEIGHT, // with DONE, at the foot
};

_Static_assert(CELL_COUNT == COLUMNS * ROWS, "the letters, rub and end fill the grid");

typedef enum {
    SIGNING_UNSURE, // nothing yet but keys that are both a letter and a button, such as Z
    SIGNING_TYPED,
    SIGNING_PICKED, // from the grid
} Signing;

typedef struct {
    int signer; // player
    int cursor;
    char letters[INITIALS_LENGTH + 1];
    bool offered; // they are the last ones used, and the first new letter replaces them all
    Signing signing;
    char fire_key, missile_key;       // 0 for one that is not a letter
    char unsure[INITIALS_LENGTH + 1]; // those keys so far, should they turn out to be typing
    int leaving_ticks;                // left for a second letter to show that
} InitialsState;

#define STATE(machine) SCREEN_STATE(InitialsState, machine)

static int place_of(const Machine *machine, int player)
{
    return scores_place_to_sign(SAVED_TABLE(&machine->saved, machine->table), player);
}

static char key_letter(const Machine *machine, int player, Action action)
{
    const char *label = input_label(&machine->input, player, action);
    // A pad's A is no key.
    if (machine->input.labels[player].kind != DEVICE_KEYBOARD)
        return 0;
    return (char)(strlen(label) == 1 && isalpha(*label) ? *label : 0);
}

// False if nobody from `player` on has a score to sign.
static bool call_signer(Machine *machine, int player)
{
    while (player < PLAYER_COUNT && place_of(machine, player) == TABLE_PLACES)
        player++;
    if (player == PLAYER_COUNT)
        return false;
    const char *last = visit_initials(machine, player);
    *STATE(machine) = (InitialsState){
        .signer = player,
        .cursor = *last ? CELL_END : 0,
        .offered = *last != 0,
        .fire_key = key_letter(machine, player, ACTION_FIRE),
        .missile_key = key_letter(machine, player, ACTION_MISSILE),
    };
    memcpy(STATE(machine)->letters, last, strlen(last));
    machine->screen_ticks = machine->controls.idle_ticks = 0;
    return true;
}

static void enter(Machine *machine)
{
    call_signer(machine, 0);
}

static bool is_refused(const Machine *machine)
{
    return machine_setting(machine, SETTING_FILTER_INITIALS) &&
           initials_are_rude(STATE(machine)->letters);
}

// The entry is written at every letter, since the power may go at any time.
static void write_entry(Machine *machine)
{
    const InitialsState *state = STATE(machine);
    scores_sign(SAVED_TABLE(&machine->saved, machine->table), state->signer,
                is_refused(machine) ? "" : state->letters);
    machine_save_soon(machine);
}

static Route next_signer(Machine *machine)
{
    int signed_by = STATE(machine)->signer;
    int place = place_of(machine, signed_by);
    scores_stop_waiting(SAVED_TABLE(&machine->saved, machine->table), signed_by);
    if (call_signer(machine, signed_by + 1))
        return STAY;
    if (machine->career.wants_to_quit)
        machine->state = MACHINE_QUIT;
    Route again =
        machine->career.wants_rematch ? gameplay_play(machine, machine->career.last) : STAY;
    return again.screen ? again : (Route){SCREEN_TOP_TEN, .rank = place + 1};
}

// Initials that were only offered do not go on a stranger's score.
static Route abandon(Machine *machine)
{
    if (STATE(machine)->offered) {
        STATE(machine)->letters[0] = '\0';
        write_entry(machine);
    }
    machine->career.wants_rematch = false;
    return next_signer(machine);
}

static Route sign(Machine *machine)
{
    InitialsState *state = STATE(machine);
    if (is_refused(machine)) {
        *state = (InitialsState){.signer = state->signer, .signing = state->signing};
        ui_cue(SOUND_EMPTY);
        return STAY;
    }
    write_entry(machine);
    if (*state->letters)
        memcpy(visit_initials(machine, state->signer), state->letters, INITIALS_LENGTH);
    ui_cue(SOUND_START);
    return next_signer(machine);
}

static void forget_letters(InitialsState *state)
{
    memset(state->letters, 0, sizeof state->letters);
    state->offered = false;
}

// A fourth replaces the third.
static void append(char text[INITIALS_LENGTH + 1], char letter)
{
    text[int_min((int)strlen(text), INITIALS_LENGTH - 1)] = letter;
}

static void add_letter(Machine *machine, char letter)
{
    InitialsState *state = STATE(machine);
    if (state->offered)
        forget_letters(state);
    append(state->letters, letter);
    if (strlen(state->letters) == INITIALS_LENGTH || state->signing == SIGNING_TYPED)
        state->cursor = CELL_END;
    ui_cue(SOUND_LETTER);
    write_entry(machine);
}

static void rub_out(Machine *machine)
{
    InitialsState *state = STATE(machine);
    if (state->offered)
        forget_letters(state);
    state->letters[int_max((int)strlen(state->letters) - 1, 0)] = 0;
    if (!*state->letters)
        state->cursor = state->cursor == CELL_END ? 0 : state->cursor;
    ui_cue(SOUND_MENU_BACK);
    write_entry(machine);
}

static void type_letter(Machine *machine, char letter)
{
    InitialsState *state = STATE(machine);
    if (state->signing == SIGNING_UNSURE && *state->unsure) {
        forget_letters(state);
        memcpy(state->letters, state->unsure, INITIALS_LENGTH);
    }
    state->signing = SIGNING_TYPED;
    state->leaving_ticks = 0;
    add_letter(machine, letter);
}

// Returns the ACTION_BITs that are left of this tick's once the keys have been read as text.
static unsigned read_keys(Machine *machine)
{
    InitialsState *state = STATE(machine);
    const UiInput *ui = &machine->input.ui;
    unsigned pressed = machine->controls.pressed;
    // A key that is only repeating is left over from the game.
    for (int i = 0; i < ui->keystroke_count && machine->input.press.happened; i++) {
        const Keystroke *key = &ui->keystrokes[i];
        char letter = (char)(key->key < TYPED_LEFT ? toupper(key->key) : 0);
        bool typing = state->signing == SIGNING_TYPED;
        if (key->is_text && (key->key == TYPED_BACKSPACE || key->key == TYPED_DELETE)) {
            memset(state->unsure, 0, sizeof state->unsure);
            state->signing = SIGNING_TYPED;
            state->leaving_ticks = 0;
            rub_out(machine);
        } else if (typing && key->key == TYPED_ENTER) {
            pressed |= ACTION_BIT(ACTION_START); // even in the same tick as the last letter
        } else if (!letter || !strchr(INITIALS_ALPHABET, letter) ||
                   !(typing || (key->is_text && isalpha(letter)))) {
            continue;
        } else if (controls_are_carried(&machine->controls)) {
            controls_keep_carrying(&machine->controls);
        } else if (!typing && (letter == state->fire_key || letter == state->missile_key)) {
            pressed |= ACTION_BIT(letter == state->fire_key ? ACTION_FIRE : ACTION_MISSILE);
            append(state->unsure, letter);
        } else {
            type_letter(machine, letter);
            pressed = 0; // 1 and 2 are Start as well
        }
    }
    return pressed;
}

static Rect cell_rect(const Machine *machine, int cell)
{
    Rect body = ui_page_body(machine->page);
    Point size = {int_min(CELL_SIZE, body.width / COLUMNS),
                  int_min(CELL_SIZE, (body.height - GRID_TOP - HINTS_HEIGHT) / ROWS)};
    Point corner = {rect_centre(body).x - COLUMNS * size.x / 2, body.y + GRID_TOP};
    return (Rect){corner.x + cell % COLUMNS * size.x, corner.y + cell / COLUMNS * size.y, size.x,
                  size.y};
}

static Rect done_rect(const Machine *machine)
{
    Rect body = ui_page_body(machine->page);
    return (Rect){body.x, body.y + body.height - MENU_FINGER_HEIGHT, body.width,
                  MENU_FINGER_HEIGHT};
}

// False for a click on nothing.
static bool move_cursor(Machine *machine)
{
    InitialsState *state = STATE(machine);
    const Controls *controls = &machine->controls;
    int before = state->cursor;
    bool pointing = controls->pointer_moved || controls->clicked;
    bool on_cell = false;
    int steps = controls->across + controls->spun + controls->down * COLUMNS;
    state->cursor = int_wrap(state->cursor + steps, CELL_COUNT);
    for (int cell = 0; pointing && cell < CELL_COUNT; cell++) {
        if (rect_contains(cell_rect(machine, cell), controls->pointer) ||
            (cell == CELL_END && rect_contains(done_rect(machine), controls->pointer))) {
            state->cursor = cell;
            on_cell = true;
        }
    }
    if (steps) {
        state->signing = SIGNING_PICKED;
        state->leaving_ticks = 0;
    }
    if (state->cursor != before)
        ui_cue(SOUND_MENU_MOVE);
    return on_cell || !controls->clicked;
}

static Route pick(Machine *machine)
{
    InitialsState *state = STATE(machine);
    bool may_be_a_letter = state->signing == SIGNING_UNSURE && strlen(state->unsure) == 1;
    if (state->cursor == CELL_END && may_be_a_letter)
        state->leaving_ticks = SECOND_LETTER_TICKS;
    else if (state->cursor == CELL_END)
        return sign(machine);
    else if (state->cursor == CELL_RUB)
        rub_out(machine);
    else
        add_letter(machine, INITIALS_ALPHABET[state->cursor]);
    return STAY;
}

static bool is_deaf(const Machine *machine)
{
    return machine->screen_ticks < DEAF_TICKS && STATE(machine)->signing != SIGNING_TYPED;
}

static Route step(Machine *machine)
{
    InitialsState *state = STATE(machine);
    unsigned pressed = read_keys(machine);
    if (!move_cursor(machine) || is_deaf(machine))
        return STAY;
    if (pressed & (ACTION_BIT(ACTION_START) | ACTION_BIT(ACTION_PAUSE)) ||
        (state->leaving_ticks > 0 && --state->leaving_ticks == 0))
        return sign(machine);
    if (pressed & ACTION_BIT(ACTION_MISSILE))
        rub_out(machine);
    return pressed & ACTION_BIT(ACTION_FIRE) ? pick(machine) : STAY;
}

static void draw_grid(const Machine *machine, Canvas *canvas)
{
    const InitialsState *state = STATE(machine);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        Rect rect = cell_rect(machine, cell);
        if (cell == state->cursor)
            ui_cursor_bar(canvas, rect, machine->screen_ticks);
        char letter[2] = {INITIALS_ALPHABET[int_min(cell, LETTER_COUNT)]};
        if (cell == CELL_RUB)
            ui_arrow(canvas, rect_centre(rect), ACTION_LEFT, INK_HOT);
        else if (cell == CELL_END || *letter == ' ')
            ui_label(canvas, rect, ALIGN_CENTRE, false, INK_COLD, *letter ? "SP" : "END");
        else
            ui_label(canvas, rect, ALIGN_CENTRE, true,
                     cell == state->cursor ? INK_CHOSEN : INK_TEXT, letter);
    }
}

static void draw_boxes(const Machine *machine, Canvas *canvas, Point top)
{
    const InitialsState *state = STATE(machine);
    int length = (int)strlen(state->letters);
    for (int i = 0; i < INITIALS_LENGTH; i++) {
        Rect box = {top.x - 37 + i * 26, top.y, 22, 24};
        bool next = i == length && !state->offered;
        ui_fill(canvas, box, INK_BLACK);
        ui_outline(canvas, box, state->leaving_ticks ? INK_GOOD : next ? INK_HOT : INK_FAINT);
        char letter[2] = {next ? INITIALS_ALPHABET[int_min(state->cursor, LETTER_COUNT)]
                               : state->letters[i]};
        if (i < length || (next && ui_blink(machine->screen_ticks * 2)))
            ui_label(canvas, box, ALIGN_CENTRE, true, next ? INK_DIM : INK_GOLD, letter);
    }
}

static void draw_hints(const Machine *machine, Canvas *canvas, Point at)
{
    const InitialsState *state = STATE(machine);
    DeviceKind device = control_device(machine, state->signer);
    bool types = state->signing == SIGNING_TYPED ||
                 (device == DEVICE_KEYBOARD && state->signing == SIGNING_UNSURE);
    const char *fire = control_name(machine, state->signer, ACTION_FIRE);
    Point below = {at.x, at.y + LINE_HEIGHT};
    if (is_refused(machine) && strlen(state->letters) == INITIALS_LENGTH) {
        ui_text(canvas, at, ALIGN_CENTRE, INK_DANGER, "CHOOSE OTHER LETTERS");
    } else if (types) {
        ui_text(canvas, at, ALIGN_CENTRE, INK_DIM,
                state->offered ? "ENTER KEEPS THESE" : "TYPE, THEN ENTER");
        ui_text(canvas, below, ALIGN_CENTRE, INK_DIM,
                state->offered ? "OR TYPE NEW ONES" : "BACKSPACE DELETES");
    } else if (device == DEVICE_MOUSE || device == DEVICE_TOUCH) {
        ui_text(canvas, at, ALIGN_CENTRE, INK_DIM, "%s LETTERS, THEN END",
                device == DEVICE_MOUSE ? "CLICK" : "TOUCH");
    } else {
        ui_text(canvas, at, ALIGN_CENTRE, INK_DIM, "%s %s", fire,
                state->cursor == CELL_END ? "KEEPS THESE" : "PICKS");
        ui_text(canvas, below, ALIGN_CENTRE, INK_DIM, "%s DELETES",
                control_name(machine, state->signer, ACTION_MISSILE));
    }
}

static void draw(const Machine *machine, Canvas *canvas)
{
    int signer = STATE(machine)->signer;
    int place = place_of(machine, signer);
    int rank = place + 1;
    Rect body = ui_page(canvas, machine->page, rank > 1 ? "TOP TEN" : "HOUSE BEST");
    int middle = rect_centre(body).x;
    ui_text(canvas, (Point){middle, body.y + 1}, ALIGN_CENTRE, INK_PLAYER + signer,
            "%dP: No.%d IN %s", signer + 1, rank, modes[machine->table.mode].title);
    ui_heading(canvas, (Point){middle, body.y + SCORE_TOP}, INK_CHOSEN, "%u",
               machine_score(machine, place)->score);
    draw_boxes(machine, canvas, (Point){middle, body.y + BOXES_TOP});
    draw_grid(machine, canvas);
    if (is_deaf(machine))
        return;
    draw_hints(machine, canvas, (Point){middle, body.y + body.height - HINTS_HEIGHT + 2});
    // The missile button deletes here, so where that is the usual way back, Start is named.
    const char *key = machine->menu.back_key;
    if (*key && (signer > 0 || control_device(machine, signer) != DEVICE_KEYBOARD))
        key = control_name(machine, signer, ACTION_START);
    menu_draw_back(canvas, done_rect(machine), INK_TEXT, "DONE", key);
}

const Screen initials_screen = {
    .name = "initials",
    .part = PART_GAME,
    .behind = BEHIND_SCENERY,
    .shows_pointer = true,
    .idle_seconds = 30,
    .enter = enter,
    .step = step,
    .draw = draw,
    .abandon = abandon,
};
