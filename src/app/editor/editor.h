// The stage editor: a map of a Raid stage, with time running up the screen at the ground's speed.
// Its state is in state.h, and this is what its files ask of one another.
#pragma once

#include "app/app.h"
#include "game/raid/formation.h"

enum {
    EDITOR_TICKS_PER_PIXEL = 2,
    EDITOR_BAR_HEIGHT = 12,
    EDITOR_SNAP_TICKS = 6,
    EDITOR_SNAP_PIXELS = 4,
    SHAPE_SINGLE = SHAPE_COUNT,
    SHAPE_DRAWN, // whatever the selected entry had
};

// editor.c
// False, with a notice, if the text cannot be edited.
bool editor_open(App *app, const char *path, const char *text, int length, bool on_disk);
void editor_say(Editor *editor, const char *message);
void editor_select(Editor *editor, int index);
// Makes the brush valid, and gives it to the selected entry if there is one.
void editor_apply_brush(Editor *editor);
// Drops the selection, and says why if the document refused.
void editor_changed(Editor *editor, bool accepted);
// Once a tick, on every screen that has the stage open.
void editor_step_file(App *app);

// map.c
Rect map_area(const App *app);
Rect map_timeline(const App *app);
// The middle of the entry's bottom row, on the canvas.
Point map_anchor(const App *app, const Entry *entry);
void map_move_to(const App *app, Entry *entry, Point anchor);
int map_entry_at(const App *app, Point point);
// The time that the timeline spans.
int map_length_ticks(const Editor *editor);
void map_draw(const App *app);

// toolbar.c
bool toolbar_covers(const App *app, Point point);
Route toolbar_click(App *app, Point point, int way);
Route toolbar_type(App *app, Keystroke stroke);
void toolbar_draw(const App *app);
