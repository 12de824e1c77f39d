// The hangar: a player's own choices, and the ways to medals and practice.
#include "machine/cabinet/credit.h"
#include "machine/cabinet/visit.h"
#include "machine/career/career.h"
#include "view/actors/hulls.h"

typedef enum {
    ROW_HULL,
    ROW_AUTO_FIRE,
    ROW_SLOW,
    ROW_MEDALS,
    ROW_PRACTICE,
} Row;

enum {
    PICTURE_HEIGHT = 52,
    GAUGE_WIDTH = 102,
    GAUGE_HEIGHT = 8,
};

static const SettingId row_settings[] = {SETTING_HULL, SETTING_AUTO_FIRE, SETTING_SLOW};

static HullId hull_on_show(const Machine *machine)
{
    return (HullId)machine_setting(machine, SETTING_HULL);
}

static void add_choice(Machine *machine, Row id, const char *value, const char *hint)
{
    MenuRow *row = menu_add(&machine->menu, (int)id, "%s", setting_table[row_settings[id]].label);
    menu_set_value(row, "%s", value);
    row->adjustable = true;
    menu_set_hint(row, hint);
}

static void describe(Machine *machine)
{
    Rect area = ui_page_body(credit_page(machine));
    area.y += PICTURE_HEIGHT;
    area.height -= PICTURE_HEIGHT + 2 * LINE_HEIGHT;
    menu_begin(&machine->menu, area);
    add_choice(machine, ROW_HULL, hulls[hull_on_show(machine)].name,
               "Hulls differ only in how they handle heat. Medals open them.");
    add_choice(machine, ROW_AUTO_FIRE, machine_setting(machine, SETTING_AUTO_FIRE) ? "YES" : "NO",
               "The gun fires until you press fire. Marked A in the top ten.");
    add_choice(machine, ROW_SLOW, machine_setting(machine, SETTING_SLOW) ? "YES" : "NO",
               "Three quarters of the speed. Marked S in the top ten.");
    MenuRow *row = menu_add(&machine->menu, ROW_MEDALS, "MEDALS");
    menu_set_value(row, "%d OF %d", medal_count(machine->saved.progress.medals), MEDAL_COUNT);
    menu_set_hint(row, "Feats to try.");
    if (practice_is_offered(machine))
        menu_add_item(&machine->menu, ROW_PRACTICE, "PRACTICE",
                      "Start from any wave, stage or boss that has been reached.");
    menu_add(&machine->menu, MENU_BACK_ROW, "BACK");
}

static void enter(Machine *machine)
{
    if (machine->previous_screen == SCREEN_MEDALS || machine->previous_screen == SCREEN_PRACTICE)
        machine->menu.cursor =
            machine->previous_screen == SCREEN_MEDALS ? ROW_MEDALS : ROW_PRACTICE;
    describe(machine);
}

static Route step(Machine *machine)
{
    MenuEvent event = menu_step(&machine->menu, &machine->controls);
    if (event.action == MENU_ADJUSTED)
        visit_step_setting(machine, row_settings[event.id], event.direction);
    describe(machine);
    if (event.action == MENU_CHOSEN)
        return GO(event.id == ROW_MEDALS ? SCREEN_MEDALS : SCREEN_PRACTICE);
    return event.action == MENU_BACK ? GO(SCREEN_CHOOSE) : STAY;
}

// Its heat gauge, with the red band where this hull has it.
static void draw_hull(const Machine *machine, Canvas *canvas, Rect box)
{
    HullId id = hull_on_show(machine);
    bool open = career_hull_is_open(machine, id);
    Point ship = {box.x + 32, box.y + 19};
    ui_brackets(canvas, (Rect){ship.x - 16, ship.y - 16, 32, 32}, 5, open ? INK_COLD : INK_FAINT);
    ui_sprite(canvas, hull_sprite(SPRITE_SHIP_P1, id), ship,
              (Angle)(ANGLE_UP + (open ? machine->screen_ticks * DEGREES(1) : 0)), 0);
    int middle = box.x + 124;
    ui_heading(canvas, (Point){middle, box.y + 4}, open ? INK_GOLD : INK_DIM, "%s", hulls[id].name);
    Rect gauge = {middle - GAUGE_WIDTH / 2, box.y + 24, GAUGE_WIDTH, GAUGE_HEIGHT};
    int cool = GAUGE_WIDTH * hulls[id].red_heat / HEAT_MAX;
    if (open) {
        ui_fill(canvas, gauge, INK_DANGER);
        ui_fill(canvas, (Rect){gauge.x, gauge.y, cool, gauge.height}, INK_PLAYER);
        ui_outline(canvas, gauge, INK_DIM);
    } else {
        ui_text(canvas, (Point){middle, gauge.y}, ALIGN_CENTRE, INK_HOT, "NEEDS %d MEDALS",
                medals_for_hull(id));
    }
    ui_text(canvas, (Point){rect_centre(box).x, box.y + 39}, ALIGN_CENTRE, INK_TEXT, "%s",
            hulls[id].blurb);
}

static void draw(const Machine *machine, Canvas *canvas)
{
    Rect body = ui_page(canvas, credit_page(machine), "HANGAR");
    draw_hull(machine, canvas, (Rect){body.x, body.y, body.width, PICTURE_HEIGHT});
    menu_draw(&machine->menu, canvas);
    menu_draw_hint(
        &machine->menu, canvas,
        (Rect){body.x, body.y + body.height - 2 * LINE_HEIGHT, body.width, 2 * LINE_HEIGHT});
}

const Screen hangar_screen = {
    .name = "hangar",
    .part = PART_MENU,
    .behind = BEHIND_SCENERY,
    .shows_pointer = true,
    .shows_credit = true,
    .idle_seconds = 30,
    .enter = enter,
    .step = step,
    .draw = draw,
};
