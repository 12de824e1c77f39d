// One step inside a game: its variants, practice, difficulty and hull, and the player's own stages.
#include "machine/cabinet/credit.h"
#include "machine/cabinet/visit.h"
#include "machine/career/career.h"
#include "machine/play/gameplay.h"
#include "machine/screens/menus.h"
#include "view/actors/hulls.h"

// The modes are their own row ids, and these follow.
typedef enum {
    ROW_PRACTICE = MODE_COUNT,
    ROW_STAGES,
    ROW_EDITOR,
    ROW_DIFFICULTY,
    ROW_HULL,
    ROW_COUNT,
} Row;

enum {
    // Pixels.
    FOOT_HEIGHT = 2 * LINE_HEIGHT,
    GAUGE_WIDTH = 102,
    GAUGE_HEIGHT = 7,
};

typedef struct {
    HullId hull; // on show, which is not the one in force if it is still locked
} GameMenuState;

#define STATE(machine) SCREEN_STATE(GameMenuState, machine)

ModeId game_of(ModeId mode)
{
    return modes[mode].variant_of ? mode_named(modes[mode].variant_of) : mode;
}

ModeId game_first_offer(const Machine *machine, ModeId game)
{
    ModeId mode = 0;
    while (mode < MODE_COUNT && (game_of(mode) != game || !visit_offers(machine, (int)mode)))
        mode++;
    return mode;
}

// At home a broken stage is listed too, so that choosing it tells its author what is wrong. The
// stages of a game that the owner has hidden are listed with every other.
static int list_stages(const Machine *machine, ModeId game, int indexes[STAGE_LIST_MAX])
{
    const StageNames *stages = &machine->stage_names;
    bool listed[MODE_COUNT];
    for (ModeId mode = 0; mode < MODE_COUNT; mode++)
        listed[mode] = mode == game ||
                       (modes[mode].file_type && game_first_offer(machine, mode) == MODE_COUNT);
    int count = 0;
    for (int i = 0; i < (has_customers(machine) ? stages->playable_count : stages->count); i++)
        if (listed[stages->modes[i]])
            indexes[count++] = i;
    return count;
}

static bool has_row(const Machine *machine, ModeId game, int row)
{
    switch (row) {
    case ROW_PRACTICE:
        return modes[game].ranked && visit_offers(machine, (int)game) &&
               visit_offers(machine, ENTRY_PRACTICE);
    case ROW_STAGES:
        return machine->stage_names.count && visit_offers(machine, ENTRY_STAGES) &&
               list_stages(machine, game, (int[STAGE_LIST_MAX]){0});
    case ROW_EDITOR:
        return game == MODE_RAID && !has_customers(machine);
    case ROW_DIFFICULTY:
        return machine_setting(machine, SETTING_FREE_PLAY) &&
               visit_offers(machine, ENTRY_DIFFICULTY);
    case ROW_HULL: // rivals choose theirs as they sit down
        return modes[game].ships_min == 1 && visit_offers(machine, ENTRY_HANGAR);
    default:
        return game_of((ModeId)row) == game && visit_offers(machine, row);
    }
}

static int row_count(const Machine *machine, ModeId game)
{
    int count = 0;
    for (int row = 0; row < ROW_COUNT; row++)
        count += has_row(machine, game, row);
    return count;
}

// For rivals, the one row is still the way to the seats.
bool game_menu_has_more(const Machine *machine, ModeId game)
{
    return row_count(machine, game) > 1 || modes[game].ships_min > 1;
}

static void add_hull(Machine *machine)
{
    HullId hull = STATE(machine)->hull;
    MenuRow *row = menu_add_item(&machine->menu, ROW_HULL, "HULL", hulls[hull].blurb);
    menu_set_value(row, "%s", hulls[hull].name);
    row->adjustable = true;
    if (career_hull_is_open(machine, hull))
        return;
    row->ink = INK_FAINT;
    snprintf(row->hint, sizeof row->hint, "NEEDS %d MEDALS\nYou will fly %s.",
             medals_for_hull(hull), hulls[career_hull(machine)].name);
}

static void add_row(Machine *machine, int id)
{
    static const char *const levels[DIFFICULTY_COUNT] = {"EASY", "NORMAL", "HARD"};
    static const char *const words[][2] = {
        {"PRACTICE", "Start from any wave, stage or boss that has been reached."},
        {"EXTRA STAGES", "Stages and waves from files."},
        {"STAGE EDITOR", "Make stages by mouse."},
        {"DIFFICULTY", "The enemy's speed, fire and aim."},
    };
    Menu *menu = &machine->menu;
    if (id == ROW_HULL) {
        add_hull(machine);
    } else if (id < MODE_COUNT) {
        MenuRow *row =
            menu_add_item(menu, id, modes[id].title,
                          credit_covers(machine, BUY_GAME) ? modes[id].blurb : "INSERT COIN");
        row->ink = INK_COLD;
        menu_set_value(row, modes[id].ships_min > 1 ? "PICK HULLS" : "PLAY");
    } else {
        MenuRow *row =
            menu_add_item(menu, id, words[id - ROW_PRACTICE][0], words[id - ROW_PRACTICE][1]);
        row->adjustable = id == ROW_DIFFICULTY;
        menu_set_value(row, "%s", row->adjustable ? levels[gameplay_difficulty(machine)] : "");
    }
}

static void describe(Machine *machine)
{
    ModeId game = machine->cabinet.game;
    menu_begin_page(&machine->menu,
                    credit_panel(machine, row_count(machine, game) + 1, FOOT_HEIGHT + 4),
                    modes[game].title, 0, FOOT_HEIGHT);
    for (int row = 0; row < ROW_COUNT; row++)
        if (has_row(machine, game, row))
            add_row(machine, row);
    menu_add(&machine->menu, MENU_BACK_ROW, "BACK");
}

static void enter(Machine *machine)
{
    STATE(machine)->hull = career_hull(machine);
    describe(machine);
    if (machine->previous_screen == SCREEN_PRACTICE || machine->previous_screen == SCREEN_STAGES)
        menu_point_at(&machine->menu,
                      machine->previous_screen == SCREEN_STAGES ? ROW_STAGES : ROW_PRACTICE);
}

// Looking at a locked hull does not choose it.
static void turn_hull(Machine *machine, int direction)
{
    HullId *hull = &STATE(machine)->hull;
    *hull = (HullId)int_wrap((int)*hull + direction, HULL_COUNT);
    while (career_hull_is_open(machine, *hull) &&
           machine_setting(machine, SETTING_HULL) != (int)*hull)
        visit_step_setting(machine, SETTING_HULL, direction);
}

static Route step(Machine *machine)
{
    static const ScreenId doors[] = {SCREEN_PRACTICE, SCREEN_STAGES, SCREEN_EDITOR_OPEN};
    MenuEvent event = menu_step(&machine->menu, &machine->controls);
    int *shift = &machine->cabinet.difficulty_shift;
    if (event.action == MENU_ADJUSTED && event.id == ROW_HULL)
        turn_hull(machine, event.direction);
    else if (event.action == MENU_ADJUSTED)
        *shift = int_wrap(*shift + event.direction, DIFFICULTY_COUNT);
    if (event.action != MENU_CHOSEN)
        return event.action == MENU_BACK ? GO(SCREEN_CHOOSE) : STAY;
    if (event.id >= MODE_COUNT)
        return GO(doors[event.id - ROW_PRACTICE]);
    return credit_covers(machine, BUY_GAME) ? gameplay_choose(machine, event.id) : STAY;
}

// With the cursor on the hull, the ship turns, and its heat gauge shows where its red band is.
static void draw(const Machine *machine, Canvas *canvas)
{
    const Menu *menu = &machine->menu;
    menu_draw(menu, canvas);
    if (menu->rows[menu->cursor].id != ROW_HULL)
        return;
    HullId hull = STATE(machine)->hull;
    ui_sprite(canvas, hull_sprite(SPRITE_SHIP_P1, hull),
              rect_centre(menu_row_rect(menu, menu->cursor)),
              (Angle)(ANGLE_UP + machine->screen_ticks * DEGREES(1)), 0);
    if (!career_hull_is_open(machine, hull))
        return;
    Rect gauge = {rect_centre(menu->foot.area).x - GAUGE_WIDTH / 2,
                  menu->foot.area.y + FOOT_HEIGHT - GAUGE_HEIGHT, GAUGE_WIDTH, GAUGE_HEIGHT};
    ui_fill(canvas, gauge, INK_DANGER);
    ui_fill(canvas,
            (Rect){gauge.x, gauge.y, GAUGE_WIDTH * hulls[hull].red_heat / HEAT_MAX, gauge.height},
            INK_PLAYER);
    ui_outline(canvas, gauge, INK_DIM);
}

const Screen game_menu_screen = {MENU_TRAITS("game_menu"), .enter = enter, .describe = describe,
                                 .step = step, .draw = draw};

typedef struct {
    int page;
    bool loading;
    int player; // who chose the stage
} StagesState;

static void stages_describe(Machine *machine)
{
    Menu *menu = &machine->menu;
    int indexes[STAGE_LIST_MAX];
    int count = list_stages(machine, machine->cabinet.game, indexes);
    menu_begin_page(menu, credit_panel(machine, count + 1, LINE_HEIGHT), "STAGES", 0, LINE_HEIGHT);
    if (!credit_covers(machine, BUY_GAME))
        menu_write(&menu->foot, INK_DANGER, "INSERT COIN");
    PageSpan span = stage_menu_add_pages(menu, count, SCREEN_STATE(StagesState, machine)->page);
    for (int i = span.first; i < span.end; i++)
        menu_add(menu, indexes[i], "%s", machine->stage_names.names[indexes[i]]);
    menu_add(menu, MENU_BACK_ROW, "BACK");
}

// The credit is only taken once the stage has proved playable.
static Route stages_step(Machine *machine)
{
    StagesState *state = SCREEN_STATE(StagesState, machine);
    int count = list_stages(machine, machine->cabinet.game, (int[STAGE_LIST_MAX]){0});
    MenuEvent event = stage_menu_step(&machine->menu, &machine->controls, count, &state->page);
    if (event.action == MENU_BACK)
        return GO(SCREEN_GAME_MENU);
    if (state->loading) {
        state->loading = machine->load.kind != LOAD_NOTHING;
        if (!state->loading && !machine->load.failed)
            return gameplay_play(machine, (Rematch){machine->own_stage.mode, machine->launch.rules,
                                                    gameplay_difficulty(machine),
                                                    1 << state->player, .own_stage = true});
    } else if (event.action == MENU_CHOSEN && credit_covers(machine, BUY_GAME)) {
        machine->load = (Load){LOAD_STAGE, .stage = event.id};
        state->loading = true;
        state->player = machine->controls.presser;
    }
    return STAY;
}

const Screen stages_screen = {MENU_TRAITS("stages"), .describe = stages_describe,
                              .step = stages_step};
