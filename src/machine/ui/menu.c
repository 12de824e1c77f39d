#include "machine/ui/menu.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    MARGIN = 6, // pixels between a row's edge and its text
    SCROLL_HEIGHT = 8,
    FINGER_LIST_HEIGHT_MIN = 6 * MENU_FINGER_HEIGHT, // less would show too few rows at a time
    ARROW_WIDTH = 9,
    LEAD_DROP = 2,
    KEY_GAP = 5, // before a key's cap, and round its name
};

void menu_begin(Menu *menu, Rect area)
{
    menu->area = area;
    menu->count = 0;
}

void menu_begin_page(Menu *menu, Rect page, const char *title, int lead_height, int foot_height)
{
    Rect body = ui_page_body(page);
    menu->page = page;
    snprintf(menu->title, sizeof menu->title, "%s", title);
    menu->lead = (MenuParagraph){{body.x, body.y + LEAD_DROP, body.width, lead_height}};
    menu->foot =
        (MenuParagraph){{body.x, body.y + body.height - foot_height, body.width, foot_height}};
    menu_begin(menu, (Rect){body.x, body.y + lead_height, body.width,
                            body.height - lead_height - foot_height});
}

void menu_write(MenuParagraph *paragraph, Ink ink, const char *format, ...)
{
    paragraph->ink = ink;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(paragraph->text, sizeof paragraph->text, format, arguments);
    va_end(arguments);
}

MenuRow *menu_add(Menu *menu, int id, const char *format, ...)
{
    // A full menu overwrites its last row, so the closing BACK is always there.
    menu->count = int_min(menu->count + 1, MENU_ROWS_MAX);
    MenuRow *row = &menu->rows[menu->count - 1];
    *row = (MenuRow){.id = id, .ink = INK_TEXT};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(row->label, sizeof row->label, format, arguments);
    va_end(arguments);
    return row;
}

MenuRow *menu_add_item(Menu *menu, int id, const char *label, const char *hint)
{
    MenuRow *row = menu_add(menu, id, "%s", label);
    menu_set_hint(row, hint);
    return row;
}

MenuRow *menu_add_setting(Menu *menu, int id, const Settings *settings, SettingId setting)
{
    MenuRow *row =
        menu_add_item(menu, id, setting_table[setting].label, setting_table[setting].hint);
    row->adjustable = setting_table[setting].kind != SETTING_IS_CODE;
    menu_set_setting(row, settings, setting);
    return row;
}

void menu_add_answers(Menu *menu, int id, const char *yes)
{
    menu_add(menu, MENU_BACK_ROW, "NO");
    menu_add(menu, id, "%s", yes);
}

void menu_set_value(MenuRow *row, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(row->value, sizeof row->value, format, arguments);
    va_end(arguments);
}

void menu_set_setting(MenuRow *row, const Settings *settings, SettingId setting)
{
    SettingKind kind = setting_table[setting].kind;
    const char *text = settings_text(settings, setting);
    if (kind == SETTING_IS_PERCENT)
        menu_set_value(row, "%s%%", text);
    else if (kind == SETTING_IS_MINUTES)
        menu_set_value(row, settings_number(settings, setting) ? "%s MIN" : "OFF", text);
    else if (kind == SETTING_IS_CODE)
        menu_set_value(row, *text ? "SET" : "NONE");
    else // of an ALSA name such as plughw:CARD=Headphones, only the card's
        menu_set_value(row, "%s",
                       strchr(text, '=') ? strchr(text, '=') + 1
                       : *text           ? text
                                         : "auto");
    ui_capitalise(row->value);
}

void menu_set_hint(MenuRow *row, const char *text)
{
    snprintf(row->hint, sizeof row->hint, "%s", text ? text : "");
}

bool menu_row_fits(const Menu *menu, const MenuRow *row)
{
    return ui_width(row->label, false) + ui_width(" ", false) + ui_width(row->value, false) <=
           menu->area.width - 2 * MARGIN;
}

static bool is_list(const Menu *menu)
{
    return rect_is_empty(menu->rows[0].place);
}

// 0 for one that shares out the room.
static int own_height(const MenuRow *row)
{
    return row->large ? MENU_FINGER_HEIGHT : row->dense ? MENU_ROW_HEIGHT : 0;
}

// Rows grow into the room that there is. For a finger, a long list scrolls sooner than shrinks.
static int shared_height(const Menu *menu)
{
    if (menu->by_finger && menu->area.height >= FINGER_LIST_HEIGHT_MIN)
        return MENU_FINGER_HEIGHT;
    int room = menu->area.height;
    int sharers = 0;
    for (int row = 0; row < menu->count; row++) {
        room -= own_height(&menu->rows[row]);
        sharers += !own_height(&menu->rows[row]);
    }
    return int_clamp(room / int_max(sharers, 1), MENU_ROW_HEIGHT, MENU_FINGER_HEIGHT);
}

// Of the rows before that one.
static int height_to(const Menu *menu, int end)
{
    int shared = shared_height(menu);
    int height = 0;
    for (int row = 0; row < end; row++)
        height += own_height(&menu->rows[row]) ? own_height(&menu->rows[row]) : shared;
    return height;
}

// Of the strips above and below a list that does not fit.
static int strip_height(const Menu *menu)
{
    if (!is_list(menu) || height_to(menu, menu->count) <= menu->area.height)
        return 0;
    return menu->by_finger ? MENU_ROW_HEIGHT : SCROLL_HEIGHT;
}

Rect menu_row_rect(const Menu *menu, int row)
{
    if (!is_list(menu))
        return menu->rows[row].place;
    Rect area = menu->area;
    int strip = strip_height(menu);
    int scrolled = height_to(menu, menu->first_shown);
    int top = height_to(menu, row) - scrolled;
    int bottom = height_to(menu, row + 1) - scrolled;
    if (top < 0 || bottom > area.height - 2 * strip)
        return (Rect){0};
    return (Rect){area.x, area.y + strip + top, area.width, bottom - top};
}

void menu_point_at(Menu *menu, int id)
{
    for (int row = 0; row < menu->count; row++)
        if (menu->rows[row].id == id)
            menu->cursor = row;
}

// The strip at the top for -1, at the bottom for 1; empty if there is no more that way.
static Rect scroll_rect(const Menu *menu, int direction)
{
    Rect area = menu->area;
    bool more = rect_is_empty(menu_row_rect(menu, direction < 0 ? 0 : menu->count - 1));
    int strip = strip_height(menu);
    int top = direction < 0 ? area.y : area.y + area.height - strip;
    return (Rect){area.x, top, area.width, more ? strip : 0};
}

// The strip is thinner than a finger.
static bool is_on_scroll(const Menu *menu, int direction, Point at)
{
    Rect strip = scroll_rect(menu, direction);
    return !rect_is_empty(strip) && rect_contains(rect_inset(strip, -SCROLL_HEIGHT), at);
}

// The value with its two arrows: at the right of the row, or in the middle if it is all there is.
static Rect value_rect(const MenuRow *row, Rect rect)
{
    int room = rect.width - 2 * MARGIN - ui_width(row->label, false);
    int width = ui_width(row->value, row->large) + (row->adjustable ? 2 * ARROW_WIDTH : 0);
    width = int_min(width, room);
    int left = *row->label ? rect.x + rect.width - MARGIN - width : rect_centre(rect).x - width / 2;
    return (Rect){left, rect.y, width, rect.height};
}

static void move_cursor(Menu *menu, int row)
{
    if (row != menu->cursor)
        ui_cue(SOUND_MENU_MOVE);
    menu->cursor = row;
    menu->first_shown = int_min(menu->first_shown, row);
    while (menu->first_shown < row && rect_is_empty(menu_row_rect(menu, row)))
        menu->first_shown++;
}

// False if the pointer is on no row.
static bool follow_pointer(Menu *menu, const Controls *controls)
{
    for (int row = 0; row < menu->count; row++) {
        if (rect_contains(menu_row_rect(menu, row), controls->pointer)) {
            move_cursor(menu, row);
            return true;
        }
    }
    int shown = (menu->area.height - 2 * strip_height(menu)) / shared_height(menu);
    if (controls->clicked && is_on_scroll(menu, -1, controls->pointer))
        move_cursor(menu, int_max(0, menu->first_shown - shown / 2));
    else if (controls->clicked && is_on_scroll(menu, 1, controls->pointer))
        move_cursor(menu, int_min(menu->count - 1, menu->first_shown + shown + shown / 2));
    return false;
}

static MenuEvent event_for(Menu *menu, const Controls *controls)
{
    bool clicked = controls->clicked;
    if ((controls->pointer_moved || clicked) && !follow_pointer(menu, controls) && clicked)
        return (MenuEvent){MENU_NOTHING};

    const MenuRow *row = &menu->rows[menu->cursor];
    bool confirmed = controls_confirm(controls);
    if (controls_back(controls) || (confirmed && row->id == MENU_BACK_ROW))
        return (MenuEvent){.action = MENU_BACK};
    if (!row->adjustable)
        return (MenuEvent){confirmed ? MENU_CHOSEN : MENU_NOTHING, row->id, 0};

    int direction = confirmed ? 1 : controls->across;
    Rect value = value_rect(row, menu_row_rect(menu, menu->cursor));
    if (clicked && controls->pointer.x < rect_centre(value).x)
        direction = -1;
    return (MenuEvent){direction ? MENU_ADJUSTED : MENU_NOTHING, row->id, direction};
}

// The nearest place in that direction. Left and right keep to a line, and go round.
static int neighbour(const Menu *menu, int across, int down)
{
    Rect from = menu->rows[menu->cursor].place;
    int nearest = menu->cursor;
    int least = INT_MAX;
    for (int row = 0; row < menu->count; row++) {
        Rect to = menu->rows[row].place;
        int right = rect_centre(to).x - rect_centre(from).x;
        int distance = INT_MAX;
        if (across && to.y == from.y && right)
            distance = int_wrap(across * right, 2 * CANVAS_SIDE_MAX);
        else if (down * (to.y - from.y) > 0)
            distance = down * (to.y - from.y) * CANVAS_SIDE_MAX + int_abs(right);
        if (distance < least) {
            least = distance;
            nearest = row;
        }
    }
    return nearest;
}

MenuEvent menu_step(Menu *menu, const Controls *controls)
{
    menu->ticks = (menu->ticks + 1) % SECONDS(60);
    menu->cursor = int_min(menu->cursor, menu->count - 1);
    if (strip_height(menu) == 0)
        menu->first_shown = 0;
    int steps = controls->spun + (is_list(menu) ? controls->down : 0);
    move_cursor(menu, int_wrap(menu->cursor + steps, menu->count));
    if (!is_list(menu))
        move_cursor(menu, neighbour(menu, controls->across, controls->down));
    if (controls->scrolled)
        move_cursor(menu, int_clamp(menu->cursor + controls->scrolled, 0, menu->count - 1));

    static const Sound cues[] = {[MENU_CHOSEN] = SOUND_MENU_CONFIRM,
                                 [MENU_ADJUSTED] = SOUND_MENU_MOVE,
                                 [MENU_BACK] = SOUND_MENU_BACK};
    MenuEvent event = event_for(menu, controls);
    if (event.action != MENU_NOTHING)
        ui_cue(cues[event.action]);
    return event;
}

bool menu_asks_back(const Menu *menu, const Controls *controls)
{
    int last = menu->count - 1;
    return last >= 0 && menu->rows[last].id == MENU_BACK_ROW &&
           (controls_back(controls) ||
            (controls->clicked && rect_contains(menu_row_rect(menu, last), controls->pointer)));
}

// Where rows have values, the labels make a column. A plain list is centred.
static bool has_values(const Menu *menu)
{
    for (int row = 0; row < menu->count; row++)
        if (*menu->rows[row].label && *menu->rows[row].value)
            return true;
    return false;
}

void menu_draw_back(Canvas *canvas, Rect box, Ink ink, const char *label, const char *key)
{
    int width = ui_width(label, false);
    int cap_width = *key ? ui_width(key, false) + KEY_GAP : 0;
    int spare = box.width - width - (cap_width ? KEY_GAP + cap_width : 0);
    box.x += int_max(spare + 1, 0) / 2;
    ui_label(canvas, (Rect){box.x, box.y, width, box.height}, ALIGN_LEFT, false, ink, label);
    if (!cap_width)
        return;
    Rect cap = {box.x + width + KEY_GAP, rect_centre(box).y - MENU_ROW_HEIGHT / 2,
                cap_width + int_min(spare, 0), MENU_ROW_HEIGHT};
    ui_fill(canvas, cap, INK_PANEL);
    ui_outline(canvas, cap, INK_FAINT);
    ui_label(canvas, cap, ALIGN_CENTRE, false, INK_DIM, key);
}

void menu_draw_row(const Menu *menu, int index, Canvas *canvas)
{
    const MenuRow *row = &menu->rows[index];
    Rect rect = menu_row_rect(menu, index);
    if (rect_is_empty(rect))
        return;
    bool chosen = index == menu->cursor;
    if (chosen)
        ui_cursor_bar(canvas, rect, menu->ticks);
    Ink ink = chosen ? INK_CHOSEN : row->ink;
    if (row->id == MENU_BACK_ROW) {
        menu_draw_back(canvas, rect, ink, row->label, menu->back_key);
        return;
    }
    if (!*row->value && !has_values(menu)) {
        ui_label(canvas, rect_inset(rect, 1), ALIGN_CENTRE, row->large, ink, row->label);
        return;
    }

    Rect value = value_rect(row, rect);
    Rect label = {rect.x + MARGIN, rect.y, rect.width - 2 * MARGIN, rect.height};
    ui_label(canvas, label, ALIGN_LEFT, row->large, ink, row->label);
    if (row->adjustable) {
        Ink arrows = chosen ? INK_HOT : INK_FAINT;
        int middle = rect_centre(rect).y;
        ui_arrow(canvas, (Point){value.x + 1, middle}, ACTION_LEFT, arrows);
        ui_arrow(canvas, (Point){value.x + value.width - 2, middle}, ACTION_RIGHT, arrows);
        value.x += ARROW_WIDTH;
        value.width -= 2 * ARROW_WIDTH;
        ink = chosen || row->ink != INK_TEXT ? ink : INK_COLD;
    }
    ui_label(canvas, value, ALIGN_CENTRE, row->large, ink, row->value);
}

void menu_draw(const Menu *menu, Canvas *canvas)
{
    if (!rect_is_empty(menu->page)) {
        ui_page(canvas, menu->page, menu->title);
        if (*menu->lead.text)
            ui_paragraph(canvas, menu->lead.area, menu->lead.ink, menu->lead.text);
        if (*menu->foot.text)
            ui_paragraph(canvas, menu->foot.area, menu->foot.ink, menu->foot.text);
        else if (menu->foot.area.height)
            menu_draw_hint(menu, canvas, menu->foot.area);
    }
    for (int row = 0; row < menu->count; row++)
        menu_draw_row(menu, row, canvas);
    for (int direction = -1; direction <= 1; direction += 2) {
        Rect strip = scroll_rect(menu, direction);
        if (menu->count && !rect_is_empty(strip))
            ui_arrow(canvas, rect_centre(strip), direction < 0 ? ACTION_UP : ACTION_DOWN, INK_HOT);
    }
}

void menu_draw_hint(const Menu *menu, Canvas *canvas, Rect area)
{
    if (menu->cursor < menu->count)
        ui_paragraph(canvas, area, INK_DIM, menu->rows[menu->cursor].hint);
}
