// The stage editor: placing, selecting, dragging and scrolling on the map of a Raid stage.
//
// Its files use one another in one direction. screens.c and opening.c join it to the Host, and no
// other knows of that. Below this file come toolbar, tools, caption, sidebars, map, selection,
// document, and last rewrite, edit and history.
#pragma once

#include "core/words.h"
#include "host/editor/layout.h"
#include "host/editor/tools.h"
#include "platform/input.h"

// False, with a notice, if the text cannot be edited. `on_disk` is false for a new stage.
bool editor_open(Editor *editor, const char *path, const char *draft_folder, Words text,
                 bool on_disk, NoticeBoard *notices);
EditorRequest editor_step(Editor *editor, const EditorLayout *layout, const UiInput *ui);
void editor_draw(const Editor *editor, const EditorLayout *layout, Canvas *canvas);
// Before leaving the map: keeps what is being typed, and abandons a drag.
void editor_finish_input(Editor *editor);
