// The main menu, and the list of extra stages behind it.
#include "machine/cabinet/credit.h"
#include "machine/cabinet/lock.h"
#include "machine/cabinet/visit.h"
#include "machine/play/gameplay.h"
#include "machine/ui/stage_menu.h"

// The modes are their own row ids, and these follow.
typedef enum {
    ROW_STAGES = MODE_COUNT,
    ROW_DIFFICULTY,
    ROW_HANGAR,
    ROW_SCORES,
    ROW_EDITOR,
    ROW_SERVICE,
    ROW_QUIT,
} Row;

enum {
    IDLE_SECONDS = 30,
    EMBLEM_ROOM = 24, // pixels
    REFUSAL_TICKS = SECONDS(2),
    HINT_HEIGHT = LINE_HEIGHT,
    LARGE_LIST_HEIGHT_MIN = 150, // in less, large titles would make the list scroll
};

typedef struct {
    int refusal_ticks;
    int stage_page;
    bool loading;    // a stage
    int loading_for; // player
} ChooseState;

#define STATE(machine) SCREEN_STATE(ChooseState, machine)

static Rect list_area(const Machine *machine)
{
    Rect body = ui_page_body(credit_page(machine));
    body.height -= HINT_HEIGHT;
    return body;
}

// At home a broken stage is listed too, so that choosing it tells its author what is wrong.
static int stages_on_offer(const Machine *machine)
{
    return has_customers(machine) ? machine->stage_names.playable_count
                                  : machine->stage_names.count;
}

// The large rows are full.
static bool has_plain_row(ModeId mode)
{
    return modes[mode].practice || mode == MODE_BLITZ;
}

static void add_modes(Machine *machine, bool plain)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        if (!visit_offers(machine, (int)mode) || has_plain_row(mode) != plain)
            continue;
        MenuRow *row = menu_add(&machine->menu, (int)mode, "%s", modes[mode].title);
        menu_set_hint(row, modes[mode].blurb);
        row->large = !plain && machine->menu.area.height >= LARGE_LIST_HEIGHT_MIN;
        row->ink = INK_COLD;
    }
}

static void choose_describe(Machine *machine)
{
    static const char *const levels[DIFFICULTY_COUNT] = {"EASY", "NORMAL", "HARD"};
    menu_begin(&machine->menu, list_area(machine));
    add_modes(machine, false);
    menu_begin_columns(&machine->menu);
    add_modes(machine, true);
    if (stages_on_offer(machine) && visit_offers(machine, ENTRY_STAGES))
        menu_set_hint(menu_add(&machine->menu, ROW_STAGES, "EXTRA STAGES"),
                      "Stages and waves from files.");
    if (machine_setting(machine, SETTING_FREE_PLAY) && visit_offers(machine, ENTRY_DIFFICULTY)) {
        MenuRow *row = menu_add(&machine->menu, ROW_DIFFICULTY, "%s", "");
        menu_set_value(row, "%s", levels[gameplay_difficulty(machine)]);
        row->adjustable = true;
        menu_set_hint(row, "Difficulty.");
    }
    if (visit_offers(machine, ENTRY_HANGAR))
        menu_set_hint(menu_add(&machine->menu, ROW_HANGAR, "HANGAR"), "Hulls, medals and assists.");
    if (visit_offers(machine, ENTRY_SCORES))
        menu_set_hint(menu_add(&machine->menu, ROW_SCORES, "TOP TENS"),
                      "Scores, and their replays.");
    if (machine_setting(machine, SETTING_KIOSK))
        return;
    if (!has_customers(machine))
        menu_set_hint(menu_add(&machine->menu, ROW_EDITOR, "STAGE EDITOR"),
                      "Make Raid stages by mouse.");
    if (machine_setting(machine, SETTING_CHORDS))
        menu_set_hint(menu_add(&machine->menu, ROW_SERVICE, "SETTINGS"),
                      "Controls, screen and sound.");
    if (!has_customers(machine))
        menu_add(&machine->menu, ROW_QUIT, "QUIT");
}

static void choose_enter(Machine *machine)
{
    // A player back for another go finds the same game; the next customer starts at the top.
    bool returning = machine->session.has_outcome || machine->previous_part == PART_MENU;
    machine->menu.cursor = returning ? machine->cabinet.menu_cursor : 0;
    choose_describe(machine);
}

static bool can_pay(Machine *machine)
{
    if (credit_covers(machine, BUY_GAME))
        return true;
    ui_cue(SOUND_EMPTY);
    STATE(machine)->refusal_ticks = REFUSAL_TICKS;
    return false;
}

static Route choose_mode(Machine *machine, ModeId mode)
{
    if (!modes[mode].practice && !can_pay(machine))
        return STAY;
    return gameplay_choose(machine, mode);
}

static Route choose_step(Machine *machine)
{
    STATE(machine)->refusal_ticks -= STATE(machine)->refusal_ticks > 0;
    MenuEvent event = menu_step(&machine->menu, &machine->controls);
    if (event.action == MENU_ADJUSTED)
        machine->cabinet.difficulty_shift =
            int_wrap(machine->cabinet.difficulty_shift + event.direction, DIFFICULTY_COUNT);
    choose_describe(machine);
    if (event.action == MENU_BACK)
        return GO(SCREEN_TITLE);
    if (event.action != MENU_CHOSEN)
        return STAY;

    machine->cabinet.menu_cursor = machine->menu.cursor;
    switch (event.id) {
    case ROW_STAGES:
        return GO(SCREEN_STAGES);
    case ROW_HANGAR:
        return GO(SCREEN_HANGAR);
    case ROW_SCORES:
        return GO(SCREEN_SCORES);
    case ROW_EDITOR:
        return GO(SCREEN_EDITOR_OPEN);
    case ROW_SERVICE:
        return lock_guard(machine, OWNER_OPENS_SERVICE);
    case ROW_QUIT:
        machine->state = MACHINE_QUIT;
        return STAY;
    default:
        return choose_mode(machine, event.id);
    }
}

static Route choose_abandon(Machine *machine)
{
    machine->cabinet.menu_cursor = machine->cabinet.difficulty_shift = 0;
    return GO(SCREEN_TITLE);
}

// Something from each game on either side of its name. The chosen one's moves.
static void draw_emblems(const Machine *machine, Canvas *canvas)
{
    for (int i = 0; i < machine->menu.count && machine->menu.rows[i].id < MODE_COUNT; i++) {
        Rect row = menu_row_rect(&machine->menu, i);
        int ticks = i == machine->menu.cursor ? machine->screen_ticks : 0;
        bool fits = ui_width(machine->menu.rows[i].label, true) + 2 * EMBLEM_ROOM <= row.width;
        for (int side = 0; side < 2 && machine->menu.rows[i].large && fits; side++) {
            Point at = {side ? row.x + row.width - 14 : row.x + 14, rect_centre(row).y};
            Angle heading = (Angle)(side * ANGLE_LEFT + ticks * DEGREES(4));
            ui_sprite(canvas, modes[machine->menu.rows[i].id].emblem, at, heading, ticks / 5);
        }
    }
}

static void draw(const Machine *machine, Canvas *canvas)
{
    Rect body = ui_page(canvas, credit_page(machine),
                        machine->route.screen == SCREEN_CHOOSE ? "SELECT GAME" : "STAGES");
    menu_draw(&machine->menu, canvas);
    if (machine->route.screen == SCREEN_CHOOSE)
        draw_emblems(machine, canvas);
    Rect foot = {body.x, body.y + body.height - HINT_HEIGHT + 1, body.width, LINE_HEIGHT};
    if (STATE(machine)->refusal_ticks && !credit_covers(machine, BUY_GAME))
        ui_paragraph(canvas, foot, INK_DANGER, "INSERT COIN");
    else
        menu_draw_hint(&machine->menu, canvas, foot);
}

const Screen choose_screen = {
    .name = "choose",
    .part = PART_MENU,
    .behind = BEHIND_SCENERY,
    .shows_pointer = true,
    .shows_credit = true,
    .idle_seconds = IDLE_SECONDS,
    .enter = choose_enter,
    .step = choose_step,
    .draw = draw,
    .abandon = choose_abandon,
};

static void stages_describe(Machine *machine)
{
    menu_begin(&machine->menu, list_area(machine));
    stage_menu_add(&machine->menu, &machine->stage_names, stages_on_offer(machine),
                   STATE(machine)->stage_page);
    menu_add(&machine->menu, MENU_BACK_ROW, "BACK");
}

// The credit is only taken once the stage has proved playable.
static Route play_when_loaded(Machine *machine)
{
    STATE(machine)->loading = machine->load.kind != LOAD_NOTHING;
    if (STATE(machine)->loading || machine->load.failed)
        return STAY;
    return gameplay_play(machine, (Rematch){machine->own_stage.mode, machine->launch.rules,
                                            gameplay_difficulty(machine),
                                            1 << STATE(machine)->loading_for, .own_stage = true});
}

static Route stages_step(Machine *machine)
{
    ChooseState *state = STATE(machine);
    state->refusal_ticks -= state->refusal_ticks > 0;
    MenuEvent event = stage_menu_step(&machine->menu, &machine->controls, stages_on_offer(machine),
                                      &state->stage_page);
    stages_describe(machine);
    if (event.action == MENU_BACK)
        return GO(SCREEN_CHOOSE);
    if (state->loading)
        return play_when_loaded(machine);
    if (event.action == MENU_CHOSEN && can_pay(machine)) {
        machine->load = (Load){LOAD_STAGE, .stage = event.id};
        state->loading = true;
        state->loading_for = machine->controls.presser;
    }
    return STAY;
}

const Screen stages_screen = {
    .name = "stages",
    .part = PART_MENU,
    .behind = BEHIND_SCENERY,
    .shows_pointer = true,
    .shows_credit = true,
    .idle_seconds = IDLE_SECONDS,
    .enter = stages_describe,
    .step = stages_step,
    .draw = draw,
};
