// What is selected, and changes to all of it at once. Each is one step of undo.
#include "app/editor/editor.h"
#include "game/raid/options.h"
#include "game/raid/raid.h"

#include <string.h>

enum {
    COPY_GAP_TICKS = SECONDS(2) // from the last of the originals to the first of their copies
};

static const Entry *entry_at(const Editor *editor, int index)
{
    return &document_stage(&editor->document)->entries[index];
}

static int entry_count(const Editor *editor)
{
    return document_stage(&editor->document)->entry_count;
}

void selection_lead(Editor *editor, int index)
{
    editor->selected = index;
    if (index == NO_ENTRY)
        return;
    editor->chosen[index] = true;
    editor->brush = *entry_at(editor, index);
    editor->shape = editor->brush.rows * editor->brush.columns == 1 ? SHAPE_SINGLE : SHAPE_DRAWN;
}

void editor_select(Editor *editor, int index)
{
    memset(editor->chosen, 0, sizeof editor->chosen);
    selection_lead(editor, index);
}

void selection_toggle(Editor *editor, int index)
{
    editor->chosen[index] = !editor->chosen[index];
    int lead = editor->chosen[index] ? index : entry_count(editor) - 1;
    while (lead > NO_ENTRY && !editor->chosen[lead])
        lead--;
    selection_lead(editor, lead);
}

void entry_tidy(Entry *entry)
{
    for (EntryOption option = 0; option < ENTRY_OPTION_COUNT; option++)
        if (!entry_takes(entry->kind, option))
            entry_set(entry, option, entry_options[option].usual);
    if (raid_is_boss(entry->kind))
        formation_stamp(entry, SHAPE_BLOCK, 1);
    if (entry->columns > 1)
        entry->gap = (uint8_t)int_min(entry->gap, STAGE_WIDTH / (entry->columns - 1));
    int half_width = ((entry->columns - 1) * entry->gap + 1) / 2;
    entry->x = (int16_t)int_clamp(entry->x, half_width, STAGE_WIDTH - half_width);
    entry->tick = int_clamp(entry->tick, 0, SECONDS(STAGE_SECONDS_MAX));
}

// The entry, with whatever took the leader from `old` to the brush. Drawings stay their own.
static Entry following(const Editor *editor, const Entry *old, Entry entry)
{
    const Entry *brush = &editor->brush;
    entry.tick += brush->tick - old->tick;
    entry.x = (int16_t)(entry.x + brush->x - old->x);
    entry.kind = brush->kind != old->kind ? brush->kind : entry.kind;
    for (EntryOption option = 0; option < ENTRY_OPTION_COUNT; option++)
        if (option != ENTRY_X && entry_get(brush, option) != entry_get(old, option))
            entry_set(&entry, option, entry_get(brush, option));
    entry_tidy(&entry);
    return entry;
}

Entry selection_preview(const Editor *editor, int index)
{
    if (index == editor->selected)
        return editor->brush;
    const Entry *entry = entry_at(editor, index);
    return editor->chosen[index] ? following(editor, entry_at(editor, editor->selected), *entry)
                                 : *entry;
}

static void end_group(Editor *editor, bool accepted)
{
    document_end_group(&editor->document);
    if (!accepted)
        editor_changed(editor, false);
}

void selection_follow_brush(Editor *editor)
{
    document_begin_group(&editor->document);
    bool accepted = true;
    // The leader goes last, since the others are changed by comparing it with the brush.
    for (int index = 0; index < entry_count(editor) && accepted; index++) {
        Entry entry = selection_preview(editor, index);
        if (editor->chosen[index] && index != editor->selected)
            accepted = document_change(&editor->document, index, &entry);
    }
    end_group(editor,
              accepted && document_change(&editor->document, editor->selected, &editor->brush));
}

void selection_remove(Editor *editor)
{
    document_begin_group(&editor->document);
    bool accepted = true;
    for (int index = entry_count(editor); index-- > 0 && accepted;)
        accepted = !editor->chosen[index] || document_remove(&editor->document, index);
    end_group(editor, accepted);
    editor_select(editor, NO_ENTRY);
}

static void mirror(Entry *entry)
{
    entry->x = (int16_t)(STAGE_WIDTH - entry->x);
    if (entry->movement == MOVE_LEFT || entry->movement == MOVE_RIGHT)
        entry->movement = entry->movement == MOVE_LEFT ? MOVE_RIGHT : MOVE_LEFT;
    for (int row = 0; row < entry->rows; row++) {
        unsigned marks = 0;
        for (int column = 0; column < entry->columns; column++)
            marks = marks << 1 | formation_has(entry, column, row);
        entry->marks[row] = (uint16_t)marks;
    }
    entry_tidy(entry);
}

void selection_mirror(Editor *editor)
{
    document_begin_group(&editor->document);
    bool accepted = true;
    for (int index = 0; index < entry_count(editor) && accepted; index++) {
        Entry entry = *entry_at(editor, index);
        mirror(&entry);
        accepted = !editor->chosen[index] || document_change(&editor->document, index, &entry);
    }
    selection_lead(editor, editor->selected);
    end_group(editor, accepted);
}

void selection_copy(Editor *editor, bool as_mirror_image)
{
    Entry copies[STAGE_ENTRIES_MAX];
    int count = 0;
    int first = INT32_MAX;
    int last = 0;
    for (int index = 0; index < entry_count(editor); index++) {
        if (!editor->chosen[index])
            continue;
        copies[count++] = *entry_at(editor, index);
        first = int_min(first, entry_at(editor, index)->tick);
        last = int_max(last, entry_at(editor, index)->tick);
    }
    editor_select(editor, NO_ENTRY);
    document_begin_group(&editor->document);
    int added = 0;
    for (Entry *copy = copies; copy < copies + count && added != NO_ENTRY; copy++) {
        if (as_mirror_image)
            mirror(copy);
        else
            copy->tick =
                int_min(copy->tick + last - first + COPY_GAP_TICKS, SECONDS(STAGE_SECONDS_MAX));
        added = document_add(&editor->document, copy);
        if (added != NO_ENTRY) {
            memmove(&editor->chosen[added + 1], &editor->chosen[added],
                    (size_t)(STAGE_ENTRIES_MAX - added - 1));
            selection_lead(editor, added);
        }
    }
    end_group(editor, added != NO_ENTRY);
}
