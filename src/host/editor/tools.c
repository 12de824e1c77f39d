// A tool that sets a value steps to the next that fits, and goes round. Stepping back retraces it.
#include "host/editor/tools.h"

#include "game/modes/raid/raid.h"
#include "host/editor/caption.h"
#include "host/editor/selection.h"

enum {
    GAP_STEP_PIXELS = 4,
    SPEED_STEP_PERCENT = 10,
    SHAPE_SIZE_MIN = 2,
};

// Going round keeps the value's remainder, so that a gap of 10 comes back to 10 and not to 8.
static int cycle(int value, int step, int low, int high)
{
    if (value + step > high)
        return low + (value - low) % step;
    return value + step < low ? high - (high - value) % step : value + step;
}

static void step_kind(Editor *editor, int way)
{
    Edit edit = {EDIT_KIND, .value = editor->brush.entry.kind};
    do
        edit.value = cycle(edit.value, way, 0, raid_kind_count - 1);
    while (!stage_kind_name(edit.value));
    selection_edit(editor, edit);
}

static void step_option(Editor *editor, EntryOption option, int step)
{
    const EntryOptionRow *row = &entry_options[option];
    if (!entry_takes(editor->brush.entry.kind, option)) {
        editor_say(editor, "this kind has no such setting");
        return;
    }
    int first = entry_get(&editor->brush.entry, option);
    Edit edit = {EDIT_OPTION, .value = first, .option = option};
    do
        edit.value = cycle(edit.value, step, row->low, row->high);
    while (edit.value != first &&
           ((row->word && !row->word(edit.value)) || !selection_takes(editor, edit)));
    selection_edit(editor, edit);
}

// False if there is no such drawing, or it does not fit.
static bool try_formation(Editor *editor, int shape, int size)
{
    Brush *brush = &editor->brush;
    Entry drawing = brush->drawn;
    if (shape == SHAPE_SINGLE)
        formation_stamp(&drawing, SHAPE_BLOCK, 1);
    else if (shape != SHAPE_DRAWN)
        formation_stamp(&drawing, (Shape)shape, size);
    else if (drawing.rows * drawing.columns <= 1)
        return false;
    Edit edit = {EDIT_DRAWING, .drawing = &drawing};
    if (!selection_takes(editor, edit))
        return false;
    if (selection_edit(editor, edit)) {
        brush->shape = shape;
        brush->size = size;
    }
    return true;
}

static void step_formation(Editor *editor, Tool tool, int way)
{
    const Brush *brush = &editor->brush;
    int shape = brush->shape, size = brush->size;
    if (raid_is_boss(brush->entry.kind)) {
        editor_say(editor, "a boss comes alone");
    } else if (tool == TOOL_SHAPE) {
        do
            shape = cycle(shape, way, 0, SHAPE_DRAWN);
        while (shape != brush->shape && !try_formation(editor, shape, size));
    } else if (shape >= SHAPE_COUNT) {
        editor_say(editor, "choose a ring, square, vee, column or block first");
    } else {
        do
            size = cycle(size, way, SHAPE_SIZE_MIN, ENTRY_SIDE_MAX);
        while (size != brush->size && !try_formation(editor, shape, size));
    }
}

static void use_on_selection(Editor *editor, Tool tool, int way)
{
    if (!editor_has_selection(editor))
        editor_say(editor, "select something first: click it, or hold Shift and drag a box");
    else if (tool == TOOL_DELETE)
        selection_remove(editor);
    else if (tool == TOOL_MIRROR && way > 0)
        selection_edit(editor, (Edit){EDIT_MIRROR});
    else
        selection_copy(editor, tool == TOOL_MIRROR);
}

// The first in the second at the foot of the map, or NO_ENTRY.
static int saying_at_foot(const Editor *editor)
{
    const Stage *stage = editor_stage(editor);
    for (int index = 0; index < stage->saying_count; index++)
        if (stage->sayings[index].tick / TICKS_PER_SECOND == editor->from_tick / TICKS_PER_SECOND)
            return index;
    return NO_ENTRY;
}

EditorRequest tool_use(Editor *editor, Tool tool, int way)
{
    Document *document = &editor->document;
    switch (tool) {
    case TOOL_KIND:
        step_kind(editor, way);
        break;
    case TOOL_SHAPE:
    case TOOL_SIZE:
        step_formation(editor, tool, way);
        break;
    case TOOL_GAP:
        step_option(editor, ENTRY_GAP, way * GAP_STEP_PIXELS);
        break;
    case TOOL_SPEED:
        step_option(editor, ENTRY_SPEED, way * SPEED_STEP_PERCENT);
        break;
    case TOOL_MOVEMENT:
    case TOOL_DROP:
        step_option(editor, tool == TOOL_DROP ? ENTRY_DROP : ENTRY_MOVE, way);
        break;
    case TOOL_UNDO:
    case TOOL_REDO:
        selection_set(editor, NO_ENTRY);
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
        caption_begin(editor, tool == TOOL_TITLE ? CAPTION_TITLE : CAPTION_HINT, NO_ENTRY);
        break;
    case TOOL_SAY:
        caption_begin(editor, CAPTION_SAYING, saying_at_foot(editor));
        break;
    case TOOL_SIDEBARS:
        editor->sidebars_open = !editor->sidebars_open;
        break;
    case TOOL_PATHS:
        editor->shows_paths = !editor->shows_paths;
        break;
    case TOOL_LAND: {
        Backdrop next = int_wrap((int)editor_stage(editor)->backdrop + way, BACKDROP_COUNT);
        editor_report(editor, document_set_backdrop(document, next));
        break;
    }
    case TOOL_SAVE:
        stage_file_save(&editor->file);
        break;
    case TOOL_PLAY:
        return EDITOR_PLAY;
    case TOOL_EXIT:
        return EDITOR_CLOSE;
    case TOOL_NONE:
        break;
    }
    return EDITOR_STAY;
}
