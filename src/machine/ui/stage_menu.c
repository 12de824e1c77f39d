#include "machine/ui/stage_menu.h"

enum {
    OTHER_ROWS_MAX = 8, // the page's row, and the screen's own
    PAGE_STAGES = MENU_ROWS_MAX - OTHER_ROWS_MAX,
};

static int page_count(int count)
{
    return int_max((count + PAGE_STAGES - 1) / PAGE_STAGES, 1);
}

PageSpan stage_menu_add_pages(Menu *menu, int count, int page)
{
    page = int_min(page, page_count(count) - 1); // the list may have shrunk
    if (page_count(count) > 1) {
        MenuRow *row = menu_add(menu, STAGE_MENU_PAGE_ROW, "%s", "");
        menu_set_value(row, "PAGE %d OF %d", page + 1, page_count(count));
        row->adjustable = true;
    }
    return (PageSpan){page * PAGE_STAGES, int_min((page + 1) * PAGE_STAGES, count)};
}

void stage_menu_add(Menu *menu, const StageNames *list, int count, int page)
{
    PageSpan span = stage_menu_add_pages(menu, count, page);
    for (int i = span.first; i < span.end; i++)
        menu_add(menu, i, "%s", list->names[i]);
}

MenuEvent stage_menu_step(Menu *menu, const Controls *controls, int count, int *page)
{
    for (int row = 0; row < menu->count && controls->across; row++)
        if (menu->rows[row].id == STAGE_MENU_PAGE_ROW)
            menu->cursor = row;
    MenuEvent event = menu_step(menu, controls);
    if (event.action == MENU_ADJUSTED)
        *page = int_wrap(*page + event.direction, page_count(count));
    return event;
}
