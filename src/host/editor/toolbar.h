// The tools' buttons, in two bars and the sidebar, and their keys.
#pragma once

#include "host/editor/layout.h"
#include "host/editor/tools.h"
#include "platform/input.h"

// Empty while it is not on show.
Rect toolbar_button(const EditorLayout *layout, Tool tool);
// These are TOOL_NONE if there is none.
Tool toolbar_under_pointer(const EditorLayout *layout);
Tool toolbar_for_key(Keystroke stroke);
// With the status line and any message.
void toolbar_draw(const Editor *editor, const EditorLayout *layout, Canvas *canvas);
