#include "host/editor/edit.h"

#include "game/modes/raid/formation.h"
#include "game/modes/raid/raid.h"

#include <string.h>

static void mirror(Entry *entry)
{
    // A drawing of odd width reaches one pixel further to the right of x than to the left.
    entry->x = (int16_t)(STAGE_WIDTH - entry->x - (entry->columns - 1) * entry->gap % 2);
    if (entry->movement == MOVE_LEFT || entry->movement == MOVE_RIGHT)
        entry->movement = entry->movement == MOVE_LEFT ? MOVE_RIGHT : MOVE_LEFT;
    for (int row = 0; row < entry->rows; row++) {
        unsigned marks = 0;
        for (int column = 0; column < entry->columns; column++)
            marks = marks << 1 | formation_has(entry, column, row);
        entry->marks[row] = (uint16_t)marks;
    }
}

Entry entry_edited(Entry entry, Edit edit)
{
    bool has_place = !raid_is_boss(entry.kind);
    if (edit.type == EDIT_MOVE) {
        entry.tick += edit.ticks;
        entry.x = (int16_t)(entry.x + (has_place ? edit.pixels : 0));
    } else if (edit.type == EDIT_KIND) {
        entry.kind = (uint8_t)edit.value;
    } else if (edit.type == EDIT_OPTION && entry_takes(entry.kind, edit.option)) {
        entry_set(&entry, edit.option, edit.value);
    } else if (edit.type == EDIT_DRAWING && has_place) {
        entry.columns = edit.drawing->columns;
        entry.rows = edit.drawing->rows;
        memcpy(entry.marks, edit.drawing->marks, sizeof entry.marks);
    } else if (edit.type == EDIT_MIRROR && has_place) {
        mirror(&entry);
    }
    return entry;
}

Entry entry_for_kind(Entry entry)
{
    for (EntryOption option = 0; option < ENTRY_OPTION_COUNT; option++)
        if (!entry_takes(entry.kind, option))
            entry_set(&entry, option, entry_options[option].default_value);
    if (raid_is_boss(entry.kind))
        formation_stamp(&entry, SHAPE_BLOCK, 1);
    return entry;
}

// The least and greatest x among the entry's middle and its members. Empty places may be off the
// field.
static void find_extent(const Entry *entry, int *left, int *right)
{
    *left = *right = entry->x;
    for (int row = 0; row < entry->rows; row++) {
        for (int column = 0; column < entry->columns; column++) {
            int x = formation_place(entry, column, row).x;
            *left = formation_has(entry, column, row) ? int_min(*left, x) : *left;
            *right = formation_has(entry, column, row) ? int_max(*right, x) : *right;
        }
    }
}

Edit entry_limit_move(const Entry *entry, Edit move)
{
    int left, right;
    find_extent(entry, &left, &right);
    if (!raid_is_boss(entry->kind))
        move.pixels = int_clamp(move.pixels, -left, STAGE_WIDTH - right);
    move.ticks = int_clamp(move.ticks, -entry->tick, SECONDS(STAGE_SECONDS_MAX) - entry->tick);
    return move;
}

bool entry_fits(const Entry *entry)
{
    int left, right;
    find_extent(entry, &left, &right);
    return left >= 0 && right <= STAGE_WIDTH && entry->tick >= 0 &&
           entry->tick <= SECONDS(STAGE_SECONDS_MAX);
}

bool entry_same_drawing(const Entry *a, const Entry *b)
{
    return a->rows == b->rows && a->columns == b->columns &&
           memcmp(a->marks, b->marks, a->rows * sizeof *a->marks) == 0;
}

int entry_member_count(const Entry *entry)
{
    int count = 0;
    for (int row = 0; row < entry->rows; row++)
        count += __builtin_popcount(entry->marks[row]);
    return count;
}
