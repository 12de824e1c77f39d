// The stage files as rows of a menu, a page at a time. A stage's row has its index for an id.
#pragma once

#include "app/data/stage_list.h"
#include "app/ui/menu.h"

enum {
    STAGE_MENU_PAGE_ROW = STAGE_LIST_MAX, // the id of the row that turns the page
    STAGE_MENU_FREE_ROW,                  // the first id that the screen may use
};

void stage_menu_add(Menu *menu, const StageList *list, int page);
// Steps the menu. Left and right turn the page, from any row.
MenuEvent stage_menu_step(Menu *menu, const Controls *controls, const StageList *list, int *page);
