// All that the stage editor remembers. It holds no pointer to the rest of the program.
#pragma once

#include "game/modes/raid/formation.h"
#include "host/editor/document.h"
#include "host/editor/paths.h"
#include "host/editor/stage_file.h"

enum {
    // The formation tool's settings beyond the rules' own shapes.
    SHAPE_SINGLE = SHAPE_COUNT,
    SHAPE_DRAWN,

    EDITOR_MESSAGE_TICKS = SECONDS(4),
};

// The screen that chooses what to edit.
typedef struct {
    bool loading;
    int page;   // of the list of stages
    int naming; // the row whose new file is being named, or NO_ENTRY
    char name[STAGE_TITLE_MAX + 1];
    bool offered; // nothing has been typed, and the first letter replaces the name
} Opening;

typedef enum {
    CLOSING_ASKING,
    CLOSING_SAVING,
    CLOSING_DISCARDING,
    CLOSING_KEEPING_DRAFT, // after a time-out
    CLOSING_LISTING,       // the stages again, since there may be a new one
} Closing;

// What the tools show: the entry that a click places, or the one that leads the selection.
typedef struct {
    Entry entry;
    int shape, size;
    Entry drawn; // the drawing that SHAPE_DRAWN comes back to
} Brush;

typedef struct {
    int leader; // NO_ENTRY if nothing is selected
    bool chosen[STAGE_ENTRIES_MAX];
    // Each chosen entry with all that it has been given, even what its present kind does not take,
    // so that stepping through the kinds loses nothing.
    Entry entries[STAGE_ENTRIES_MAX];
} Selection;

typedef enum {
    DRAG_NONE,
    DRAG_SELECTION,
    DRAG_SAYING,
    DRAG_TIMELINE,
    DRAG_BOX,
} DragType;

// The document hears of a drag only when it ends, so that one undo takes it back.
typedef struct {
    DragType type;
    Point start;
    int start_tick; // under `start`, which the wheel may since have scrolled away
    int saying;
    bool moved;
    int pixels, ticks; // so far
} Drag;

typedef enum {
    STROKE_NONE,
    STROKE_MARKING,
    STROKE_ERASING,
} Stroke;

// The grid for drawing a formation.
typedef struct {
    uint16_t marks[ENTRY_SIDE_MAX];
    Rect bounds; // the cells that the brush's drawing was put in
    Stroke stroke;
} DrawingGrid;

typedef enum {
    CAPTION_NONE,
    CAPTION_TITLE,
    CAPTION_HINT,
    CAPTION_SAYING,
} CaptionField;

// The text that is being typed.
typedef struct {
    CaptionField field;
    int saying; // its index, or NO_ENTRY for a new one
    Saying typed;
} CaptionBox;

typedef struct {
    Opening opening;
    Closing closing;
    bool timed_out;
    Document document;
    StageFile file;
    int from_tick; // the time at the foot of the map, and where playing starts

    Brush brush;
    Selection selection;
    Drag drag;
    DrawingGrid grid;
    CaptionBox caption;
    bool sidebars_open; // on a screen too narrow to keep them beside the map
    bool shows_paths;
    Paths paths;

    const char *message;
    int message_ticks;
} Editor;

static inline const Stage *editor_stage(const Editor *editor)
{
    return document_stage(&editor->document);
}

static inline bool editor_has_selection(const Editor *editor)
{
    return editor->selection.leader != NO_ENTRY;
}

static inline void editor_say(Editor *editor, const char *message)
{
    editor->message = message;
    editor->message_ticks = EDITOR_MESSAGE_TICKS;
}

// Takes the result of a change to the document, and says why if it was refused.
static inline bool editor_report(Editor *editor, bool accepted)
{
    if (!accepted)
        editor_say(editor, editor->document.error.cause);
    return accepted;
}
