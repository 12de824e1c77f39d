// Practice: a game from any wave, stage or boss that has been reached. It has no top ten.
#include "machine/cabinet/credit.h"
#include "machine/play/gameplay.h"

typedef enum {
    ROW_STOP,
    ROW_START,
} Row;

// A stop is twice its wave, and one more for that wave's boss.
enum {
    FIRST_STOP = 2,
    STOP_COUNT = 2 * (PRACTICE_WAVES_MAX + 1),
    FOOT_HEIGHT = 2 * LINE_HEIGHT,
};

typedef struct {
    int stop;
} PracticeState;

#define STATE(machine) SCREEN_STATE(PracticeState, machine)

static bool is_reached(const Machine *machine, int stop)
{
    const Reach *reach = &machine->saved.progress.reach[machine->cabinet.game];
    if (stop % 2)
        return reach->bosses >> stop / 2 & 1;
    return stop >= FIRST_STOP && stop / 2 <= int_max(reach->wave, 1);
}

static void step_stop(Machine *machine, int direction)
{
    int *stop = &STATE(machine)->stop;
    do
        *stop = int_wrap(*stop + direction, STOP_COUNT);
    while (!is_reached(machine, *stop));
}

// Offers the furthest stop, which is the one most in need of practice.
static void enter(Machine *machine)
{
    step_stop(machine, -1);
}

static void describe(Machine *machine)
{
    Menu *menu = &machine->menu;
    const Mode *game = &modes[machine->cabinet.game];
    int stop = STATE(machine)->stop;
    menu_begin_page(menu, credit_panel(machine, 3, FOOT_HEIGHT + 4), "PRACTICE", 0, FOOT_HEIGHT);
    MenuRow *row =
        menu_add_item(menu, ROW_STOP, game->title, "Get further in a game to open more.");
    menu_set_value(row, "%s %d%s", game->wave_word, stop / 2, stop % 2 ? " BOSS" : "");
    row->adjustable = true;
    menu_add_item(menu, ROW_START, credit_covers(machine, BUY_GAME) ? "START" : "INSERT COIN",
                  "Practice earns no medals and has no top ten.");
    menu_add(menu, MENU_BACK_ROW, "BACK");
}

static Route step(Machine *machine)
{
    MenuEvent event = menu_step(&machine->menu, &machine->controls);
    if (event.action == MENU_ADJUSTED)
        step_stop(machine, event.direction);
    if (event.action != MENU_CHOSEN)
        return event.action == MENU_BACK ? GO(SCREEN_GAME_MENU) : STAY;
    int stop = STATE(machine)->stop;
    return gameplay_play(machine, (Rematch){machine->cabinet.game, RULES_VERSION,
                                            gameplay_difficulty(machine),
                                            1 << machine->controls.presser, stop / 2, stop % 2});
}

const Screen practice_screen = {MENU_TRAITS("practice"), .enter = enter, .describe = describe,
                                .step = step};
