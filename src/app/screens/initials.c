// A good score is in its table already, as "---". Each such player in turn types three letters,
// picks them from a grid, or takes the ones that were used last.
//
// On a keyboard, fire and missile are letters too. They work as buttons, but until an arrow has
// settled it they are remembered, so that Z followed by A is the start of ZAK.
#include "app/cabinet/rude.h"
#include "app/cabinet/visit.h"
#include "app/gameplay.h"
#include "app/ui/ui.h"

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
};

_Static_assert(CELL_COUNT == COLUMNS * ROWS, "the letters, rub and end fill the grid");

static int place_of(const App *app, int player)
{
    return app->route.places[player];
}

static char key_letter(const App *app, int player, Action action)
{
    const char *label = input_label(&app->input, player, action);
    // A pad's A is no key.
    if (app->input.labels[player].kind != DEVICE_KEYBOARD)
        return 0;
    return (char)(strlen(label) == 1 && isalpha(*label) ? *label : 0);
}

// False if nobody from `player` on has a score to sign.
static bool call_signer(App *app, int player)
{
    while (player < PLAYER_COUNT && place_of(app, player) == TABLE_PLACES)
        player++;
    if (player == PLAYER_COUNT)
        return false;
    const char *last = visit_initials(app, player);
    app->initials = (InitialsState){
        .signer = player,
        .cursor = *last ? CELL_END : 0,
        .offered = *last != 0,
        .fire_key = key_letter(app, player, ACTION_FIRE),
        .missile_key = key_letter(app, player, ACTION_MISSILE),
    };
    memcpy(app->initials.letters, last, strlen(last));
    app->screen_ticks = app->controls.idle_ticks = 0;
    return true;
}

static void enter(App *app)
{
    call_signer(app, 0);
}

static bool is_refused(const App *app)
{
    return app_setting(app, SETTING_FILTER_INITIALS) && initials_are_rude(app->initials.letters);
}

// At every letter, since the power may go at any time.
static void write_entry(App *app)
{
    const InitialsState *state = &app->initials;
    char *initials =
        SAVED_TABLE(&app->saved, app->table)->places[place_of(app, state->signer)].initials;
    memset(initials, '-', INITIALS_LENGTH);
    if (!is_refused(app))
        memcpy(initials, state->letters, strlen(state->letters));
    archive_changed(&app->archive);
}

static Route next_signer(App *app)
{
    int signed_by = app->initials.signer;
    if (call_signer(app, signed_by + 1))
        return STAY;
    if (app->career.wants_to_quit)
        app->state = APP_QUIT;
    Route again = app->career.wants_rematch ? gameplay_play(app, app->career.last) : STAY;
    return again.screen ? again : (Route){SCREEN_TOP_TEN, .rank = place_of(app, signed_by) + 1};
}

// Initials that were only offered do not go on a stranger's score.
static Route abandon(App *app)
{
    app->career.wants_rematch = false;
    return next_signer(app);
}

static Route sign(App *app)
{
    InitialsState *state = &app->initials;
    if (is_refused(app)) {
        *state = (InitialsState){.signer = state->signer, .signing = state->signing};
        ui_cue(SOUND_EMPTY);
        return STAY;
    }
    write_entry(app);
    if (*state->letters)
        memcpy(visit_initials(app, state->signer), state->letters, INITIALS_LENGTH);
    ui_cue(SOUND_START);
    return next_signer(app);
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

static void add_letter(App *app, char letter)
{
    InitialsState *state = &app->initials;
    if (state->offered)
        forget_letters(state);
    append(state->letters, letter);
    if (strlen(state->letters) == INITIALS_LENGTH || state->signing == SIGNING_TYPED)
        state->cursor = CELL_END;
    ui_cue(SOUND_LETTER);
    write_entry(app);
}

static void rub_out(App *app)
{
    InitialsState *state = &app->initials;
    if (state->offered)
        forget_letters(state);
    state->letters[int_max((int)strlen(state->letters) - 1, 0)] = 0;
    if (!*state->letters)
        state->cursor = state->cursor == CELL_END ? 0 : state->cursor;
    ui_cue(SOUND_MENU_BACK);
    write_entry(app);
}

static void type_letter(App *app, char letter)
{
    InitialsState *state = &app->initials;
    if (state->signing == SIGNING_UNSURE && *state->unsure) {
        forget_letters(state);
        memcpy(state->letters, state->unsure, INITIALS_LENGTH);
    }
    state->signing = SIGNING_TYPED;
    state->leaving_ticks = 0;
    add_letter(app, letter);
}

// Returns the ACTION_BITs that are left of this tick's once the keys have been read as text.
static unsigned read_keys(App *app)
{
    InitialsState *state = &app->initials;
    const UiInput *ui = &app->input.ui;
    unsigned pressed = app->controls.pressed;
    // A key that is only repeating is left over from the game.
    for (int i = 0; i < ui->keystroke_count && app->input.press.happened; i++) {
        const Keystroke *key = &ui->keystrokes[i];
        char letter = (char)(key->key < TYPED_LEFT ? toupper(key->key) : 0);
        bool typing = state->signing == SIGNING_TYPED;
        if (key->is_text && (key->key == TYPED_BACKSPACE || key->key == TYPED_DELETE)) {
            memset(state->unsure, 0, sizeof state->unsure);
            state->signing = SIGNING_TYPED;
            state->leaving_ticks = 0;
            rub_out(app);
        } else if (typing && key->key == TYPED_ENTER) {
            pressed |= ACTION_BIT(ACTION_START); // even in the same tick as the last letter
        } else if (!letter || !strchr(INITIALS_ALPHABET, letter) ||
                   !(typing || (key->is_text && isalpha(letter)))) {
            continue;
        } else if (controls_are_carried(&app->controls)) {
            controls_keep_carrying(&app->controls);
        } else if (!typing && (letter == state->fire_key || letter == state->missile_key)) {
            pressed |= ACTION_BIT(letter == state->fire_key ? ACTION_FIRE : ACTION_MISSILE);
            append(state->unsure, letter);
        } else {
            type_letter(app, letter);
            pressed = 0; // 1 and 2 are Start as well
        }
    }
    return pressed;
}

static Rect cell_rect(const App *app, int cell)
{
    Rect body = ui_page_body(app->page);
    Point size = {int_min(CELL_SIZE, body.width / COLUMNS),
                  int_min(CELL_SIZE, (body.height - GRID_TOP - 2 * LINE_HEIGHT) / ROWS)};
    Point corner = {rect_centre(body).x - COLUMNS * size.x / 2, body.y + GRID_TOP};
    return (Rect){corner.x + cell % COLUMNS * size.x, corner.y + cell / COLUMNS * size.y, size.x,
                  size.y};
}

// False for a click on nothing.
static bool move_cursor(App *app)
{
    InitialsState *state = &app->initials;
    const Controls *controls = &app->controls;
    int before = state->cursor;
    bool pointing = controls->pointer_moved || controls->clicked;
    bool on_cell = false;
    int steps = controls->across + controls->spun + controls->down * COLUMNS;
    state->cursor = int_wrap(state->cursor + steps, CELL_COUNT);
    for (int cell = 0; pointing && cell < CELL_COUNT; cell++) {
        if (rect_contains(cell_rect(app, cell), controls->pointer)) {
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

static Route pick(App *app)
{
    InitialsState *state = &app->initials;
    bool may_be_a_letter = state->signing == SIGNING_UNSURE && strlen(state->unsure) == 1;
    if (state->cursor == CELL_END && may_be_a_letter)
        state->leaving_ticks = SECOND_LETTER_TICKS;
    else if (state->cursor == CELL_END)
        return sign(app);
    else if (state->cursor == CELL_RUB)
        rub_out(app);
    else
        add_letter(app, INITIALS_ALPHABET[state->cursor]);
    return STAY;
}

static bool is_deaf(const App *app)
{
    return app->screen_ticks < DEAF_TICKS && app->initials.signing != SIGNING_TYPED;
}

static Route step(App *app)
{
    InitialsState *state = &app->initials;
    unsigned pressed = read_keys(app);
    if (!move_cursor(app) || is_deaf(app))
        return STAY;
    if (pressed & (ACTION_BIT(ACTION_START) | ACTION_BIT(ACTION_PAUSE)) ||
        (state->leaving_ticks > 0 && --state->leaving_ticks == 0))
        return sign(app);
    if (pressed & ACTION_BIT(ACTION_MISSILE))
        rub_out(app);
    return pressed & ACTION_BIT(ACTION_FIRE) ? pick(app) : STAY;
}

static void draw_grid(const App *app)
{
    const InitialsState *state = &app->initials;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        Rect rect = cell_rect(app, cell);
        if (cell == state->cursor)
            ui_cursor_bar(app->canvas, rect, app->screen_ticks);
        char letter[2] = {INITIALS_ALPHABET[int_min(cell, LETTER_COUNT)]};
        if (cell == CELL_RUB)
            ui_arrow(app->canvas, rect_centre(rect), ACTION_LEFT, INK_HOT);
        else if (cell == CELL_END || *letter == ' ')
            ui_label(app->canvas, rect, ALIGN_CENTRE, false, INK_COLD, *letter ? "SP" : "END");
        else
            ui_label(app->canvas, rect, ALIGN_CENTRE, true,
                     cell == state->cursor ? INK_CHOSEN : INK_TEXT, letter);
    }
}

static void draw_boxes(const App *app, Point top)
{
    const InitialsState *state = &app->initials;
    int length = (int)strlen(state->letters);
    for (int i = 0; i < INITIALS_LENGTH; i++) {
        Rect box = {top.x - 37 + i * 26, top.y, 22, 24};
        bool next = i == length && !state->offered;
        ui_fill(app->canvas, box, INK_BLACK);
        ui_outline(app->canvas, box, state->leaving_ticks ? INK_GOOD : next ? INK_HOT : INK_FAINT);
        char letter[2] = {next ? INITIALS_ALPHABET[int_min(state->cursor, LETTER_COUNT)]
                               : state->letters[i]};
        if (i < length || (next && ui_blink(app->screen_ticks * 2)))
            ui_label(app->canvas, box, ALIGN_CENTRE, true, next ? INK_DIM : INK_GOLD, letter);
    }
}

static void draw_hints(const App *app, Point at)
{
    const InitialsState *state = &app->initials;
    Canvas *canvas = app->canvas;
    DeviceKind device = control_device(app, state->signer);
    bool types = state->signing == SIGNING_TYPED ||
                 (device == DEVICE_KEYBOARD && state->signing == SIGNING_UNSURE);
    const char *fire = control_name(app, state->signer, ACTION_FIRE);
    Point below = {at.x, at.y + LINE_HEIGHT};
    if (is_refused(app) && strlen(state->letters) == INITIALS_LENGTH) {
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
                control_name(app, state->signer, ACTION_MISSILE));
    }
}

static void draw(const App *app)
{
    Canvas *canvas = app->canvas;
    int signer = app->initials.signer;
    int place = place_of(app, signer);
    Rect body = ui_page(canvas, app->page, place ? "TOP TEN" : "HOUSE BEST");
    int middle = rect_centre(body).x;
    ui_text(canvas, (Point){middle, body.y + 1}, ALIGN_CENTRE, INK_PLAYER + signer,
            "%dP: No.%d IN %s", signer + 1, place + 1, modes[app->table.mode].title);
    ui_heading(canvas, (Point){middle, body.y + SCORE_TOP}, INK_CHOSEN, "%u",
               app_score(app, place)->score);
    draw_boxes(app, (Point){middle, body.y + BOXES_TOP});
    draw_grid(app);
    if (!is_deaf(app))
        draw_hints(app, (Point){middle, body.y + body.height - 2 * LINE_HEIGHT + 2});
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
