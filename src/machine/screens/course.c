// Before a game of Blitz: which course.
#include "game/modes/evade/evade.h"
#include "machine/cabinet/credit.h"
#include "machine/play/gameplay.h"

typedef enum {
    ROW_START,
    ROW_COURSE,
} Row;

enum {
    PANEL_HEIGHT = 140,
    FOOT_HEIGHT = 4 * LINE_HEIGHT,
};

static Rect panel(const Machine *machine)
{
    Rect page = credit_page(machine);
    return (Rect){page.x, rect_centre(page).y - PANEL_HEIGHT / 2, page.width, PANEL_HEIGHT};
}

static void describe(Machine *machine)
{
    Rect body = ui_page_body(panel(machine));
    body.height -= FOOT_HEIGHT;
    menu_begin(&machine->menu, body);
    menu_add(&machine->menu, ROW_START, "START")->large = true;
    MenuRow *row = menu_add(&machine->menu, ROW_COURSE, "COURSE");
    menu_set_value(row, "%d", machine->cabinet.course);
    row->adjustable = true;
    menu_add(&machine->menu, MENU_BACK_ROW, "BACK");
}

static void enter(Machine *machine)
{
    if (machine->cabinet.course == 0)
        machine->cabinet.course = machine->launch.has_seed ? blitz_course(machine->launch.seed) : 1;
}

static Route step(Machine *machine)
{
    MenuEvent event = menu_step(&machine->menu, &machine->controls);
    // Left and right change the course from any row.
    int turn = event.action == MENU_ADJUSTED ? event.direction : machine->controls.across;
    machine->cabinet.course = 1 + int_wrap(machine->cabinet.course - 1 + turn, BLITZ_COURSES);
    if (event.action != MENU_CHOSEN)
        return event.action == MENU_BACK
                   ? GO(machine->previous_screen == SCREEN_GAME_MENU ? SCREEN_GAME_MENU
                                                                     : SCREEN_CHOOSE)
                   : STAY;
    return gameplay_play(machine,
                         (Rematch){MODE_BLITZ, machine->launch.rules, gameplay_difficulty(machine),
                                   1 << machine->controls.presser});
}

static void draw_score_to_beat(const Machine *machine, Canvas *canvas, Point at)
{
    const ScoreEntry *places =
        SAVED_TABLE(&machine->saved, table_under(machine->launch.rules, MODE_BLITZ))->places;
    for (const ScoreEntry *entry = places; entry < places + TABLE_PLACES; entry++) {
        if (entry->score > 0 && entry->wave == machine->cabinet.course) {
            ui_text(canvas, at, ALIGN_CENTRE, INK_GOLD, "BEST HERE %s %u", entry->initials,
                    entry->score);
            return;
        }
    }
    ui_text(canvas, at, ALIGN_CENTRE, INK_COLD, "PAR %d", modes[MODE_BLITZ].par);
}

static void draw(const Machine *machine, Canvas *canvas)
{
    Rect body = ui_page(canvas, panel(machine), modes[MODE_BLITZ].title);
    menu_draw(&machine->menu, canvas);
    int y = body.y + body.height - FOOT_HEIGHT + LINE_HEIGHT / 2;
    draw_score_to_beat(machine, canvas, (Point){rect_centre(body).x, y});
    ui_paragraph(canvas, (Rect){body.x, y + 3 * LINE_HEIGHT / 2, body.width, 2 * LINE_HEIGHT},
                 INK_DIM, "A course has the same waves for everybody.");
}

const Screen course_screen = {MENU_TRAITS("course"), .enter = enter, .describe = describe,
                              .step = step, .draw = draw};
