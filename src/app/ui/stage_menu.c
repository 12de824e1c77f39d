#include "app/ui/stage_menu.h"

#include <string.h>

enum {
    OTHER_ROWS_MAX = 8, // the page's row, and the screen's own
    PAGE_STAGES = MENU_ROWS_MAX - OTHER_ROWS_MAX,
};

static int page_count(const StageList *list)
{
    return int_max((list->count + PAGE_STAGES - 1) / PAGE_STAGES, 1);
}

void stage_menu_add(Menu *menu, const StageList *list, int page)
{
    if (page_count(list) > 1) {
        MenuRow *row = menu_add(menu, STAGE_MENU_PAGE_ROW, "%s", "");
        menu_set_value(row, "PAGE %d OF %d", page + 1, page_count(list));
        row->adjustable = true;
    }
    for (int i = page * PAGE_STAGES; i < int_min((page + 1) * PAGE_STAGES, list->count); i++) {
        const char *name = list->files[i].name;
        menu_add(menu, i, "%.*s", (int)(strlen(name) - strlen(STAGE_SUFFIX)), name);
    }
}

MenuEvent stage_menu_step(Menu *menu, const Controls *controls, const StageList *list, int *page)
{
    for (int row = 0; row < menu->count && controls->across; row++)
        if (menu->rows[row].id == STAGE_MENU_PAGE_ROW)
            menu->cursor = row;
    MenuEvent event = menu_step(menu, controls);
    if (event.action == MENU_ADJUSTED)
        *page = int_wrap(*page + event.direction, page_count(list));
    return event;
}
