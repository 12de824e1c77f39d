// A good score goes into its table at once, as "---", so that nothing can lose it. Then each such
// player in turn picks three letters from a grid.
#include "app/data/archive.h"
#include "app/data/recording.h"
#include "app/screens/screen.h"
#include "app/ui/ui.h"

#include <string.h>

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

static int places[PLAYER_COUNT]; // TABLE_PLACES for a player with nothing to sign
static int signer, cursor, length;

static ScoreEntry *entry_of(App *app)
{
    return &app->saved.tables[app->table].places[places[signer]];
}

static void next_signer(App *app)
{
    do
        signer++;
    while (signer < PLAYER_COUNT && places[signer] == TABLE_PLACES);
    cursor = length = 0;
    if (signer < PLAYER_COUNT)
        app->place = places[signer];
    app_go(app, signer < PLAYER_COUNT ? SCREEN_INITIALS : SCREEN_TOP_TEN);
}

static void enter_scores(App *app)
{
    ScoreTable *table = &app->saved.tables[app->table];
    int slot = scores_free_replay_slot(table);
    // The better score first, so that the other cannot move it.
    int first = app->session.best[1].score > app->session.best[0].score;
    for (int i = 0; i < PLAYER_COUNT; i++) {
        int player = first ^ i;
        ScoreEntry entry = app->session.best[player];
        entry.replay_hash = app->session.outcome.hash;
        if (scores_place_for(table, entry.score) < TABLE_PLACES && recording_keep(app->table, slot))
            entry.replay_slot = (uint8_t)slot;
        places[player] = scores_insert(table, &entry);
    }
}

void initials_finish_game(App *app)
{
    session_end(app);
    archive_changed();
    if (app->session.table == NO_TABLE || app->session.by_bots) {
        app_go(app, SCREEN_TITLE);
        return;
    }
    app->table = app->session.table;
    app->place = TABLE_PLACES;
    enter_scores(app);
    signer = -1;
    next_signer(app);
}

static Rect cell_rect(const App *app, int cell)
{
    Point corner = {rect_centre(app->page).x - COLUMNS * CELL_SIZE / 2, app->page.y + 108};
    return (Rect){corner.x + cell % COLUMNS * CELL_SIZE, corner.y + cell / COLUMNS * CELL_SIZE,
                  CELL_SIZE, CELL_SIZE};
}

// False for a click on nothing.
static bool move_cursor(const App *app)
{
    const Controls *controls = &app->controls;
    int before = cursor;
    bool pointing = controls->pointer_moved || controls->clicked;
    bool on_cell = false;
    cursor =
        int_wrap(cursor + controls->across + controls->spun + controls->down * COLUMNS, CELL_COUNT);
    for (int cell = 0; pointing && cell < CELL_COUNT; cell++) {
        if (rect_contains(cell_rect(app, cell), controls->pointer)) {
            cursor = cell;
            on_cell = true;
        }
    }
    if (cursor != before)
        ui_cue(SOUND_MENU_MOVE);
    return on_cell || !controls->clicked;
}

static void step(App *app)
{
    const Controls *controls = &app->controls;
    if (!move_cursor(app) || app->screen_ticks < DEAF_TICKS)
        return;
    char *initials = entry_of(app)->initials;
    bool picked = controls_pressed(controls, ACTION_FIRE);
    if ((picked && cursor == CELL_END) || controls_pressed(controls, ACTION_START) ||
        controls_pressed(controls, ACTION_PAUSE)) {
        ui_cue(SOUND_START);
        next_signer(app);
    } else if ((picked && cursor == CELL_RUB) || controls_pressed(controls, ACTION_MISSILE)) {
        ui_cue(SOUND_MENU_BACK);
        length = int_max(length - 1, 0);
        initials[length] = '-';
        archive_changed();
    } else if (picked) {
        ui_cue(SOUND_LETTER);
        length = int_min(length + 1, INITIALS_LENGTH);
        initials[length - 1] = INITIALS_ALPHABET[cursor];
        cursor = length == INITIALS_LENGTH ? CELL_END : cursor;
        archive_changed();
    }
}

static void draw_grid(const App *app)
{
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        Rect rect = cell_rect(app, cell);
        if (cell == cursor)
            ui_cursor_bar(app->canvas, rect, app->screen_ticks);
        char letter[2] = {INITIALS_ALPHABET[int_min(cell, LETTER_COUNT)]};
        if (cell == CELL_RUB)
            ui_arrow(app->canvas, rect_centre(rect), ACTION_LEFT, INK_HOT);
        else if (cell == CELL_END || *letter == ' ')
            ui_label(app->canvas, rect, ALIGN_CENTRE, false, INK_COLD, *letter ? "SP" : "END");
        else
            ui_label(app->canvas, rect, ALIGN_CENTRE, true, cell == cursor ? INK_CHOSEN : INK_TEXT,
                     letter);
    }
}

static void draw(const App *app)
{
    Canvas *canvas = app->canvas;
    const ScoreEntry *entry = &app->saved.tables[app->table].places[places[signer]];
    Rect body = ui_page(canvas, app->page, places[signer] ? "TOP TEN" : "HOUSE BEST");
    int middle = rect_centre(body).x;
    ui_text(canvas, (Point){middle, body.y + 2}, ALIGN_CENTRE, INK_PLAYER + signer,
            "PLAYER %d  -  No.%d IN %s", signer + 1, places[signer] + 1,
            contests[app->table].title);
    ui_heading(canvas, (Point){middle, body.y + 16}, INK_CHOSEN, "%u", entry->score);

    for (int i = 0; i < INITIALS_LENGTH; i++) {
        Rect box = {middle - 37 + i * 26, body.y + 42, 22, 24};
        bool next = i == length;
        ui_fill(canvas, box, INK_BLACK);
        ui_outline(canvas, box, next ? INK_HOT : INK_FAINT);
        char letter[2] = {next ? INITIALS_ALPHABET[int_min(cursor, LETTER_COUNT)]
                               : entry->initials[i]};
        if (i < length || (next && ui_blink(app->screen_ticks * 2)))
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
    .step = step,
    .draw = draw,
    .abandon = next_signer,
};
