// Typing the stage's title, its hint, or one of its `say` lines.
#pragma once

#include "host/editor/state.h"
#include "platform/input.h"

// For CAPTION_SAYING, `saying` is its index, or NO_ENTRY for a new one at the foot of the map.
void caption_begin(Editor *editor, CaptionField field, int saying);
void caption_type(Editor *editor, Keystroke stroke);
// Keeps the text. If the stage refuses it, the box stays open so that it can be mended.
void caption_end(Editor *editor);
void caption_draw(const CaptionBox *caption, Rect page, Canvas *canvas);
