// What is selected, and changes to it. A change is made to all of the selection or, with a message,
// to none of it. With nothing selected, an edit changes the brush.
#pragma once

#include "host/editor/edit.h"
#include "host/editor/state.h"

// Selects that entry alone, or nothing for NO_ENTRY.
void selection_set(Editor *editor, int index);
// Adds the entry and makes it the leader, which the brush shows.
void selection_lead(Editor *editor, int index);
void selection_toggle(Editor *editor, int index);

// A drawing goes to the leader alone.
bool selection_takes(const Editor *editor, Edit edit);
bool selection_edit(Editor *editor, Edit edit);
// The part of the move that all of the selection can make together.
Edit selection_limit_move(const Editor *editor, Edit move);
// The entry where the drag in progress would leave it.
Entry selection_preview(const Editor *editor, int index);

void selection_remove(Editor *editor);
// The copies become the selection. They come later, unless they are mirror images.
void selection_copy(Editor *editor, bool as_mirror_image);

// The brush's entry, as near that place as it fits.
Entry brush_at(const Editor *editor, int x, int tick);
