// The panels beside the map: the palette and, opposite, a kind's description and the grid for
// drawing a formation. A narrow screen shows them over the map, on request.
#pragma once

#include "host/editor/layout.h"
#include "host/editor/state.h"
#include "platform/input.h"

void sidebars_step(Editor *editor, const EditorLayout *layout, const UiInput *ui);
void sidebars_draw(const Editor *editor, const EditorLayout *layout, Canvas *canvas);
