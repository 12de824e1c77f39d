// What the editor's screens share.
#pragma once

#include "app/app.h"
#include "app/editor/layout.h"

EditorLayout editor_screen_layout(const App *app);
// Whether a button has just been pressed on a pad or an arcade panel. Neither can work the editor,
// so any of their buttons leads out of it.
bool editor_screen_stick_pressed(const App *app);
