// The hangar: a player's own choices, and the ways to medals and practice.
#include "app/cabinet/credit.h"
#include "app/cabinet/visit.h"
#include "app/career/career.h"
#include "view/hulls.h"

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

static HullId hull_on_show(const App *app)
{
    return (HullId)app_setting(app, SETTING_HULL);
}

static void add_choice(App *app, Row id, const char *value, const char *hint)
{
    MenuRow *row = menu_add(&app->menu, (int)id, "%s", setting_table[row_settings[id]].label);
    menu_set_value(row, "%s", value);
    row->adjustable = true;
    row->hint = hint;
}

static void describe(App *app)
{
    Rect area = ui_page_body(credit_page(app));
    area.y += PICTURE_HEIGHT;
    area.height -= PICTURE_HEIGHT + 2 * LINE_HEIGHT;
    menu_begin(&app->menu, area);
    add_choice(app, ROW_HULL, hulls[hull_on_show(app)].name,
               "Hulls differ only in how they handle heat. Medals open them.");
    add_choice(app, ROW_AUTO_FIRE, app_setting(app, SETTING_AUTO_FIRE) ? "YES" : "NO",
               "The gun fires until you press fire. Marked A in the top ten.");
    add_choice(app, ROW_SLOW, app_setting(app, SETTING_SLOW) ? "YES" : "NO",
               "Three quarters of the speed. Marked S in the top ten.");
    MenuRow *row = menu_add(&app->menu, ROW_MEDALS, "MEDALS");
    menu_set_value(row, "%d OF %d", medal_count(app->saved.progress.medals), MEDAL_COUNT);
    row->hint = "Feats to try.";
    if (practice_is_offered(app))
        menu_add(&app->menu, ROW_PRACTICE, "PRACTICE")->hint =
            "Start from any wave, stage or boss that has been reached.";
    menu_add(&app->menu, MENU_BACK_ROW, "BACK");
}

static void enter(App *app)
{
    if (app->previous_screen == SCREEN_MEDALS || app->previous_screen == SCREEN_PRACTICE)
        app->menu.cursor = app->previous_screen == SCREEN_MEDALS ? ROW_MEDALS : ROW_PRACTICE;
    describe(app);
}

static Route step(App *app)
{
    MenuEvent event = menu_step(&app->menu, &app->controls);
    if (event.action == MENU_ADJUSTED)
        visit_step_setting(app, row_settings[event.id], event.direction);
    describe(app);
    if (event.action == MENU_CHOSEN)
        return GO(event.id == ROW_MEDALS ? SCREEN_MEDALS : SCREEN_PRACTICE);
    return event.action == MENU_BACK ? GO(SCREEN_CHOOSE) : STAY;
}

// Its heat gauge, with the red band where this hull has it.
static void draw_hull(const App *app, Rect box)
{
    Canvas *canvas = app->canvas;
    HullId id = hull_on_show(app);
    bool open = career_hull_is_open(app, id);
    Point ship = {box.x + 32, box.y + 19};
    ui_brackets(canvas, (Rect){ship.x - 16, ship.y - 16, 32, 32}, 5, open ? INK_COLD : INK_FAINT);
    ui_sprite(canvas, hull_sprite(SPRITE_SHIP_P1, id), ship,
              (Angle)(ANGLE_UP + (open ? app->screen_ticks * DEGREES(1) : 0)), 0);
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

static void draw(const App *app)
{
    Rect body = ui_page(app->canvas, credit_page(app), "HANGAR");
    draw_hull(app, (Rect){body.x, body.y, body.width, PICTURE_HEIGHT});
    menu_draw(&app->menu, app->canvas);
    menu_draw_hint(
        &app->menu, app->canvas,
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
