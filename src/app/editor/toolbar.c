// The editor's two bars of tools. Each has a key; shift or the right button works it backwards.
#include "app/editor/editor.h"
#include "game/raid/raid.h"

#include <ctype.h>
#include <stdio.h>

enum {
    GAP_STEP_PIXELS = 4,
    GAP_LARGEST_PIXELS = 64,
    PROBLEM_HEIGHT = 3 * LINE_HEIGHT + 4,
};

typedef enum {
    TOOL_KIND,
    TOOL_SHAPE,
    TOOL_SIZE,
    TOOL_GAP,
    TOOL_MOVEMENT,
    TOOL_UNDO, // the first of the lower bar
    TOOL_REDO,
    TOOL_DELETE,
    TOOL_PATHS,
    TOOL_LAND,
    TOOL_PLAY,
    TOOL_SAVE,
    TOOL_EXIT,
    TOOL_COUNT,
} Tool;

static const struct {
    const char *label; // NULL for one that shows its value
    int width;         // pixels; each bar adds up to a page's width
    uint8_t key;
    bool ctrl;
    const char *help;
} tools[TOOL_COUNT] = {
    [TOOL_KIND] = {NULL, 62, 'k', false, "K: kind"},
    [TOOL_SHAPE] = {NULL, 44, 'f', false, "F: formation"},
    [TOOL_SIZE] = {NULL, 24, 'n', false, "N: places across"},
    [TOOL_GAP] = {NULL, 42, 'g', false, "G: gap between places"},
    [TOOL_MOVEMENT] = {NULL, 44, 'm', false, "M: movement"},
    [TOOL_UNDO] = {"UNDO", 27, 'z', true, "Ctrl+Z"},
    [TOOL_REDO] = {"REDO", 27, 'y', true, "Ctrl+Y"},
    [TOOL_DELETE] = {"DEL", 27, TYPED_DELETE, false, "Delete, or right-click it"},
    [TOOL_PATHS] = {"PATH", 27, 'v', false, "V: show the selection's flight"},
    [TOOL_LAND] = {"LAND", 27, 'b', false, "B: backdrop"},
    [TOOL_PLAY] = {"PLAY", 27, 'p', false, "P: play from here; Esc comes back"},
    [TOOL_SAVE] = {"SAVE", 27, 's', true, "Ctrl+S"},
    [TOOL_EXIT] = {"EXIT", 27, TYPED_ESCAPE, false, "Esc"},
};

static Rect tool_box(const App *app, Tool tool)
{
    bool lower = tool >= TOOL_UNDO;
    Rect safe = app->safe_area;
    Rect box = {app->page.x, lower ? safe.y + safe.height - EDITOR_BAR_HEIGHT : safe.y,
                tools[tool].width, EDITOR_BAR_HEIGHT};
    for (Tool before = lower ? TOOL_UNDO : 0; before < tool; before++)
        box.x += tools[before].width;
    return box;
}

static Tool tool_at(const App *app, Point point)
{
    Tool tool = 0;
    while (tool < TOOL_COUNT && !rect_contains(tool_box(app, tool), point))
        tool++;
    return tool;
}

static int cycle(int value, int step, int low, int high)
{
    return value + step > high ? low : value + step < low ? high : value + step;
}

static void adjust_brush(Editor *editor, Tool tool, int way)
{
    Entry *brush = &editor->brush;
    if (tool == TOOL_KIND) {
        do
            brush->kind = (uint8_t)cycle(brush->kind, way, 0, raid_kind_count - 1);
        while (!stage_kind_name(brush->kind));
    } else if (tool == TOOL_SHAPE) {
        editor->shape = cycle(editor->shape, way, 0, SHAPE_SINGLE);
    } else if (tool == TOOL_SIZE) {
        editor->size = cycle(editor->size, way, 2, ENTRY_SIDE_MAX);
    } else if (tool == TOOL_GAP) {
        brush->gap =
            (uint8_t)cycle(brush->gap, way * GAP_STEP_PIXELS, ENTRY_GAP_MIN, GAP_LARGEST_PIXELS);
    } else {
        brush->movement = (uint8_t)cycle(brush->movement, way, 0, MOVE_COUNT - 1);
    }
    editor_apply_brush(editor);
}

static Route use(App *app, Tool tool, int way)
{
    Editor *editor = &app->editor;
    Document *document = &editor->document;
    switch (tool) {
    case TOOL_UNDO:
    case TOOL_REDO:
        editor_select(editor, NO_ENTRY);
        if (!document_travel(document, tool == TOOL_UNDO ? -1 : 1))
            editor_say(editor, tool == TOOL_UNDO ? "nothing to undo" : "nothing to redo");
        break;
    case TOOL_DELETE:
        if (editor->selected != NO_ENTRY)
            editor_changed(editor, document_remove(document, editor->selected));
        break;
    case TOOL_PATHS:
        editor->shows_paths = !editor->shows_paths;
        break;
    case TOOL_LAND:
        editor_changed(
            editor, document_set_backdrop(document, cycle((int)document_stage(document)->backdrop,
                                                          way, 0, BACKDROP_COUNT - 1)));
        break;
    case TOOL_PLAY:
        return GO(SCREEN_EDITOR_TRIAL);
    case TOOL_SAVE:
        stage_file_save(&editor->file);
        break;
    case TOOL_EXIT:
        return GO(SCREEN_EDITOR_CLOSE);
    default:
        adjust_brush(editor, tool, way);
    }
    return STAY;
}

bool toolbar_covers(const App *app, Point point)
{
    return tool_at(app, point) < TOOL_COUNT;
}

Route toolbar_click(App *app, Point point, int way)
{
    ui_cue(SOUND_MENU_MOVE);
    return use(app, tool_at(app, point), way);
}

Route toolbar_type(App *app, Keystroke stroke)
{
    for (Tool tool = 0; tool < TOOL_COUNT; tool++)
        if (tools[tool].key == tolower(stroke.key) && tools[tool].ctrl == stroke.ctrl)
            return use(app, tool, stroke.shift ? -1 : 1);
    return STAY;
}

static void draw_tool(const App *app, Tool tool, bool hovered)
{
    const Editor *editor = &app->editor;
    static const char *const shapes[] = {"ring",  "square", "vee",  "column",
                                         "block", "single", "drawn"};
    char number[16];
    snprintf(number, sizeof number, tool == TOOL_SIZE ? "x%d" : "gap %d",
             tool == TOOL_SIZE ? editor->size : editor->brush.gap);
    const char *values[TOOL_UNDO] = {stage_kind_name(editor->brush.kind), shapes[editor->shape],
                                     number, number, stage_movement_names[editor->brush.movement]};
    Rect box = tool_box(app, tool);
    ui_fill(app->canvas, box, hovered ? INK_BAR : INK_BLACK);
    ui_fill(app->canvas, (Rect){box.x + box.width - 1, box.y, 1, box.height}, INK_FAINT);
    Ink ink = tool < TOOL_UNDO ? (editor->selected == NO_ENTRY ? INK_COLD : INK_GOLD) : INK_TEXT;
    ui_label(app->canvas, box, ALIGN_CENTRE, false,
             tool == TOOL_PATHS && !editor->shows_paths ? INK_DIM : ink,
             tool < TOOL_UNDO ? values[tool] : tools[tool].label);
}

void toolbar_draw(const App *app)
{
    const Editor *editor = &app->editor;
    Tool hovered = tool_at(app, app->input.ui.pointer);
    for (Tool tool = 0; tool < TOOL_COUNT; tool++)
        draw_tool(app, tool, tool == hovered);

    Rect status = {app->page.x, tool_box(app, TOOL_UNDO).y - EDITOR_BAR_HEIGHT, app->page.width,
                   EDITOR_BAR_HEIGHT};
    ui_fill(app->canvas, status, INK_BLACK);
    bool saved = stage_file_is_saved(&editor->file, document_text(&editor->document));
    ui_label(app->canvas, status, ALIGN_RIGHT, false, saved ? INK_GOOD : INK_HOT,
             saved ? "ok" : "*");
    status.width -= ui_width("ok ", false);
    ui_label(app->canvas, status, ALIGN_LEFT, false, INK_DIM,
             hovered < TOOL_COUNT ? tools[hovered].help : stage_file_name(&editor->file));
    if (editor->message_ticks > 0) {
        Rect box = {app->page.x, status.y - PROBLEM_HEIGHT, app->page.width, PROBLEM_HEIGHT};
        ui_panel(app->canvas, box);
        ui_paragraph(app->canvas, rect_inset(box, 2), INK_HOT, editor->message);
    }
}
