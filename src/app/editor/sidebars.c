// The panels beside the map: the palette and, opposite, a kind's description, the grid for drawing
// a formation, and further tools. A narrow screen shows them over the map, on request.
#include "app/editor/editor.h"
#include "game/raid/raid.h"

#include <string.h>

enum {
    MARGIN_PIXELS = 2,
    TIMELINE_ROOM_PIXELS = 10,
    PANEL_HEIGHT_MAX = 266,
    GRID_CELL_PIXELS_MAX = 9,
    DESCRIPTION_HEIGHT = 6 * LINE_HEIGHT + 2,
};

bool sidebars_are_docked(const App *app)
{
    return map_area(app).x - app->safe_area.x >= SIDEBAR_WIDTH + TIMELINE_ROOM_PIXELS;
}

static Rect panel(const App *app, int docked_x, int side)
{
    if (!sidebars_are_docked(app) && !app->editor.sidebars_open)
        return (Rect){0};
    Point centre = rect_centre(app->safe_area);
    int height = int_min(app->safe_area.height - 2 * MARGIN_PIXELS, PANEL_HEIGHT_MAX);
    return (Rect){sidebars_are_docked(app) ? docked_x : centre.x + (side - 1) * SIDEBAR_WIDTH,
                  centre.y - height / 2, SIDEBAR_WIDTH, height};
}

Rect sidebars_left(const App *app)
{
    return panel(app, map_area(app).x - SIDEBAR_WIDTH - 2 * MARGIN_PIXELS, 0);
}

Rect sidebars_right(const App *app)
{
    return panel(app, map_area(app).x + STAGE_WIDTH + TIMELINE_ROOM_PIXELS, 1);
}

bool sidebars_cover(const App *app, Point point)
{
    return rect_contains(sidebars_left(app), point) || rect_contains(sidebars_right(app), point);
}

Rect sidebars_grid(const App *app)
{
    Rect right = sidebars_right(app);
    int room =
        right.height - DESCRIPTION_HEIGHT - SIDEBAR_TOOL_ROWS * EDITOR_BAR_HEIGHT - MARGIN_PIXELS;
    int side = int_clamp(room / ENTRY_SIDE_MAX, 0, GRID_CELL_PIXELS_MAX) * ENTRY_SIDE_MAX;
    return (Rect){right.x + (right.width - side) / 2, right.y + DESCRIPTION_HEIGHT, side, side};
}

// The grid's marks, less the empty rows and columns round them. False if there are none.
static bool trim(const uint16_t grid[ENTRY_SIDE_MAX], Entry *entry)
{
    unsigned used = 0;
    int top = ENTRY_SIDE_MAX;
    int bottom = 0;
    for (int row = 0; row < ENTRY_SIDE_MAX; row++) {
        used |= grid[row];
        top = grid[row] ? int_min(top, row) : top;
        bottom = grid[row] ? row : bottom;
    }
    if (!used)
        return false;
    int left = __builtin_ctz(used);
    entry->columns = (uint8_t)(32 - __builtin_clz(used) - left);
    entry->rows = (uint8_t)(bottom - top + 1);
    for (int row = 0; row < ENTRY_SIDE_MAX; row++)
        entry->marks[row] = row < entry->rows ? (uint16_t)(grid[top + row] >> left) : 0;
    return true;
}

// While a drawing is being made it stays where it is. Any other is put in the middle.
static void show_brush_on_grid(Editor *editor)
{
    const Entry *brush = &editor->brush;
    Entry drawn = {0};
    if (trim(editor->grid, &drawn) && memcmp(drawn.marks, brush->marks, sizeof drawn.marks) == 0)
        return;
    memset(editor->grid, 0, sizeof editor->grid);
    for (int row = 0; row < brush->rows; row++)
        editor->grid[(ENTRY_SIDE_MAX - brush->rows) / 2 + row] =
            (uint16_t)(brush->marks[row] << (ENTRY_SIDE_MAX - brush->columns) / 2);
}

// A stroke goes on doing what it did to its first place: marking, or rubbing out.
static void draw_on_grid(App *app, const UiInput *ui)
{
    Editor *editor = &app->editor;
    Rect area = sidebars_grid(app);
    if (!rect_contains(area, ui->pointer) || raid_is_boss(editor->brush.kind))
        return;
    uint16_t *row = &editor->grid[(ui->pointer.y - area.y) * ENTRY_SIDE_MAX / area.height];
    uint16_t bit = (uint16_t)(1U << (ui->pointer.x - area.x) * ENTRY_SIDE_MAX / area.width);
    if (ui->buttons_press)
        editor->stroke = *row & bit ? STROKE_RUBBING : STROKE_MARKING;
    if (editor->stroke != (*row & bit ? STROKE_RUBBING : STROKE_MARKING))
        return;
    *row ^= bit;
    if (!trim(editor->grid, &editor->brush))
        return;
    editor->shape = SHAPE_DRAWN;
    editor_apply_brush(editor);
}

void sidebars_step(App *app)
{
    Editor *editor = &app->editor;
    const UiInput *ui = &app->input.ui;
    show_brush_on_grid(editor);
    if (!ui->buttons && !ui->buttons_press)
        editor->stroke = STROKE_NONE;
    draw_on_grid(app, ui);
    int kind = ui->buttons_press ? palette_kind_at(app, ui->pointer) : 0;
    if (kind == 0)
        return;
    ui_cue(SOUND_MENU_MOVE);
    editor->brush.kind = (uint8_t)kind;
    editor_apply_brush(editor);
}

static void draw_grid(const App *app)
{
    Rect area = sidebars_grid(app);
    int side = area.width / ENTRY_SIDE_MAX;
    Ink marked = app->editor.selected == NO_ENTRY ? INK_COLD : INK_GOLD;
    for (int place = 0; place < ENTRY_SIDE_MAX * ENTRY_SIDE_MAX; place++) {
        int column = place % ENTRY_SIDE_MAX;
        int row = place / ENTRY_SIDE_MAX;
        Rect cell = {area.x + column * side, area.y + row * side, side - 1, side - 1};
        Ink empty = rect_contains(cell, app->input.ui.pointer) ? INK_BAR : INK_FAINT;
        ui_fill(app->canvas, cell, app->editor.grid[row] >> column & 1 ? marked : empty);
    }
}

void sidebars_draw(const App *app)
{
    Rect right = sidebars_right(app);
    if (rect_is_empty(right))
        return;
    palette_draw(app);
    int hovered = palette_kind_at(app, app->input.ui.pointer);
    const Kind *kind = raid_kind(hovered ? hovered : app->editor.brush.kind);
    ui_fill(app->canvas, right, INK_BLACK);
    ui_label(app->canvas, (Rect){right.x, right.y + 1, right.width, LINE_HEIGHT}, ALIGN_CENTRE,
             false, INK_GOLD, kind->name);
    ui_paragraph(app->canvas,
                 (Rect){right.x + 1, right.y + LINE_HEIGHT + 2, right.width - 2,
                        DESCRIPTION_HEIGHT - LINE_HEIGHT},
                 INK_TEXT, kind->description);
    if (!hovered) {
        draw_grid(app);
        return;
    }
    // The palette shows what is large small, or in part.
    Viewport whole = canvas_clip(app->canvas, right);
    ui_sprite(app->canvas, kind->sprite, rect_centre(sidebars_grid(app)), ANGLE_DOWN, 0);
    app->canvas->viewport = whole;
}
