// Every medal, won or not: a column for each theme, and what the one under the cursor asks.
#include "machine/cabinet/credit.h"
#include "machine/career/career.h"

enum {
    COLUMNS = MEDAL_COUNT / MEDAL_TIERS,
    CELL_WIDTH = 24, // pixels
    CELL_HEIGHT = 28,
};

static Rect cell_of(const Machine *machine, int medal)
{
    Rect body = ui_page_body(credit_page(machine));
    return (Rect){rect_centre(body).x + (medal / MEDAL_TIERS - COLUMNS / 2) * CELL_WIDTH,
                  body.y + 2 + medal % MEDAL_TIERS * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT};
}

static Rect back_button(const Machine *machine)
{
    Rect body = ui_page_body(credit_page(machine));
    return (Rect){body.x, body.y + body.height - MENU_FINGER_HEIGHT, body.width,
                  MENU_FINGER_HEIGHT};
}

static Route step(Machine *machine)
{
    const Controls *controls = &machine->controls;
    int *cursor = &machine->menu.cursor;
    int before = *cursor;
    *cursor = int_wrap(*cursor + controls->across * MEDAL_TIERS + controls->down + controls->spun,
                       MEDAL_COUNT);
    for (int medal = 0; medal < MEDAL_COUNT; medal++)
        if ((controls->pointer_moved || controls->clicked) &&
            rect_contains(cell_of(machine, medal), controls->pointer))
            *cursor = medal;
    if (*cursor != before)
        ui_cue(SOUND_MENU_MOVE);
    bool leaves = controls->clicked ? rect_contains(back_button(machine), controls->pointer)
                                    : controls_confirm(controls);
    if (!leaves && !controls_back(controls))
        return STAY;
    ui_cue(SOUND_MENU_BACK);
    return GO(machine->previous_screen == SCREEN_SCORES ? SCREEN_SCORES : SCREEN_CHOOSE);
}

static void draw_next_hull(const Machine *machine, Canvas *canvas, Point at)
{
    HullId hull = 0;
    while (hull < HULL_COUNT && career_hull_is_open(machine, hull))
        hull++;
    int count = medal_count(machine->saved.progress.medals);
    if (hull < HULL_COUNT)
        ui_text(canvas, at, ALIGN_CENTRE, INK_COLD, "%d MORE FOR THE %s HULL",
                medals_for_hull(hull) - count, hulls[hull].name);
    else
        ui_text(canvas, at, ALIGN_CENTRE, INK_COLD, "%d OF %d", count, MEDAL_COUNT);
}

static void draw(const Machine *machine, Canvas *canvas)
{
    Rect body = ui_page(canvas, credit_page(machine), "MEDALS");
    MedalSet held = machine->saved.progress.medals;
    for (int medal = 0; medal < MEDAL_COUNT; medal++) {
        Rect cell = cell_of(machine, medal);
        ui_sprite(canvas, SPRITE_MEDAL, rect_centre(cell), 0,
                  medal + (medal_is_in(held, medal) ? 0 : MEDAL_COUNT));
    }
    int chosen = machine->menu.cursor;
    ui_brackets(canvas, cell_of(machine, chosen), 5, INK_HOT);
    int middle = rect_centre(body).x;
    int y = body.y + MEDAL_TIERS * CELL_HEIGHT + 7;
    ui_heading(canvas, (Point){middle, y}, medal_is_in(held, chosen) ? INK_GOLD : INK_DIM, "%s",
               medals[chosen].title);
    y += LARGE_LINE_HEIGHT + 2;
    ui_paragraph(canvas, (Rect){body.x, y, body.width, 2 * LINE_HEIGHT}, INK_TEXT,
                 medals[chosen].task);
    y += 2 * LINE_HEIGHT + 2;
    if (y + LINE_HEIGHT <= back_button(machine).y)
        draw_next_hull(machine, canvas, (Point){middle, y});
    ui_cursor_bar(canvas, back_button(machine), machine->screen_ticks);
    menu_draw_back(canvas, back_button(machine), INK_CHOSEN, "BACK", machine->menu.back_key);
}

const Screen medals_screen = {MENU_TRAITS("medals"), .step = step, .draw = draw};
