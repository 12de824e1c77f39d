// All that the stage editor remembers. It is a member of App.
#pragma once

#include "app/editor/document.h"
#include "app/editor/paths.h"
#include "app/editor/stage_file.h"

// Choosing what to edit.
typedef struct {
    bool loading;
    int naming; // the row whose new file is being named, or NO_ENTRY
    char name[STAGE_TITLE_MAX + 1];
    bool offered; // nothing has been typed, and the first letter replaces the name
} Opening;

typedef enum {
    CLOSING_ASKING,
    CLOSING_SAVING,
    CLOSING_DISCARDING,
    CLOSING_LISTING, // the stages again, since there may be a new one
} Closing;

typedef enum {
    STROKE_NONE,
    STROKE_MARKING,
    STROKE_RUBBING,
} Stroke;

typedef enum {
    CAPTION_NONE,
    CAPTION_TITLE,
    CAPTION_HINT,
} CaptionField;

typedef struct {
    Opening opening;
    Closing closing;
    Document document;
    StageFile file;
    int from_tick; // the time at the foot of the map, and where playing starts

    Entry brush; // what a click places; with a selection, that entry as it is being changed
    int shape, size;
    int selected;                   // the entry that leads the selection, or NO_ENTRY
    bool chosen[STAGE_ENTRIES_MAX]; // all of the selection
    bool dragging, scrubbing, banding;
    Point band_corner;  // where a box is being dragged from
    bool sidebars_open; // on a screen too narrow to keep them beside the map
    uint16_t grid[ENTRY_SIDE_MAX];
    Stroke stroke;
    CaptionField typing;
    char typed[STAGE_HINT_MAX + 1];
    Point grip; // from the pointer to the dragged entry's anchor
    bool shows_paths;
    Paths paths;

    const char *message;
    int message_ticks;
} Editor;
