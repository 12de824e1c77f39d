#include "host/editor/selection.h"

enum {
    COPY_GAP_TICKS = SECONDS(2) // from the last of the originals to the first of their copies
};

static const char does_not_fit[] = "that would be off the field, or outside the stage's time";

static void load_brush(Brush *brush, const Entry *entry)
{
    brush->entry = brush->drawn = *entry;
    brush->shape = entry->rows * entry->columns == 1 ? SHAPE_SINGLE : SHAPE_DRAWN;
}

void selection_lead(Editor *editor, int index)
{
    Selection *selection = &editor->selection;
    selection->leader = index;
    if (index == NO_ENTRY)
        return;
    if (!selection->chosen[index])
        selection->entries[index] = editor_stage(editor)->entries[index];
    selection->chosen[index] = true;
    load_brush(&editor->brush, &selection->entries[index]);
}

void selection_set(Editor *editor, int index)
{
    memset(editor->selection.chosen, 0, sizeof editor->selection.chosen);
    selection_lead(editor, index);
}

void selection_toggle(Editor *editor, int index)
{
    bool *chosen = editor->selection.chosen;
    if (chosen[index]) {
        chosen[index] = false;
        index = editor_stage(editor)->entry_count - 1;
        while (index > NO_ENTRY && !chosen[index])
            index--;
    }
    selection_lead(editor, index);
}

static Entry moved_to(Entry entry, int x, int tick)
{
    entry.x = STAGE_WIDTH / 2;
    entry.tick = 0;
    return entry_edited(entry, entry_limit_move(&entry, (Edit){EDIT_MOVE, x - entry.x, tick}));
}

// The brush has no place yet, so only its width can be too much. A wider drawing narrows its gap.
static Entry edited_brush(const Editor *editor, Edit edit)
{
    Entry entry = entry_edited(editor->brush.entry, edit);
    if (edit.type == EDIT_DRAWING && entry.columns > 1)
        entry.gap = (uint8_t)int_min(entry.gap, STAGE_WIDTH / (entry.columns - 1));
    return moved_to(entry, STAGE_WIDTH / 2, 0);
}

// Only for a chosen entry.
static Entry edited(const Editor *editor, int index, Edit edit)
{
    const Selection *selection = &editor->selection;
    bool applies = edit.type != EDIT_DRAWING || index == selection->leader;
    return applies ? entry_edited(selection->entries[index], edit) : selection->entries[index];
}

static bool fits(Entry entry)
{
    entry = entry_for_kind(entry);
    return entry_fits(&entry);
}

bool selection_takes(const Editor *editor, Edit edit)
{
    if (!editor_has_selection(editor))
        return fits(edited_brush(editor, edit));
    for (int index = 0; index < editor_stage(editor)->entry_count; index++)
        if (editor->selection.chosen[index] && !fits(edited(editor, index, edit)))
            return false;
    return true;
}

bool selection_edit(Editor *editor, Edit edit)
{
    if (!selection_takes(editor, edit)) {
        editor_say(editor, does_not_fit);
        return false;
    }
    if (!editor_has_selection(editor)) {
        editor->brush.entry = edited_brush(editor, edit);
        return true;
    }
    Selection *selection = &editor->selection;
    const Stage *stage = editor_stage(editor);
    Entry entries[STAGE_ENTRIES_MAX];
    for (int index = 0; index < stage->entry_count; index++)
        entries[index] = selection->chosen[index] ? entry_for_kind(edited(editor, index, edit))
                                                  : stage->entries[index];
    if (!editor_report(editor, document_change(&editor->document, entries)))
        return false;
    for (int index = 0; index < stage->entry_count; index++)
        if (selection->chosen[index])
            selection->entries[index] = edited(editor, index, edit);
    editor->brush.entry = selection->entries[selection->leader];
    if (edit.type == EDIT_MIRROR)
        load_brush(&editor->brush, &selection->entries[selection->leader]);
    return true;
}

Edit selection_limit_move(const Editor *editor, Edit move)
{
    for (int index = 0; index < editor_stage(editor)->entry_count; index++)
        if (editor->selection.chosen[index])
            move = entry_limit_move(&editor_stage(editor)->entries[index], move);
    return move;
}

Entry selection_preview(const Editor *editor, int index)
{
    const Drag *drag = &editor->drag;
    Entry entry = editor_stage(editor)->entries[index];
    return drag->type == DRAG_SELECTION && editor->selection.chosen[index]
               ? entry_edited(entry, (Edit){EDIT_MOVE, drag->pixels, drag->ticks})
               : entry;
}

void selection_remove(Editor *editor)
{
    editor_report(editor, document_remove(&editor->document, editor->selection.chosen));
    selection_set(editor, NO_ENTRY);
}

void selection_copy(Editor *editor, bool as_mirror_image)
{
    const Stage *stage = editor_stage(editor);
    Entry copies[STAGE_ENTRIES_MAX];
    int count = 0, first = INT32_MAX, last = 0;
    for (int index = 0; index < stage->entry_count; index++) {
        if (!editor->selection.chosen[index])
            continue;
        copies[count++] = stage->entries[index];
        first = int_min(first, stage->entries[index].tick);
        last = int_max(last, stage->entries[index].tick);
    }
    Edit edit = {as_mirror_image ? EDIT_MIRROR : EDIT_MOVE, .ticks = last - first + COPY_GAP_TICKS};
    if (!selection_takes(editor, edit)) {
        editor_say(editor, does_not_fit);
        return;
    }
    for (int i = 0; i < count; i++)
        copies[i] = entry_edited(copies[i], edit);
    bool added[STAGE_ENTRIES_MAX];
    if (!editor_report(editor, document_add(&editor->document, copies, count, added)))
        return;
    selection_set(editor, NO_ENTRY);
    for (int index = 0; index < stage->entry_count; index++)
        if (added[index])
            selection_lead(editor, index);
}

Entry brush_at(const Editor *editor, int x, int tick)
{
    return moved_to(entry_for_kind(editor->brush.entry), x, tick);
}
