// What each of the editor's tools does. toolbar.h gives them their buttons and keys.
#pragma once

#include "host/editor/state.h"

typedef enum {
    TOOL_KIND, // the first of the top bar
    TOOL_SHAPE,
    TOOL_SIZE,
    TOOL_GAP,
    TOOL_MOVEMENT,
    TOOL_UNDO, // the first of the bottom bar
    TOOL_REDO,
    TOOL_DELETE,
    TOOL_PLAY,
    TOOL_SAVE,
    TOOL_EXIT,
    TOOL_SPEED, // the first of the sidebar
    TOOL_DROP,
    TOOL_COPY,
    TOOL_MIRROR,
    TOOL_TITLE,
    TOOL_HINT,
    TOOL_SAY,
    TOOL_PATHS,
    TOOL_LAND,
    TOOL_SIDEBARS,
    TOOL_NONE,
} Tool;

// What the editor asks of the program around it.
typedef enum {
    EDITOR_STAY,
    EDITOR_PLAY,
    EDITOR_CLOSE,
} EditorRequest;

// `way` is 1, or -1 to work the tool backwards.
EditorRequest tool_use(Editor *editor, Tool tool, int way);
