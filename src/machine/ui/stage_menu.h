// The stage files as rows of a menu, a page at a time. A stage's row has its index for an id.
#pragma once

#include "machine/ui/menu.h"

enum {
    STAGE_LIST_MAX = 512,
    STAGE_NAME_MAX = 64, // bytes; more than a row has room for
};

// The playable by name, and then the broken.
typedef struct {
    int count, playable_count;
    char names[STAGE_LIST_MAX][STAGE_NAME_MAX];
    uint8_t modes[STAGE_LIST_MAX]; // the ModeId that each is for
} StageNames;

enum {
    STAGE_MENU_PAGE_ROW = STAGE_LIST_MAX, // the id of the row that turns the page
    STAGE_MENU_FREE_ROW,                  // the first id that the screen may use
};

// The first `count` stages of the list.
void stage_menu_add(Menu *menu, const StageNames *list, int count, int page);
// Steps the menu. Left and right turn the page, from any row.
MenuEvent stage_menu_step(Menu *menu, const Controls *controls, int count, int *page);

// For a list of other files: adds the row that turns the page, and gives the indexes on that page.
typedef struct {
    int first, end;
} PageSpan;
PageSpan stage_menu_add_pages(Menu *menu, int count, int page);
