// DELETE A SCORE in the service menu: every top ten, and a question before an entry goes.
#include "machine/machine.h"

enum {
    ROW_TABLE = TABLE_PLACES, // the places are their own row ids
    QUESTION_HEIGHT = 5 * LINE_HEIGHT,
};

static void describe(Machine *machine)
{
    int rank = machine->route.rank;
    menu_begin_page(&machine->menu, machine->page, "DELETE A SCORE", rank ? QUESTION_HEIGHT : 0, 0);
    if (rank) {
        const ScoreEntry *entry = machine_score(machine, rank - 1);
        menu_write(&machine->menu.lead, INK_HOT, "Delete %s's %u at %s?", entry->initials,
                   entry->score, modes[machine->table.mode].title);
        menu_add_answers(&machine->menu, 0, "YES, DELETE IT");
        return;
    }
    MenuRow *heading = menu_add(&machine->menu, ROW_TABLE, "%s", "");
    menu_set_value(heading,
                   top_ten_is_current(machine->table.rules, machine->table.mode) ? "%s"
                                                                                 : "%s, RULES %d",
                   modes[machine->table.mode].title, machine->table.rules);
    heading->adjustable = true;
    for (int place = 0; place < TABLE_PLACES && machine_score(machine, place)->score; place++)
        menu_set_value(menu_add(&machine->menu, place, "%2d %s", place + 1,
                                machine_score(machine, place)->initials),
                       "%u", machine_score(machine, place)->score);
    menu_add(&machine->menu, MENU_BACK_ROW, "BACK");
}

// It opens on a table that has something to delete, if any has.
static void enter(Machine *machine)
{
    for (int i = 0; i < RULES_VERSION * MODE_COUNT && !machine_score(machine, 0)->score; i++)
        machine->table =
            saved_next_table(&machine->saved, machine->launch.rules, machine->table, 1);
}

// With a rank in its route, it asks about that entry.
static Route step(Machine *machine)
{
    MenuEvent event = menu_step(&machine->menu, &machine->controls);
    if (event.action == MENU_ADJUSTED)
        machine->table = saved_next_table(&machine->saved, machine->launch.rules, machine->table,
                                          event.direction);
    if (event.action != MENU_CHOSEN && event.action != MENU_BACK)
        return STAY;
    if (!machine->route.rank)
        return event.action == MENU_BACK ? GO(SCREEN_SERVICE)
                                         : (Route){SCREEN_DELETE_SCORE, .rank = event.id + 1};
    if (event.action == MENU_CHOSEN) {
        scores_delete(SAVED_TABLE(&machine->saved, machine->table), machine->route.rank - 1);
        machine_save_now(machine);
    }
    return GO(SCREEN_DELETE_SCORE);
}

const Screen delete_score_screen = {
    .name = "delete_score",
    .part = PART_SERVICE,
    .behind = BEHIND_GRID,
    .shows_pointer = true,
    .idle_seconds = 120,
    .enter = enter,
    .describe = describe,
    .step = step,
};
