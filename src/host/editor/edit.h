// One change to one property of an entry. It never adjusts another property to make room: whoever
// applies it asks `entry_fits` first.
#pragma once

#include "game/modes/raid/options.h"

typedef enum {
    EDIT_MOVE,
    EDIT_KIND,
    EDIT_OPTION,
    EDIT_DRAWING,
    EDIT_MIRROR,
} EditType;

typedef struct {
    EditType type;
    int pixels, ticks;    // of a move: to the right, and later
    int value;            // the kind, or the option's value
    EntryOption option;   // ignored by a kind that does not take it
    const Entry *drawing; // whose marks to take
} Edit;

Entry entry_edited(Entry entry, Edit edit);
// The entry as a file can hold it: without the options or drawing that its kind does not take.
Entry entry_for_kind(Entry entry);
// The part of the move that keeps the entry on the field and within the stage's time.
Edit entry_limit_move(const Entry *entry, Edit move);
bool entry_fits(const Entry *entry);

bool entry_same_drawing(const Entry *a, const Entry *b);
// How many ships, or other things, it places.
int entry_member_count(const Entry *entry);
