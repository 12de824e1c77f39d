// The editor's tools, in two bars and a panel. Each has a key; shift or the right button works it
// backwards.
#include "app/editor/editor.h"
#include "game/raid/options.h"
#include "game/raid/raid.h"

#include <ctype.h>
#include <stdio.h>

enum {
    GAP_STEP_PIXELS = 4,
    SPEED_STEP_PERCENT = 10,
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
    TOOL_SPEED, // the first of the panel
    TOOL_DROP,
    TOOL_COPY,
    TOOL_MIRROR,
    TOOL_TITLE,
    TOOL_HINT,
    TOOL_DONE,
    TOOL_COUNT,
} Tool;

static const struct {
    const char *label; // NULL for one that shows its value
    int width;         // pixels; each bar adds up to a page's width
    uint8_t key;
    bool ctrl;
    const char *help;
} tools[TOOL_COUNT] = {
    [TOOL_KIND] = {NULL, 62, 'k', false, "K: next kind; click: palette"},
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
    [TOOL_SPEED] = {NULL, SIDEBAR_WIDTH, 'e', false, "E: speed, against its usual"},
    [TOOL_DROP] = {NULL, SIDEBAR_WIDTH, 'l', false, "L: what it leaves behind"},
    [TOOL_COPY] = {"COPY", SIDEBAR_WIDTH / 2, 'd', true, "Ctrl+D: duplicate the selection"},
    [TOOL_MIRROR] = {"MIRROR", SIDEBAR_WIDTH / 2, 'x', false, "X: flip it; Shift adds a twin"},
    [TOOL_TITLE] = {"TITLE", SIDEBAR_WIDTH / 2, 't', false, "T: the stage's title"},
    [TOOL_HINT] = {"HINT", SIDEBAR_WIDTH / 2, 'h', false, "H: the line under the title"},
    [TOOL_DONE] = {"DONE", SIDEBAR_WIDTH, 'o', false, "O: the palette and grid"},
};

static Rect panel_tool_box(const App *app, Tool tool)
{
    Rect panel = sidebars_right(app);
    if (rect_is_empty(panel) || (tool == TOOL_DONE && sidebars_are_docked(app)))
        return (Rect){0};
    int along = 0;
    for (Tool before = TOOL_SPEED; before < tool; before++)
        along += tools[before].width;
    int top =
        panel.y + panel.height - (SIDEBAR_TOOL_ROWS - sidebars_are_docked(app)) * EDITOR_BAR_HEIGHT;
    return (Rect){panel.x + along % SIDEBAR_WIDTH, top + along / SIDEBAR_WIDTH * EDITOR_BAR_HEIGHT,
                  tools[tool].width, EDITOR_BAR_HEIGHT};
}

// Empty while it is not on show.
static Rect tool_box(const App *app, Tool tool)
{
    if (tool >= TOOL_SPEED)
        return panel_tool_box(app, tool);
    if (app->editor.sidebars_open)
        return (Rect){0};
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

static void step_option(Entry *brush, EntryOption option, int step)
{
    const EntryOptionRow *row = &entry_options[option];
    int value = entry_get(brush, option);
    do
        value = cycle(value, step, row->low, row->high);
    while (row->word && !row->word(value) && value != row->usual);
    entry_set(brush, option, value);
}

static void use_on_selection(Editor *editor, Tool tool, int way)
{
    if (editor->selected == NO_ENTRY)
        editor_say(editor, "select something first: click it, or hold Shift and drag a box");
    else if (tool == TOOL_DELETE)
        selection_remove(editor);
    else if (tool == TOOL_MIRROR && way > 0)
        selection_mirror(editor);
    else
        selection_copy(editor, tool == TOOL_MIRROR);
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
    } else if (tool == TOOL_SPEED) {
        step_option(brush, ENTRY_SPEED, way * SPEED_STEP_PERCENT);
    } else {
        step_option(brush, tool == TOOL_DROP ? ENTRY_DROP : ENTRY_MOVE, way);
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
    case TOOL_COPY:
    case TOOL_MIRROR:
        use_on_selection(editor, tool, way);
        break;
    case TOOL_TITLE:
    case TOOL_HINT:
        caption_begin(editor, tool == TOOL_TITLE ? CAPTION_TITLE : CAPTION_HINT);
        break;
    case TOOL_DONE:
        editor->sidebars_open = !editor->sidebars_open && !sidebars_are_docked(app);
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
    Tool tool = tool_at(app, point);
    return use(app, tool == TOOL_KIND && !sidebars_are_docked(app) ? TOOL_DONE : tool, way);
}

Route toolbar_type(App *app, Keystroke stroke)
{
    for (Tool tool = 0; tool < TOOL_COUNT; tool++)
        if (tools[tool].key == tolower(stroke.key) && tools[tool].ctrl == stroke.ctrl)
            return use(app, tool, stroke.shift ? -1 : 1);
    return STAY;
}

static const char *value_of(const Editor *editor, Tool tool, char text[MENU_TEXT_MAX])
{
    static const char *const shapes[] = {"ring",  "square", "vee",  "column",
                                         "block", "single", "drawn"};
    const Entry *brush = &editor->brush;
    if (tool == TOOL_KIND)
        return stage_kind_name(brush->kind);
    if (tool == TOOL_SHAPE || tool == TOOL_MOVEMENT)
        return tool == TOOL_SHAPE ? shapes[editor->shape] : stage_movement_names[brush->movement];
    if (tool == TOOL_DROP)
        snprintf(text, MENU_TEXT_MAX, "drops %s",
                 brush->drop ? stage_kind_name(brush->drop) : "nothing");
    else if (tool == TOOL_SPEED)
        snprintf(text, MENU_TEXT_MAX, "speed %d%%", entry_get(brush, ENTRY_SPEED));
    else
        snprintf(text, MENU_TEXT_MAX, tool == TOOL_SIZE ? "x%d" : "gap %d",
                 tool == TOOL_SIZE ? editor->size : brush->gap);
    return text;
}

static void draw_tool(const App *app, Tool tool, bool hovered)
{
    const Editor *editor = &app->editor;
    Rect box = tool_box(app, tool);
    if (rect_is_empty(box))
        return;
    ui_fill(app->canvas, box, hovered ? INK_BAR : INK_BLACK);
    ui_fill(app->canvas, (Rect){box.x + box.width - 1, box.y, 1, box.height}, INK_FAINT);
    if (tool >= TOOL_SPEED)
        ui_outline(app->canvas, box, INK_FAINT);
    const char *label = tools[tool].label;
    Ink ink = label ? INK_TEXT : editor->selected == NO_ENTRY ? INK_COLD : INK_GOLD;
    char text[MENU_TEXT_MAX];
    ui_label(app->canvas, box, ALIGN_CENTRE, false,
             tool == TOOL_PATHS && !editor->shows_paths ? INK_DIM : ink,
             label ? label : value_of(editor, tool, text));
}

void toolbar_draw(const App *app)
{
    const Editor *editor = &app->editor;
    Tool hovered = tool_at(app, app->input.ui.pointer);
    for (Tool tool = 0; tool < TOOL_COUNT; tool++)
        draw_tool(app, tool, tool == hovered);
    if (editor->sidebars_open)
        return;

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
