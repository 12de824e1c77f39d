// The stage editor: a map of a Raid stage, with time running up the screen at the ground's speed.
// This is the state that its files share.
#pragma once

#include "app/editor/document.h"
#include "app/screens/screen.h"
#include "game/raid/formation.h"

enum {
    EDITOR_TICKS_PER_PIXEL = 2,
    EDITOR_BAR_HEIGHT = 12,
    EDITOR_SNAP_TICKS = 6,
    EDITOR_SNAP_PIXELS = 4,
    SHAPE_SINGLE = SHAPE_COUNT,
    SHAPE_DRAWN, // whatever the selected entry had
};

typedef struct {
    Document document;
    int from_tick; // the time at the foot of the map, and where playing starts

    Entry brush; // what a click places; with a selection, that entry as it is being changed
    int shape, size;
    int selected; // or NO_ENTRY
    bool dragging, scrubbing;
    Point grip; // from the pointer to the dragged entry's anchor
    bool shows_paths;

    const char *message;
    int message_ticks;
} Editor;

extern Editor editor;

// editor.c
// False, with a notice, if the text cannot be edited.
bool editor_open(App *app, const char *path, const char *text, int length, bool on_disk);
void editor_say(const char *message);
void editor_select(int index);
// Makes the brush valid, and gives it to the selected entry if there is one.
void editor_apply_brush(void);
// Drops the selection, and says why if the document refused.
void editor_changed(bool accepted);

// map.c
Rect map_area(const App *app);
Rect map_timeline(const App *app);
// The middle of the entry's bottom row, on the canvas.
Point map_anchor(const App *app, const Entry *entry);
void map_move_to(const App *app, Entry *entry, Point anchor);
int map_entry_at(const App *app, Point point);
// The time that the timeline spans.
int map_length_ticks(void);
void map_draw(const App *app);

// paths.c: how the entry would cross the screen.
void paths_draw(Canvas *canvas, Rect field, const Entry *entry);

// toolbar.c
bool toolbar_covers(const App *app, Point point);
void toolbar_click(App *app, Point point, int way);
void toolbar_type(App *app, Keystroke stroke);
void toolbar_draw(const App *app);

// leaving.c
void editor_try(App *app);
void editor_leave(App *app);
