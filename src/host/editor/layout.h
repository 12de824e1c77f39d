// Where the parts of the editor's screen are, in canvas pixels. It is worked out afresh each tick.
#pragma once

#include "gfx/canvas.h"

enum {
    EDITOR_BAR_HEIGHT = 12,
    SIDEBAR_WIDTH = 110,
    SIDEBAR_TOOL_ROWS =
        6, // the last is for closing the sidebars, and only when they are not docked
};

// A part that is not on show is empty.
typedef struct {
    Rect map, timeline;
    Rect top_bar, status, bottom_bar;
    Rect palette, sidebar;             // left and right of the map, or over it
    Rect description, grid, tool_rows; // within the sidebar
    Rect page;                         // for dialogues
    bool docked; // the screen is wide enough to keep the sidebars beside the map
    Point pointer;
    const char *exit_key; // for the status line to name; may be NULL or empty
} EditorLayout;

EditorLayout editor_layout(Rect screen, Rect safe_area, Rect page, Point pointer,
                           bool sidebars_open);
