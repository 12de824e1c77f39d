// The top tens: one on show in the attract mode, and all of them to browse from the menu.
#include "machine/cabinet/credit.h"
#include "machine/cabinet/visit.h"

enum {
    ON_SHOW_TICKS = SECONDS(7),
    ROW_REVEAL_TICKS = 4,
    ROW_TABLE = TABLE_PLACES, // the places are their own row ids
};

// How it was played, and how far it got if there is room to say.
static void describe_game(const Machine *machine, MenuRow *row, const ScoreEntry *entry)
{
    static const char *const levels[DIFFICULTY_COUNT] = {"EASY ", "", "HARD "};
    char marks[sizeof "A S C R HARD "];
    int length =
        snprintf(marks, sizeof marks, "%s%s%s%s%s", entry->assists & ASSIST_AUTO_FIRE ? "A " : "",
                 entry->assists & ASSIST_SLOW ? "S " : "", entry->continued ? "C " : "",
                 entry->rewound ? "R " : "", levels[entry->difficulty]);
    menu_set_value(row, "%s%s %2u", marks, modes[machine->table.mode].wave_word, entry->wave);
    if (!menu_row_fits(&machine->menu, row) && machine->table.mode == MODE_BLITZ)
        menu_set_value(row, "%s#%u", marks, entry->wave);
    if (!menu_row_fits(&machine->menu, row))
        menu_set_value(row, "%.*s", int_max(length - 1, 0), marks);
}

static void add_place(Machine *machine, int place, bool browsing)
{
    static const Ink podium[] = {INK_GOLD, INK_TEXT, INK_HOT};
    const ScoreEntry *entry = machine_score(machine, place);
    bool on_podium = place < COUNT_OF(podium);
    MenuRow *row = menu_add(&machine->menu, place, "%2d %s %9u", place + 1,
                            entry->score ? entry->initials : "...", entry->score);
    // Large letters leave no room for marks, or for the course.
    bool plain = !entry->assists && !entry->continued && !entry->rewound &&
                 machine->table.mode != MODE_BLITZ;
    bool has_room = plain && machine->page.width >= PAGE_SIZE_PIXELS;
    row->large = on_podium && !browsing && has_room;
    row->dense = true;
    row->ink = !entry->score ? INK_FAINT : on_podium ? podium[place] : INK_DIM;
    menu_set_hint(row, score_has_replay(entry) ? "WATCH THIS GAME" : NULL);
    if (row->large)
        return;
    if (entry->score)
        describe_game(machine, row, entry);
    else
        menu_set_value(row, "-");
}

static void describe(Machine *machine, bool browsing)
{
    Rect body = ui_page_body(credit_page(machine));
    body.height -= LINE_HEIGHT;
    menu_begin(&machine->menu, body);
    MenuRow *heading = menu_add(&machine->menu, ROW_TABLE, "%s", "");
    menu_set_value(heading, "%s", modes[machine->table.mode].title);
    heading->adjustable = browsing;
    heading->large = true;
    heading->ink = INK_COLD;

    int shown = browsing ? TABLE_PLACES : machine->screen_ticks / ROW_REVEAL_TICKS;
    for (int place = 0; place < int_min(shown, TABLE_PLACES); place++)
        add_place(machine, place, browsing);
    if (browsing)
        menu_add(&machine->menu, MENU_BACK_ROW, "BACK");
}

static void draw(const Machine *machine, Canvas *canvas)
{
    char title[MENU_TEXT_MAX] = "TOP TEN";
    bool current = top_ten_is_current(machine->table.rules, machine->table.mode);
    if (!current)
        snprintf(title, sizeof title, "RULES %d TOP TEN", machine->table.rules);
    else if (machine->saved.tournament)
        snprintf(title, sizeof title, "TOURNAMENT");
    Rect body = ui_page(canvas, credit_page(machine), title);
    menu_draw(&machine->menu, canvas);
    Rect foot = {body.x, body.y + body.height - LINE_HEIGHT, body.width, LINE_HEIGHT};
    const Menu *menu = &machine->menu;
    int par = current ? modes[machine->table.mode].par : 0;
    if (machine->route.screen == SCREEN_SCORES && *menu->rows[menu->cursor].hint)
        ui_text(canvas, (Point){rect_centre(foot).x, foot.y}, ALIGN_CENTRE, INK_DIM, "%s: %s",
                control_name(machine, machine->controls.presser, ACTION_FIRE),
                menu->rows[menu->cursor].hint);
    else if (par > 0)
        ui_text(canvas, (Point){rect_centre(foot).x, foot.y + 2}, ALIGN_CENTRE, INK_COLD,
                "PAR TO BEAT: %d", par);
}

static void top_ten_enter(Machine *machine)
{
    machine->menu.cursor = machine->route.rank ? machine->route.rank : MENU_ROWS_MAX;
    describe(machine, false);
}

static Route top_ten_step(Machine *machine)
{
    describe(machine, false);
    machine->menu.ticks = machine->screen_ticks;
    if (machine->screen_ticks < ON_SHOW_TICKS && modes[machine->table.mode].ranked)
        return STAY;
    machine->table = visit_next_table(machine, machine->table, 1);
    return GO(SCREEN_TITLE);
}

const Screen top_ten_screen = {
    .name = "top_ten",
    .part = PART_ATTRACT,
    .behind = BEHIND_SCENERY,
    .shows_credit = true,
    .enter = top_ten_enter,
    .step = top_ten_step,
    .draw = draw,
};

static void scores_enter(Machine *machine)
{
    machine->menu.cursor = machine->route.rank;
    describe(machine, true);
}

static Route scores_step(Machine *machine)
{
    MenuEvent event = menu_step(&machine->menu, &machine->controls);
    // Left and right turn the page from any row.
    int turn = event.action == MENU_ADJUSTED ? event.direction : machine->controls.across;
    if (turn)
        machine->table = visit_next_table(machine, machine->table, turn);
    describe(machine, true);
    if (event.action == MENU_BACK)
        return GO(SCREEN_CHOOSE);
    if (event.action == MENU_CHOSEN && score_has_replay(machine_score(machine, event.id)))
        return (Route){SCREEN_WATCH, .rank = event.id + 1};
    return STAY;
}

const Screen scores_screen = {
    .name = "scores",
    .part = PART_MENU,
    .behind = BEHIND_SCENERY,
    .shows_pointer = true,
    .shows_credit = true,
    .idle_seconds = 30,
    .enter = scores_enter,
    .step = scores_step,
    .draw = draw,
};
