#include "host/editor/toolbar.h"

#include "host/editor/edit.h"
#include "machine/ui/ui.h"

#include <ctype.h>
#include <stdio.h>

enum {
    BAR_UNITS = 240, // in the width of a bar, or of a row of the sidebar
    MESSAGE_HEIGHT = 3 * LINE_HEIGHT + 4,
    LABEL_BYTES = 32,
};

static const struct {
    const char *label; // NULL for one that shows its value
    int units;
    uint8_t key;
    bool ctrl;
    const char *help;
} tools[TOOL_NONE] = {
    [TOOL_KIND] = {NULL, 68, 'k', false, "K: next kind; click: palette"},
    [TOOL_SHAPE] = {NULL, 45, 'f', false, "F: formation"},
    [TOOL_SIZE] = {NULL, 32, 'n', false, "N: how many it places"},
    [TOOL_GAP] = {NULL, 50, 'g', false, "G: gap between places"},
    [TOOL_MOVEMENT] = {NULL, 45, 'm', false, "M: movement"},
    [TOOL_UNDO] = {"UNDO", 40, 'z', true, "Ctrl+Z"},
    [TOOL_REDO] = {"REDO", 40, 'y', true, "Ctrl+Y"},
    [TOOL_DELETE] = {"DEL", 40, TYPED_DELETE, false, "Delete, or right-click it"},
    [TOOL_PLAY] = {"PLAY", 40, 'p', false, "P: play from here; Esc comes back"},
    [TOOL_SAVE] = {"SAVE", 40, 's', true, "Ctrl+S"},
    [TOOL_EXIT] = {"EXIT", 40, TYPED_ESCAPE, false, "Esc, or Start"},
    [TOOL_SPEED] = {NULL, 240, 'e', false, "E: speed, against its default"},
    [TOOL_DROP] = {NULL, 240, 'l', false, "L: what it leaves behind"},
    [TOOL_COPY] = {"COPY", 120, 'd', true, "Ctrl+D: duplicate the selection"},
    [TOOL_MIRROR] = {"MIRROR", 120, 'x', false, "X: flip it; Shift adds a twin"},
    [TOOL_TITLE] = {"TITLE", 90, 't', false, "T: the stage's title"},
    [TOOL_HINT] = {"HINT", 80, 'h', false, "H: the line under the title"},
    [TOOL_SAY] = {"SAY", 70, 'y', false, "Y: words on screen at this time"},
    [TOOL_PATHS] = {"PATH", 120, 'v', false, "V: show the selection's flight"},
    [TOOL_LAND] = {"LAND", 120, 'b', false, "B: backdrop"},
    [TOOL_SIDEBARS] = {"DONE", 240, 'o', false, "O: the palette and grid"},
};

Rect toolbar_button(const EditorLayout *layout, Tool tool)
{
    Tool first = tool >= TOOL_SPEED ? TOOL_SPEED : tool >= TOOL_UNDO ? TOOL_UNDO : TOOL_KIND;
    Rect area = first == TOOL_SPEED  ? layout->tool_rows
                : first == TOOL_UNDO ? layout->bottom_bar
                                     : layout->top_bar;
    int units = 0;
    for (Tool before = first; before < tool; before++)
        units += tools[before].units;
    int left = units % BAR_UNITS * area.width / BAR_UNITS;
    int right = (units % BAR_UNITS + tools[tool].units) * area.width / BAR_UNITS;
    Rect button = {area.x + left, area.y + units / BAR_UNITS * EDITOR_BAR_HEIGHT, right - left,
                   EDITOR_BAR_HEIGHT};
    return rect_intersect(button, area);
}

Tool toolbar_under_pointer(const EditorLayout *layout)
{
    Tool tool = 0;
    while (tool < TOOL_NONE && !rect_contains(toolbar_button(layout, tool), layout->pointer))
        tool++;
    return tool;
}

Tool toolbar_for_key(Keystroke stroke)
{
    Tool tool = 0;
    while (tool < TOOL_NONE &&
           (tools[tool].key != tolower(stroke.key) || tools[tool].ctrl != stroke.ctrl))
        tool++;
    return tool;
}

static const char *value_of(const Brush *brush, Tool tool, char text[LABEL_BYTES])
{
    static const char *const shapes[] = {"ring",  "square", "vee",  "column",
                                         "block", "single", "drawn"};
    Entry entry = entry_for_kind(brush->entry);
    if (tool == TOOL_KIND)
        return stage_kind_name(entry.kind);
    if (tool == TOOL_SHAPE)
        return shapes[entry.rows * entry.columns == 1 ? SHAPE_SINGLE : brush->shape];
    if (tool == TOOL_MOVEMENT)
        return stage_movement_names[entry.movement];
    if (tool == TOOL_DROP)
        snprintf(text, LABEL_BYTES, "drops %s", entry_options[ENTRY_DROP].word(entry.drop));
    else if (tool == TOOL_SPEED)
        snprintf(text, LABEL_BYTES, "speed %d%%", entry_get(&entry, ENTRY_SPEED));
    else if (tool == TOOL_SIZE)
        snprintf(text, LABEL_BYTES, "x%d", entry_member_count(&entry));
    else
        snprintf(text, LABEL_BYTES, "gap %d", entry.gap);
    return text;
}

static void draw_button(const Editor *editor, Tool tool, Rect box, bool hovered, Canvas *canvas)
{
    if (rect_is_empty(box))
        return;
    ui_fill(canvas, box, INK_BLACK);
    ui_fill(canvas, (Rect){box.x + 1, box.y, box.width - 2, box.height - 1},
            hovered ? INK_BAR : INK_FAINT);
    const char *label = tools[tool].label;
    Ink ink = label ? INK_TEXT : editor_has_selection(editor) ? INK_GOLD : INK_COLD;
    char text[LABEL_BYTES];
    ui_label(canvas, box, ALIGN_CENTRE, false,
             tool == TOOL_PATHS && !editor->shows_paths ? INK_DIM : ink,
             label ? label : value_of(&editor->brush, tool, text));
}

static void draw_status(const Editor *editor, const EditorLayout *layout, Tool hovered,
                        Canvas *canvas)
{
    Rect status = layout->status;
    ui_fill(canvas, status, INK_BLACK);
    bool saved = stage_file_is_saved(&editor->file, document_text(&editor->document));
    status = (Rect){status.x + 2, status.y, status.width - 4, status.height};
    ui_label(canvas, status, ALIGN_RIGHT, false, saved ? INK_GOOD : INK_HOT, saved ? "ok" : "*");
    status.width -= ui_width("ok ", false);
    if (hovered == TOOL_NONE && layout->exit_key && *layout->exit_key) {
        ui_label(canvas, status, ALIGN_RIGHT, false, INK_DIM, ": EXIT ");
        status.width -= ui_width(": EXIT ", false);
        ui_label(canvas, status, ALIGN_RIGHT, false, INK_TEXT, layout->exit_key);
        status.width -= ui_width(layout->exit_key, false) + ui_width(" ", false);
    }
    ui_label(canvas, status, ALIGN_LEFT, false, INK_DIM,
             hovered < TOOL_NONE ? tools[hovered].help : stage_file_name(&editor->file));
}

void toolbar_draw(const Editor *editor, const EditorLayout *layout, Canvas *canvas)
{
    Tool hovered = toolbar_under_pointer(layout);
    for (Tool tool = 0; tool < TOOL_NONE; tool++)
        draw_button(editor, tool, toolbar_button(layout, tool), tool == hovered, canvas);
    Rect page = layout->page;
    int foot = layout->sidebar.y + MESSAGE_HEIGHT; // with no status line, clear of the buttons
    if (!rect_is_empty(layout->status)) {
        draw_status(editor, layout, hovered, canvas);
        foot = layout->status.y;
    }
    if (editor->message_ticks > 0) {
        Rect box = {page.x, foot - MESSAGE_HEIGHT, page.width, MESSAGE_HEIGHT};
        ui_panel(canvas, box);
        ui_paragraph(canvas, rect_inset(box, 2), INK_HOT, editor->message);
    }
}
