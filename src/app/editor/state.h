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
} Opening;

typedef enum {
    CLOSING_ASKING,
    CLOSING_SAVING,
    CLOSING_DISCARDING,
    CLOSING_LISTING, // the stages again, since there may be a new one
} Closing;

typedef struct {
    Opening opening;
    Closing closing;
    Document document;
    StageFile file;
    int from_tick; // the time at the foot of the map, and where playing starts

    Entry brush; // what a click places; with a selection, that entry as it is being changed
    int shape, size;
    int selected; // or NO_ENTRY
    bool dragging, scrubbing;
    Point grip; // from the pointer to the dragged entry's anchor
    bool shows_paths;
    Paths paths;

    const char *message;
    int message_ticks;
} Editor;
