// The one menu. A screen describes it afresh after every tick, so it always shows the truth:
//
//     menu_begin_page(menu, machine->page, "PAUSED", 0, 0);
//     menu_add(menu, ROW_RESUME, "RESUME");
//
// Stick, spinner, wheel and pointer move the cursor; fire, start or a click chooses; missile goes
// back.
#pragma once

#include "machine/data/settings.h"
#include "machine/input/controls.h"
#include "machine/ui/notice_board.h"
#include "machine/ui/ui.h"

enum {
    MENU_ROWS_MAX = 40,
    MENU_TEXT_MAX = 96, // bytes; what does not fit the row is cut when drawn
    // Pixels: the least, and what a row has where there is room. That is 7 mm on the 7-inch
    // Raspberry Pi display.
    MENU_ROW_HEIGHT = 12,
    MENU_FINGER_HEIGHT = 18,
};

typedef struct {
    int id; // the screen's own
    char label[MENU_TEXT_MAX], value[MENU_TEXT_MAX];
    char hint[NOTICE_LENGTH_MAX];
    Ink ink;
    bool adjustable; // left and right change its value, and so does choosing it
    bool large;
    bool dense; // a line of a table, which never grows
    Rect place; // in a menu that is not a list, every row has one, and the stick goes by them
} MenuRow;

typedef struct {
    Rect area;
    Ink ink;
    char text[NOTICE_LENGTH_MAX];
} MenuParagraph;

// A zeroed Menu has its cursor on the first row.
typedef struct {
    Rect page; // empty for bare rows
    char title[MENU_TEXT_MAX];
    MenuParagraph lead, foot; // above and below the rows; an empty foot shows the row's hint
    Rect area;                // of the rows
    int count, cursor, first_shown;
    bool by_finger;
    char back_key[CONTROL_NAME_MAX]; // written beside the MENU_BACK_ROW; may be empty
    int ticks;
    MenuRow rows[MENU_ROWS_MAX];
} Menu;

typedef enum {
    MENU_NOTHING,
    MENU_CHOSEN,
    MENU_ADJUSTED,
    MENU_BACK,
} MenuAction;

typedef struct {
    MenuAction action;
    int id;
    int direction; // of an adjustment: -1 or 1
} MenuEvent;

enum {
    // A row with this id means MENU_BACK: a touch screen has no missile button.
    MENU_BACK_ROW = -1
};

void menu_begin(Menu *menu, Rect area);
// The same on a panel with a heading, which keeps that many pixels for its lead and its foot.
void menu_begin_page(Menu *menu, Rect page, const char *title, int lead_height, int foot_height);
__attribute__((format(printf, 3, 4))) void menu_write(MenuParagraph *paragraph, Ink ink,
                                                      const char *format, ...);
__attribute__((format(printf, 3, 4))) MenuRow *menu_add(Menu *menu, int id, const char *format,
                                                        ...);
// `hint` may be NULL.
MenuRow *menu_add_item(Menu *menu, int id, const char *label, const char *hint);
// With the label and hint that settings.def gives it.
MenuRow *menu_add_setting(Menu *menu, int id, const Settings *settings, SettingId setting);
// NO, which goes back and has the cursor first, and `yes`.
void menu_add_answers(Menu *menu, int id, const char *yes);
__attribute__((format(printf, 2, 3))) void menu_set_value(MenuRow *row, const char *format, ...);
void menu_set_setting(MenuRow *row, const Settings *settings, SettingId setting);
// `text` may be NULL.
void menu_set_hint(MenuRow *row, const char *text);
// Whether a small row has room for its label and value, with a space between them.
bool menu_row_fits(const Menu *menu, const MenuRow *row);

MenuEvent menu_step(Menu *menu, const Controls *controls);
// For a menu that is only on show: whether it has a MENU_BACK_ROW, and the controls ask for it.
bool menu_asks_back(const Menu *menu, const Controls *controls);
// A cursor beyond the last row is not drawn.
void menu_draw(const Menu *menu, Canvas *canvas);
void menu_draw_row(const Menu *menu, int index, Canvas *canvas);
// A way back and the name of its key, as the MENU_BACK_ROW has them.
void menu_draw_back(Canvas *canvas, Rect box, Ink ink, const char *label, const char *key);
// The hint of the row under the cursor, in `area`.
void menu_draw_hint(const Menu *menu, Canvas *canvas, Rect area);

// Puts the cursor on the row with that id, if there is one.
void menu_point_at(Menu *menu, int id);
// Where a row is; empty if it is scrolled out of sight.
Rect menu_row_rect(const Menu *menu, int row);
