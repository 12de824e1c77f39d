#include "host/editor/sidebars.h"

#include "game/modes/raid/raid.h"
#include "host/editor/palette.h"
#include "host/editor/selection.h"
#include "machine/ui/ui.h"

// The smallest rectangle of cells that holds all the marks. Empty if there are none.
static Rect marked_cells(const DrawingGrid *grid)
{
    unsigned used = 0;
    int top = ENTRY_SIDE_MAX, bottom = 0;
    for (int row = 0; row < ENTRY_SIDE_MAX; row++) {
        used |= grid->marks[row];
        top = grid->marks[row] ? int_min(top, row) : top;
        bottom = grid->marks[row] ? row : bottom;
    }
    if (!used)
        return (Rect){0};
    int left = __builtin_ctz(used);
    return (Rect){left, top, 32 - __builtin_clz(used) - left, bottom - top + 1};
}

// An entry's x is the middle of its drawing. So a drawing that is already in the stage keeps its
// empty places, and widens on both sides while the grid has room, and its ships stay where they
// are.
static Rect grown_bounds(Rect bounds, Rect marked)
{
    int margin = int_max(bounds.x - marked.x, marked.x + marked.width - bounds.x - bounds.width);
    int left = int_max(bounds.x - int_max(margin, 0), 0);
    int right = int_min(bounds.x + bounds.width + int_max(margin, 0), ENTRY_SIDE_MAX);
    int top = int_min(bounds.y, marked.y);
    int bottom = int_max(bounds.y + bounds.height, marked.y + marked.height);
    return (Rect){left, top, right - left, bottom - top};
}

// Only the drawing of the result is set. It has no rows if the grid is empty.
static Entry read_grid(const Editor *editor)
{
    const DrawingGrid *grid = &editor->grid;
    Rect cells = marked_cells(grid);
    if (editor_has_selection(editor) && !rect_is_empty(cells))
        cells = grown_bounds(grid->bounds, cells);
    Entry drawing = {.columns = (uint8_t)cells.width, .rows = (uint8_t)cells.height};
    for (int row = 0; row < cells.height; row++)
        drawing.marks[row] = (uint16_t)(grid->marks[cells.y + row] >> cells.x);
    return drawing;
}

// A drawing that was made on the grid stays where it is. Any other is put in the middle.
static void show_brush_on_grid(Editor *editor)
{
    Entry brush = entry_for_kind(editor->brush.entry), shown = read_grid(editor);
    if (entry_same_drawing(&shown, &brush))
        return;
    DrawingGrid *grid = &editor->grid;
    *grid = (DrawingGrid){.bounds = {(ENTRY_SIDE_MAX - brush.columns) / 2,
                                     (ENTRY_SIDE_MAX - brush.rows) / 2, brush.columns, brush.rows},
                          .stroke = grid->stroke};
    for (int row = 0; row < brush.rows; row++)
        grid->marks[grid->bounds.y + row] = (uint16_t)(brush.marks[row] << grid->bounds.x);
}

// A stroke goes on doing what it did to its first cell: marking, or erasing.
static void draw_on_grid(Editor *editor, Rect area, const UiInput *ui)
{
    DrawingGrid *grid = &editor->grid;
    if (!rect_contains(area, ui->pointer) || raid_is_boss(editor->brush.entry.kind))
        return;
    uint16_t *row = &grid->marks[(ui->pointer.y - area.y) * ENTRY_SIDE_MAX / area.height];
    uint16_t bit = (uint16_t)(1U << (ui->pointer.x - area.x) * ENTRY_SIDE_MAX / area.width);
    Stroke stroke = *row & bit ? STROKE_ERASING : STROKE_MARKING;
    if (ui->buttons_press)
        grid->stroke = stroke;
    if (grid->stroke != stroke)
        return;
    *row ^= bit;
    Entry drawing = read_grid(editor);
    if (drawing.rows == 0 || !selection_edit(editor, (Edit){EDIT_DRAWING, .drawing = &drawing})) {
        *row ^= bit;
        return;
    }
    editor->brush.shape = SHAPE_DRAWN;
    editor->brush.drawn = drawing;
}

void sidebars_step(Editor *editor, const EditorLayout *layout, const UiInput *ui)
{
    show_brush_on_grid(editor);
    if (!ui->buttons && !ui->buttons_press)
        editor->grid.stroke = STROKE_NONE;
    draw_on_grid(editor, layout->grid, ui);
    int kind = ui->buttons_press ? palette_kind_at(layout->palette, ui->pointer) : 0;
    if (kind == 0)
        return;
    ui_cue(SOUND_MENU_MOVE);
    selection_edit(editor, (Edit){EDIT_KIND, .value = kind});
}

static void draw_grid(const Editor *editor, const EditorLayout *layout, Canvas *canvas)
{
    Rect area = layout->grid;
    int side = area.width / ENTRY_SIDE_MAX;
    Ink marked = editor_has_selection(editor) ? INK_GOLD : INK_COLD;
    for (int place = 0; place < ENTRY_SIDE_MAX * ENTRY_SIDE_MAX; place++) {
        int column = place % ENTRY_SIDE_MAX;
        int row = place / ENTRY_SIDE_MAX;
        Rect cell = {area.x + column * side, area.y + row * side, side - 1, side - 1};
        Ink empty = rect_contains(cell, layout->pointer) ? INK_BAR : INK_FAINT;
        ui_fill(canvas, cell, editor->grid.marks[row] >> column & 1 ? marked : empty);
    }
}

void sidebars_draw(const Editor *editor, const EditorLayout *layout, Canvas *canvas)
{
    if (rect_is_empty(layout->sidebar))
        return;
    int hovered = palette_kind_at(layout->palette, layout->pointer);
    palette_draw(layout->palette, editor->brush.entry.kind, hovered, canvas);
    const Kind *kind = raid_kind(hovered ? hovered : editor->brush.entry.kind);
    Rect text = layout->description;
    ui_fill(canvas, layout->sidebar, INK_BLACK);
    ui_label(canvas, (Rect){text.x, text.y + 1, text.width, LINE_HEIGHT}, ALIGN_CENTRE, false,
             INK_GOLD, kind->name);
    ui_paragraph(
        canvas,
        (Rect){text.x + 1, text.y + LINE_HEIGHT + 2, text.width - 2, text.height - LINE_HEIGHT},
        INK_TEXT, kind->description);
    if (!hovered) {
        draw_grid(editor, layout, canvas);
        return;
    }
    // The palette's cells are too small for some kinds, so the hovered one is shown whole.
    Viewport whole = canvas_clip(canvas, layout->sidebar);
    ui_sprite(canvas, kind->sprite, rect_centre(layout->grid), ANGLE_DOWN, 0);
    canvas->viewport = whole;
}
