// Practice: any game, from any wave, stage or boss that has been reached. It has no top ten.
#include "machine/cabinet/credit.h"
#include "machine/cabinet/visit.h"
#include "machine/career/career.h"
#include "machine/play/gameplay.h"

typedef enum {
    ROW_GAME,
    ROW_STOP,
    ROW_START,
} Row;

// A stop is twice its wave, and one more for that wave's boss.
enum {
    FIRST_STOP = 2,
    STOP_COUNT = 2 * (PRACTICE_WAVES_MAX + 1),
};

typedef struct {
    ModeId mode;
    int stop;
} PracticeState;

#define STATE(machine) SCREEN_STATE(PracticeState, machine)

static bool can_be_practised(const Machine *machine, ModeId mode)
{
    return modes[mode].ranked && !modes[mode].variant_of && visit_offers(machine, (int)mode);
}

bool practice_is_offered(const Machine *machine)
{
    bool has_game = false;
    for (ModeId mode = 0; mode < MODE_COUNT; mode++)
        has_game |= can_be_practised(machine, mode);
    return has_game && visit_offers(machine, ENTRY_PRACTICE);
}

static bool is_reached(const Machine *machine, int stop)
{
    const Reach *reach = &machine->saved.progress.reach[STATE(machine)->mode];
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
static void step_game(Machine *machine, int direction)
{
    PracticeState *state = STATE(machine);
    do
        state->mode = (ModeId)int_wrap((int)state->mode + direction, MODE_COUNT);
    while (!can_be_practised(machine, state->mode));
    state->stop = 0;
    step_stop(machine, -1);
}

static Rect panel(const Machine *machine)
{
    Rect page = credit_page(machine);
    return (Rect){page.x, rect_centre(page).y - 64, page.width, 128};
}

static void describe(Machine *machine)
{
    const PracticeState *state = STATE(machine);
    Rect body = ui_page_body(panel(machine));
    body.height -= 2 * LINE_HEIGHT;
    menu_begin(&machine->menu, body);
    MenuRow *row = menu_add(&machine->menu, ROW_GAME, "GAME");
    menu_set_value(row, "%s", modes[state->mode].title);
    row->adjustable = true;
    row = menu_add(&machine->menu, ROW_STOP, "FROM");
    menu_set_value(row, "%s %d%s", modes[state->mode].wave_word, state->stop / 2,
                   state->stop % 2 ? " BOSS" : "");
    row->adjustable = true;
    menu_set_hint(row, "Get further in a game to open more.");
    menu_set_hint(menu_add(&machine->menu, ROW_START,
                           credit_covers(machine, BUY_GAME) ? "START" : "INSERT COIN"),
                  "Practice earns no medals and has no top ten.");
    menu_add(&machine->menu, MENU_BACK_ROW, "BACK");
}

static void enter(Machine *machine)
{
    // The game last played, or the next that can be practised.
    STATE(machine)->mode = (ModeId)int_wrap((int)machine->career.last.mode - 1, MODE_COUNT);
    step_game(machine, 1);
    describe(machine);
}

static Route step(Machine *machine)
{
    MenuEvent event = menu_step(&machine->menu, &machine->controls);
    if (event.action == MENU_ADJUSTED)
        (event.id == ROW_GAME ? step_game : step_stop)(machine, event.direction);
    describe(machine);
    if (event.action != MENU_CHOSEN)
        return event.action == MENU_BACK ? GO(SCREEN_HANGAR) : STAY;
    const PracticeState *state = STATE(machine);
    return gameplay_play(
        machine, (Rematch){state->mode, RULES_VERSION, gameplay_difficulty(machine),
                           1 << machine->controls.presser, state->stop / 2, state->stop % 2});
}

static void draw(const Machine *machine, Canvas *canvas)
{
    Rect body = ui_page(canvas, panel(machine), "PRACTICE");
    menu_draw(&machine->menu, canvas);
    menu_draw_hint(
        &machine->menu, canvas,
        (Rect){body.x, body.y + body.height - 2 * LINE_HEIGHT, body.width, 2 * LINE_HEIGHT});
}

const Screen practice_screen = {
    .name = "practice",
    .part = PART_MENU,
    .behind = BEHIND_SCENERY,
    .shows_pointer = true,
    .shows_credit = true,
    .idle_seconds = 30,
    .enter = enter,
    .step = step,
    .draw = draw,
};
