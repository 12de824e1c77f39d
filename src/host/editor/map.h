// The editor's map of a stage, with time running up the screen at the ground's speed.
#pragma once

#include "host/editor/layout.h"
#include "host/editor/state.h"

// What a click or a drag snaps to, and one press of an arrow key.
enum {
    MAP_STEP_TICKS = 6,
    MAP_STEP_PIXELS = 4,
};

// The nearest multiple of `step`.
int map_snap(int value, int step);
// The time and the field's x under the point. Neither is snapped or kept within the stage.
int map_tick_at(const Editor *editor, const EditorLayout *layout, Point point);
int map_x_at(const EditorLayout *layout, Point point);
// Under the pointer, or NO_ENTRY.
int map_entry_at(const Editor *editor, const EditorLayout *layout);
int map_saying_at(const Editor *editor, const EditorLayout *layout);
// Whether the box being dragged touches the entry.
bool map_box_touches(const Editor *editor, const EditorLayout *layout, const Entry *entry);
// The time that the timeline spans.
int map_length_ticks(const Editor *editor);

// `ghost` is what a click would place, or NULL.
void map_draw(const Editor *editor, const EditorLayout *layout, const Entry *ghost, Canvas *canvas);
