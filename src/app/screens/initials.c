// A good score is in its table already, as "---". Each such player in turn picks three letters from
// a grid.
#include "app/gameplay.h"
#include "app/ui/ui.h"

enum {
    COLUMNS = 10,
    ROWS = 4,
    CELL_SIZE = 20, // pixels
    LETTER_COUNT = sizeof INITIALS_ALPHABET - 1,
    CELL_RUB = LETTER_COUNT,
    CELL_END,
    CELL_COUNT,
    DEAF_TICKS = SECONDS(1) / 2,
};

_Static_assert(CELL_COUNT == COLUMNS * ROWS, "the letters, rub and end fill the grid");

static int place_of(const App *app, int player)
{
    return app->route.places[player];
}

// False if nobody from `player` on has a score to sign.
static bool call_signer(App *app, int player)
{
    while (player < PLAYER_COUNT && place_of(app, player) == TABLE_PLACES)
        player++;
    if (player == PLAYER_COUNT)
        return false;
    app->initials.signer = player;
    app->initials.cursor = app->initials.length = 0;
    app->screen_ticks = app->controls.idle_ticks = 0;
    return true;
}

static void enter(App *app)
{
    call_signer(app, 0);
}

static Route next_signer(App *app)
{
    int signed_by = app->initials.signer;
    if (call_signer(app, signed_by + 1))
        return STAY;
    Route again = app->career.wants_rematch ? gameplay_play(app, app->career.last) : STAY;
    return again.screen ? again : (Route){SCREEN_TOP_TEN, .rank = place_of(app, signed_by) + 1};
}

static Route abandon(App *app)
{
    app->career.wants_rematch = false;
    return next_signer(app);
}

static Rect cell_rect(const App *app, int cell)
{
    Point corner = {rect_centre(app->page).x - COLUMNS * CELL_SIZE / 2, app->page.y + 108};
    return (Rect){corner.x + cell % COLUMNS * CELL_SIZE, corner.y + cell / COLUMNS * CELL_SIZE,
                  CELL_SIZE, CELL_SIZE};
}

// False for a click on nothing.
static bool move_cursor(App *app)
{
    InitialsState *state = &app->initials;
    const Controls *controls = &app->controls;
    int before = state->cursor;
    bool pointing = controls->pointer_moved || controls->clicked;
    bool on_cell = false;
    state->cursor = int_wrap(
        state->cursor + controls->across + controls->spun + controls->down * COLUMNS, CELL_COUNT);
    for (int cell = 0; pointing && cell < CELL_COUNT; cell++) {
        if (rect_contains(cell_rect(app, cell), controls->pointer)) {
            state->cursor = cell;
            on_cell = true;
        }
    }
    if (state->cursor != before)
        ui_cue(SOUND_MENU_MOVE);
    return on_cell || !controls->clicked;
}

static Route step(App *app)
{
    InitialsState *state = &app->initials;
    const Controls *controls = &app->controls;
    if (!move_cursor(app) || app->screen_ticks < DEAF_TICKS)
        return STAY;
    char *initials =
        SAVED_TABLE(&app->saved, app->table)->places[place_of(app, state->signer)].initials;
    bool picked = controls_pressed(controls, ACTION_FIRE);
    if ((picked && state->cursor == CELL_END) || controls_pressed(controls, ACTION_START) ||
        controls_pressed(controls, ACTION_PAUSE)) {
        ui_cue(SOUND_START);
        return next_signer(app);
    }
    if ((picked && state->cursor == CELL_RUB) || controls_pressed(controls, ACTION_MISSILE)) {
        ui_cue(SOUND_MENU_BACK);
        state->length = int_max(state->length - 1, 0);
        initials[state->length] = '-';
        archive_changed(&app->archive);
    } else if (picked) {
        ui_cue(SOUND_LETTER);
        state->length = int_min(state->length + 1, INITIALS_LENGTH);
        initials[state->length - 1] = INITIALS_ALPHABET[state->cursor];
        state->cursor = state->length == INITIALS_LENGTH ? CELL_END : state->cursor;
        archive_changed(&app->archive);
    }
    return STAY;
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

static void draw(const App *app)
{
    Canvas *canvas = app->canvas;
    const InitialsState *state = &app->initials;
    int place = place_of(app, state->signer);
    const ScoreEntry *entry = app_score(app, place);
    Rect body = ui_page(canvas, app->page, place ? "TOP TEN" : "HOUSE BEST");
    int middle = rect_centre(body).x;
    ui_text(canvas, (Point){middle, body.y + 2}, ALIGN_CENTRE, INK_PLAYER + state->signer,
            "PLAYER %d  -  No.%d IN %s", state->signer + 1, place + 1,
            modes[app->table.mode].title);
    ui_heading(canvas, (Point){middle, body.y + 16}, INK_CHOSEN, "%u", entry->score);

    for (int i = 0; i < INITIALS_LENGTH; i++) {
        Rect box = {middle - 37 + i * 26, body.y + 42, 22, 24};
        bool next = i == state->length;
        ui_fill(canvas, box, INK_BLACK);
        ui_outline(canvas, box, next ? INK_HOT : INK_FAINT);
        char letter[2] = {next ? INITIALS_ALPHABET[int_min(state->cursor, LETTER_COUNT)]
                               : entry->initials[i]};
        if (i < state->length || (next && ui_blink(app->screen_ticks * 2)))
            ui_label(canvas, box, ALIGN_CENTRE, true, next ? INK_DIM : INK_GOLD, letter);
    }
    draw_grid(app);
    ui_text(canvas, (Point){middle, body.y + body.height - LINE_HEIGHT}, ALIGN_CENTRE, INK_DIM,
            "FIRE PICKS   MISSILE DELETES");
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
