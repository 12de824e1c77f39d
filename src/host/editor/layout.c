#include "host/editor/layout.h"

#include "game/modes/raid/stage.h"
#include "machine/ui/ui.h"

enum {
    // Pixels.
    MARGIN = 2,
    TIMELINE_WIDTH = 8,
    SIDEBAR_HEIGHT_MAX = 266,
    GRID_CELL_MAX = 9,
    DESCRIPTION_HEIGHT = 6 * LINE_HEIGHT + 2,
};

static void add_bars(EditorLayout *layout, Rect safe)
{
    int width = int_min(safe.width, STAGE_WIDTH);
    Rect bar = {rect_centre(safe).x - width / 2, safe.y, width, EDITOR_BAR_HEIGHT};
    layout->top_bar = layout->status = layout->bottom_bar = bar;
    layout->bottom_bar.y = safe.y + safe.height - EDITOR_BAR_HEIGHT;
    layout->status.y = layout->bottom_bar.y - EDITOR_BAR_HEIGHT;
}

static void add_sidebars(EditorLayout *layout, Rect safe)
{
    Point centre = rect_centre(safe);
    int height = int_min(safe.height - 2 * MARGIN, SIDEBAR_HEIGHT_MAX);
    Rect side = {centre.x, centre.y - height / 2, SIDEBAR_WIDTH, height};
    layout->palette = side;
    layout->palette.x = (layout->docked ? layout->map.x - 2 * MARGIN : centre.x) - SIDEBAR_WIDTH;
    if (layout->docked)
        side.x = layout->map.x + STAGE_WIDTH + TIMELINE_WIDTH + MARGIN;
    layout->sidebar = side;
    layout->description = (Rect){side.x, side.y, side.width, DESCRIPTION_HEIGHT};

    int tools = (SIDEBAR_TOOL_ROWS - layout->docked) * EDITOR_BAR_HEIGHT;
    layout->tool_rows = (Rect){side.x, side.y + height - tools, side.width, tools};
    int room = height - DESCRIPTION_HEIGHT - tools - MARGIN;
    int grid = int_clamp(room / ENTRY_SIDE_MAX, 0, GRID_CELL_MAX) * ENTRY_SIDE_MAX;
    layout->grid =
        (Rect){side.x + (side.width - grid) / 2, side.y + DESCRIPTION_HEIGHT, grid, grid};
}

EditorLayout editor_layout(Rect screen, Rect safe_area, Rect page, Point pointer,
                           bool sidebars_open)
{
    Rect map = {(screen.width - STAGE_WIDTH) / 2, 0, STAGE_WIDTH, screen.height};
    EditorLayout layout = {
        .map = map,
        .timeline = {int_min(map.x + map.width + 1, safe_area.x + safe_area.width - TIMELINE_WIDTH),
                     safe_area.y + EDITOR_BAR_HEIGHT + MARGIN, TIMELINE_WIDTH,
                     safe_area.height - 3 * EDITOR_BAR_HEIGHT - 2 * MARGIN},
        .page = page,
        .docked = map.x - safe_area.x >= SIDEBAR_WIDTH + TIMELINE_WIDTH + MARGIN,
        .pointer = pointer,
    };
    if (layout.docked || !sidebars_open)
        add_bars(&layout, safe_area);
    if (layout.docked || sidebars_open)
        add_sidebars(&layout, safe_area);
    return layout;
}
