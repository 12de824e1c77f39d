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
    SIDEBAR_WIDTH = 110,
    SIDEBAR_TOOL_ROWS = 5,
    SHAPE_SINGLE = SHAPE_COUNT,
    SHAPE_DRAWN, // whatever the selected entry had
};

// editor.c
// False, with a notice, if the text cannot be edited.
bool editor_open(App *app, const char *path, const char *text, int length, bool on_disk);
void editor_say(Editor *editor, const char *message);
// Makes the brush valid, and gives it to the selection if there is one.
void editor_apply_brush(Editor *editor);
// Drops the selection, and says why if the document refused.
void editor_changed(Editor *editor, bool accepted);
// Once a tick, on every screen that has the stage open.
void editor_step_file(App *app);

// selection.c
// That entry alone, or NO_ENTRY.
void editor_select(Editor *editor, int index);
// Adds it to the selection, as its leader, which the brush takes after.
void selection_lead(Editor *editor, int index);
void selection_toggle(Editor *editor, int index);
// The entry as it will be once the selection has followed the brush.
Entry selection_preview(const Editor *editor, int index);
void selection_follow_brush(Editor *editor);
void selection_remove(Editor *editor);
void selection_mirror(Editor *editor);
// The copies become the selection. They come later, unless they are mirror images.
void selection_copy(Editor *editor, bool as_mirror_image);
// Drops the options that its kind does not take, and keeps it on the field.
void entry_tidy(Entry *entry);

// sidebars.c
bool sidebars_are_docked(const App *app);
// Empty while they are not on show.
Rect sidebars_left(const App *app);
Rect sidebars_right(const App *app);
Rect sidebars_grid(const App *app);
bool sidebars_cover(const App *app, Point point);
void sidebars_step(App *app);
void sidebars_draw(const App *app);

// palette.c
// 0 if there is none.
int palette_kind_at(const App *app, Point point);
void palette_draw(const App *app);

// caption.c
void caption_begin(Editor *editor, CaptionField field);
void caption_type(Editor *editor, Keystroke stroke);
void caption_end(Editor *editor);
void caption_draw(const App *app);

// map.c
Rect map_area(const App *app);
Rect map_timeline(const App *app);
// The middle of the entry's bottom row, on the canvas.
Point map_anchor(const App *app, const Entry *entry);
void map_move_to(const App *app, Entry *entry, Point anchor);
int map_entry_at(const App *app, Point point);
// The box being dragged, and whether it touches the entry.
Rect map_band(const App *app);
bool map_band_touches(const App *app, const Entry *entry);
// The time that the timeline spans.
int map_length_ticks(const Editor *editor);
void map_draw(const App *app);

// toolbar.c
bool toolbar_covers(const App *app, Point point);
Route toolbar_click(App *app, Point point, int way);
Route toolbar_type(App *app, Keystroke stroke);
void toolbar_draw(const App *app);
