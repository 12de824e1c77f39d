// The top tens: one on show in the attract mode, and all of them to browse from the menu.
#include "machine/cabinet/credit.h"
#include "machine/cabinet/visit.h"

enum {
    ON_SHOW_TICKS = SECONDS(7),
    ROW_REVEAL_TICKS = 4,
    ROW_TO_BEAT = TABLE_PLACES, // the places are their own row ids
    ROW_TABLE,
    ROW_MEDALS,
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

static void add_score_to_beat(Machine *machine, uint32_t score)
{
    MenuRow *row = menu_add(&machine->menu, ROW_TO_BEAT, "   ... %9u", score);
    row->dense = true;
    row->ink = score ? INK_COLD : INK_FAINT;
    menu_set_value(row, score ? "TO BEAT" : "-");
}

static void add_place(Machine *machine, int place, bool may_be_large)
{
    static const Ink podium[] = {INK_GOLD, INK_TEXT, INK_HOT};
    const ScoreEntry *entry = machine_score(machine, place);
    int rank = place + 1;
    bool on_podium = rank <= COUNT_OF(podium);
    MenuRow *row =
        menu_add(&machine->menu, place, "%2d %s %9u", rank, entry->initials, entry->score);
    // Large letters leave no room for marks, or for the course.
    bool plain = !entry->assists && !entry->continued && !entry->rewound &&
                 machine->table.mode != MODE_BLITZ;
    bool has_room = plain && machine->page.width >= PAGE_SIZE_PIXELS;
    row->large = on_podium && may_be_large && has_room;
    row->dense = true;
    row->ink = on_podium ? podium[rank - 1] : INK_TEXT;
    menu_set_hint(row, score_has_replay(entry) ? "WATCH THIS GAME" : NULL);
    if (!row->large)
        describe_game(machine, row, entry);
}

static void describe(Machine *machine)
{
    Menu *menu = &machine->menu;
    bool browsing = machine->route.screen == SCREEN_SCORES;
    char title[MENU_TEXT_MAX];
    bool current = top_ten_is_current(machine->table.rules, machine->table.mode);
    snprintf(title, sizeof title,
             !current                    ? "RULES %d TOP TEN"
             : machine->saved.tournament ? "TOURNAMENT"
                                         : "TOP TEN",
             machine->table.rules);
    menu_begin_page(menu, credit_page(machine), title, 0, LINE_HEIGHT);
    MenuRow *heading = menu_add(menu, ROW_TABLE, "%s", "");
    menu_set_value(heading, "%s", modes[machine->table.mode].title);
    heading->adjustable = browsing;
    heading->large = true;
    heading->ink = INK_GOLD;

    Standing standings[TABLE_PLACES];
    saved_standings(&machine->saved, machine->table, standings);
    int shown = browsing ? TABLE_PLACES : machine->screen_ticks / ROW_REVEAL_TICKS;
    for (int i = 0; i < int_min(shown, TABLE_PLACES); i++) {
        if (standings[i].place < TABLE_PLACES)
            add_place(machine, standings[i].place, !browsing && standings[i].place == i);
        else
            add_score_to_beat(machine, standings[i].score);
    }
    if (browsing && visit_offers(machine, ENTRY_HANGAR))
        menu_set_value(menu_add(menu, ROW_MEDALS, "MEDALS"), "%d OF %d",
                       medal_count(machine->saved.progress.medals), MEDAL_COUNT);
    // After a game somebody is there, and may not want to wait.
    if (browsing || (machine->previous_part == PART_GAME && shown >= TABLE_PLACES))
        menu_add(menu, MENU_BACK_ROW, "BACK");

    int par = current ? modes[machine->table.mode].par : 0;
    if (browsing && *menu->rows[menu->cursor].hint)
        menu_write(&menu->foot, INK_DIM, "%s: %s",
                   control_name(machine, machine->controls.presser, ACTION_FIRE),
                   menu->rows[menu->cursor].hint);
    else if (par > 0)
        menu_write(&menu->foot, INK_DIM, "PAR TO BEAT: %d", par);
}

// The cursor is on the route's score, if it has one. The heading is the first row.
static void enter(Machine *machine)
{
    Standing standings[TABLE_PLACES];
    saved_standings(&machine->saved, machine->table, standings);
    machine->menu.cursor = machine->route.screen == SCREEN_SCORES ? 0 : MENU_ROWS_MAX;
    for (int i = 0; i < TABLE_PLACES; i++)
        if (standings[i].place == machine->route.rank - 1)
            machine->menu.cursor = 1 + i;
}

static Route top_ten_step(Machine *machine)
{
    machine->menu.ticks = machine->screen_ticks;
    if (menu_asks_back(&machine->menu, &machine->controls))
        return GO(SCREEN_CHOOSE);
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
    .enter = enter,
    .describe = describe,
    .step = top_ten_step,
};

static Route scores_step(Machine *machine)
{
    MenuEvent event = menu_step(&machine->menu, &machine->controls);
    // Left and right turn the page from any row.
    int turn = event.action == MENU_ADJUSTED ? event.direction : machine->controls.across;
    if (turn)
        machine->table = visit_next_table(machine, machine->table, turn);
    if (event.action == MENU_BACK)
        return GO(SCREEN_CHOOSE);
    if (event.action == MENU_CHOSEN && event.id == ROW_MEDALS)
        return GO(SCREEN_MEDALS);
    if (event.action == MENU_CHOSEN && event.id < TABLE_PLACES &&
        score_has_replay(machine_score(machine, event.id)))
        return (Route){SCREEN_WATCH, .rank = event.id + 1};
    return STAY;
}

const Screen scores_screen = {MENU_TRAITS("scores"), .enter = enter, .describe = describe,
                              .step = scores_step};
